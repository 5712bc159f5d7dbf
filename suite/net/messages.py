"""What the two sides say, as JSON. Whatever arrives is bad input until it has passed `decode`."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from suite.base.names import truncated
from suite.decks.pairs import MAX_CARD_TEXT
from suite.play.link import AskHint, GoOn, Play, Rematch, Watch

PIECE = 48 * 1024  # Of a picture: small enough to arrive between two heartbeats on a slow link.

_DEEPEST = 10
_LONGEST_TEXT = MAX_CARD_TEXT  # No other text in a message is as long as a card's may be.
_LONGEST_LIST = 6000  # The moves of a very long game.
_LARGEST_NUMBER = 2**30
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Hello(NamedTuple):
    name: str
    portrait: str


class Fetch(NamedTuple):
    picture: str
    start: int


class Ready(NamedTuple):
    """The guest has all the pictures."""


class Welcome(NamedTuple):
    game: str
    host: str
    table: str


class Told(NamedTuple):
    """An Update, whose types depend on the game. One that opens a game lists its pictures."""

    view: Any
    events: list[tuple[str, Any]]
    pictures: list[str]


class Piece(NamedTuple):
    picture: str
    start: int
    last: bool
    data: bytes


class Unseated(NamedTuple):
    """The game went on without this guest."""


FROM_GUEST = (Hello, Fetch, Ready, Play, AskHint, GoOn, Rematch, Watch)
FROM_HOST = (Welcome, Told, Piece, Unseated)


def tagged(message: object) -> tuple[str, object]:
    return type(message).__name__, message


def encode(message: object) -> bytes:
    """Write a message as JSON, with its text made to fit the limits that `decode` checks."""
    fields = msgspec.to_builtins(tagged(message), builtin_types=(bytes,))
    return msgspec.json.encode(_with_text_fitted(fields))


def decode(data: bytes, kinds: Iterable[type]) -> object:
    """Read a message of one of these kinds. Raises ValueError if it is not, or is too large."""
    try:
        tag, fields = msgspec.json.decode(data, type=tuple[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError("this is no message") from error
    message = untagged(tag, fields, kinds)
    _check_sizes(message)
    return message


def untagged(tag: str, fields: object, kinds: Iterable[type]) -> object:
    for kind in kinds:
        if kind.__name__ == tag:
            return typed(fields, kind)
    raise ValueError("this kind of message is not expected")


def typed(fields: object, kind: Any) -> Any:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.MsgspecError as error:
        raise ValueError(str(error)) from error


def _with_text_fitted(value: object) -> object:
    """Shorten long text and blank out control characters, which a stored deck may hold."""
    if isinstance(value, str):
        return _CONTROL.sub(" ", truncated(value, _LONGEST_TEXT))
    if isinstance(value, dict):
        return {key: _with_text_fitted(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_with_text_fitted(part) for part in value]
    return value


def _check_sizes(value: object, depth: int = 0) -> None:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        fits = depth < _DEEPEST and len(value) <= _LONGEST_LIST
        for part in value if fits else ():
            _check_sizes(part, depth + 1)
    elif isinstance(value, str):
        fits = len(value) <= _LONGEST_TEXT and not _CONTROL.search(value)
    elif isinstance(value, bytes):
        fits = len(value) <= PIECE
    else:
        fits = not isinstance(value, int | float) or abs(value) < _LARGEST_NUMBER
    if not fits:
        raise ValueError("a value is too large, or is no plain text")
