"""Random games that are worth watching."""

from random import Random

from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.games.shedding.rules import Game, play_out

DEFAULT_TABLE = 12
DEFAULT_HAND = 20

# Large table cards would end the game on its first turn.
_TABLE_VALUES = (1, 1, 1, 2, 2, 2, 3, 3, 4, 5)
_HIGHEST_CARD = 99
_CANDIDATES = 12


def random_game(seed: int, table: int = DEFAULT_TABLE, hand: int = DEFAULT_HAND) -> Game:
    """Generate a few games from `seed`, and return the one with the most turns."""
    source = Random(seed)

    def deck(size: int, values: range | tuple[int, ...]) -> Deck:
        return Deck(Card(source.choice(values) * source.choice((-1, 1))) for _ in range(size))

    values = range(1, _HIGHEST_CARD + 1)
    games = (
        Game(deck(table, _TABLE_VALUES), deck(hand, values), deck(hand, values))
        for _ in range(_CANDIDATES)
    )
    return max(games, key=lambda game: play_out(game).last.turn)
