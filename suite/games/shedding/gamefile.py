"""The game file: reading one as a Game, and writing the strict format."""

from functools import lru_cache

from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.games.shedding import values
from suite.games.shedding.rules import Game

# A batch of games repeats the same few values, so equal cards are made only once.
_shared_card = lru_cache(maxsize=4096)(Card)


def read(path: str) -> Game:
    """Read a game from a file, or from standard input for `-`. Raises only InputError."""
    return _game(values.read(path))


def parse(data: bytes) -> Game:
    return _game(values.parse(data))


def parse_text(text: str) -> Game:
    return _game(values.parse_text(text))


def is_strict(data: bytes, game: Game) -> bool:
    """Tell whether a file is in the strict format, ignoring spaces and CR at the ends of lines."""
    lines = [line.rstrip() for line in data.rstrip().split(b"\n")]
    strict_lines = write(game).encode().splitlines()
    return lines == strict_lines


def write(game: Game) -> str:
    """Write a game in the strict format, which is all that a homework program must read."""
    lines = [f"{len(game.table)} {len(game.first)}"]
    lines += [str(card.value) for deck in game for card in deck]
    return "\n".join(lines) + "\n"


def _game(decks: values.Values) -> Game:
    return Game(*(Deck(map(_shared_card, deck)) for deck in decks))
