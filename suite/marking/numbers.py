"""A game as plain numbers, which are quicker to make and to vary than cards."""

from typing import NamedTuple

from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.games.shedding.rules import Game

Values = tuple[int, ...]


class Numbers(NamedTuple):
    """The values of each deck's cards, from bottom to top."""

    table: Values
    first: Values
    second: Values

    @classmethod
    def of(cls, game: Game) -> "Numbers":
        return cls(*(tuple(card.value for card in deck) for deck in game))

    @property
    def game(self) -> Game:
        return Game(*(Deck(map(Card, values)) for values in self))

    @property
    def size(self) -> int:
        return sum(map(len, self))
