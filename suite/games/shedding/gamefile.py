"""The game file: the one reader that the window and the command line share, and a writer."""

from functools import lru_cache

from suite.base import textfile
from suite.base.messages import InputError, shortened
from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.games.shedding.rules import MAX_COUNT, MAX_VALUE, Game
from suite.games.shedding.tokens import Token, Tokens

_shared_card = lru_cache(maxsize=4096)(Card)  # A batch of games holds the same few, over and over.


def read(path: str) -> Game:
    """The game in a file, or on standard input for `-`. Raises InputError, and nothing else."""
    with textfile.naming(path):
        return parse(textfile.read_bytes(path))


def parse(data: bytes) -> Game:
    return parse_text(textfile.decode(data))


def parse_text(text: str) -> Game:
    if not text.strip():
        raise InputError("the file is empty")
    tokens = Tokens(text)
    if not tokens.found:
        raise InputError("the file is empty of numbers: a game starts with a line of two counts")
    counts = [_count(tokens, token) for token in tokens.found[:2]]
    if len(counts) < 2:
        error = InputError("two counts are needed: the table deck's size and each player's")
        raise tokens.locate(error, tokens.found[0])
    table, hand = counts
    tokens.check_commas(deck_sizes=(table, hand, hand))

    listed = tokens.found[2:]
    expected, found = table + 2 * hand, len(listed)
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
    return Game(Deck(cards[:table]), Deck(cards[table : table + hand]), Deck(cards[table + hand :]))


def is_strict(data: bytes, game: Game) -> bool:
    """Whether a file is as `write` makes it, but for line ends and spaces at their ends."""
    return [line.rstrip() for line in data.rstrip().split(b"\n")] == write(
        game
    ).encode().splitlines()


def write(game: Game) -> str:
    """The strict format, which is all that a homework program must read."""
    lines = [f"{len(game.table)} {len(game.first)}"]
    lines += [str(card.value) for deck in game for card in deck]
    return "\n".join(lines) + "\n"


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


def _card(tokens: Tokens, token: Token) -> Card:
    value = tokens.number(token)
    if 0 < abs(value) <= MAX_VALUE:
        return _shared_card(value)
    if value == 0:
        raise tokens.locate(InputError("a card cannot be 0"), token)
    error = InputError(
        'the card "{text}" is out of range: cards are -{limit} to {limit}',
        text=shortened(token[0]),
        limit=MAX_VALUE,
    )
    raise tokens.locate(error, token)
