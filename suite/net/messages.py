"""What the two sides say, as JSON. Whatever arrives is bad input until it has passed `decode`."""

import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from suite.play.link import AskHint, GoOn, Play, Rematch, Watch

PIECE = 48 * 1024  # Of a picture: small enough to arrive between two heartbeats on a slow link.

_DEEPEST = 10
_LONGEST_TEXT = 300
_LONGEST_LIST = 6000  # The moves of a very long game.
_LARGEST_NUMBER = 2**30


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
    return msgspec.json.encode(tagged(message))


def decode(data: bytes, kinds: Iterable[type]) -> object:
    """A message of one of these kinds, with values of modest size; or ValueError."""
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


def _check_sizes(value: object, depth: int = 0) -> None:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        fits = depth < _DEEPEST and len(value) <= _LONGEST_LIST
        for part in value if fits else ():
            _check_sizes(part, depth + 1)
    elif isinstance(value, str):
        fits = len(value) <= _LONGEST_TEXT and all(
            unicodedata.category(char) != "Cc" for char in value
        )
    elif isinstance(value, bytes):
        fits = len(value) <= PIECE
    else:
        fits = not isinstance(value, int | float) or abs(value) < _LARGEST_NUMBER
    if not fits:
        raise ValueError("a value is too large, or is no plain text")
