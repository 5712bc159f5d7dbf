"""A game as plain numbers: reading them from a file, and counting the cards that end in the bin.

`cardgame FILE` needs no more than this. It imports no Card, because loading `dataclasses` would
take a third of that command's time.
"""

from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, shortened
from suite.games.shedding.tokens import Token, Tokens

MAX_COUNT = 1000
MAX_VALUE = 1_000_000


class Values(NamedTuple):
    """The values of each deck's cards, from bottom to top."""

    table: list[int]
    first: list[int]
    second: list[int]


def count_bin(game: Values) -> int:
    """Play the game without keeping its steps. The result is the same as that of `rules.play`."""
    mover, other = list(game.first), list(game.second)
    binned = 0
    for drawn in reversed(game.table):
        if not mover or not other:
            break
        giver, receiver = (mover, other) if drawn < 0 else (other, mover)
        for _ in range(min(abs(drawn), len(giver))):
            card = giver.pop()
            if card > receiver[-1]:
                receiver.append(card)
            else:
                binned += 1
        mover, other = other, mover
    return binned


def read(path: str) -> Values:
    """Read a game from a file, or from standard input for `-`. Raises only InputError."""
    with textfile.naming(path):
        return parse(textfile.read_bytes(path))


def parse(data: bytes) -> Values:
    return parse_text(textfile.decode_unicode(data))


def parse_text(text: str) -> Values:
    """Read the two counts and the three decks. Raises InputError, with the line if known."""
    if not text.strip():
        raise InputError("the file is empty")
    tokens = Tokens(text)
    if not tokens.found:
        raise InputError("the file has no numbers: a game starts with a line of two counts")
    counts = [_count(tokens, token) for token in tokens.found[:2]]
    if len(counts) < 2:
        #: A deck here is a player's or the table's pile in the shedding game.
        error = InputError("two counts are needed: the table deck's size and each player's")
        raise tokens.locate(error, tokens.found[0])
    table, hand = counts
    tokens.check_commas(deck_sizes=(table, hand, hand))

    listed = tokens.found[2:]
    expected = table + 2 * hand
    found = len(listed)
    # A bad card explains a wrong total better than the total does, so cards are checked first.
    cards = [_card(tokens, token) for token in listed[: expected + 1]]
    if found < expected:
        raise InputError(
            "too few cards: expected {expected}, found {found}", expected=expected, found=found
        )
    if found > expected:
        error = InputError(
            "too many cards: expected {expected}, found {found}", expected=expected, found=found
        )
        raise tokens.locate(error, listed[expected])
    return Values(cards[:table], cards[table : table + hand], cards[table + hand :])


def _count(tokens: Tokens, token: Token) -> int:
    count = tokens.number(token)
    if 0 <= count <= MAX_COUNT:
        return count
    error = InputError(
        'the count "{text}" is out of range: counts are 0 to {limit}',
        text=shortened(token[0]),
        limit=MAX_COUNT,
    )
    raise tokens.locate(error, token)


def _card(tokens: Tokens, token: Token) -> int:
    value = tokens.number(token)
    if 0 < abs(value) <= MAX_VALUE:
        return value
    if value == 0:
        raise tokens.locate(InputError("a card cannot be 0"), token)
    error = InputError(
        'the card "{text}" is out of range: cards are -{limit} to {limit}',
        text=shortened(token[0]),
        limit=MAX_VALUE,
    )
    raise tokens.locate(error, token)
