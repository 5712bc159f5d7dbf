"""A deal: which cards lie where."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any

from suite.base.names import fold
from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.decks.pairs import PairSet, card_from_json, card_to_json
from suite.games.memory.options import NUMBERS, SIZES

# The grid suits a board of this shape, not the window at hand, so that a deal has the same rows
# and columns on every machine. The golden test holds these three values.
_BOARD_SHAPE = 1.6
_CARD_SHAPE = 5 / 7
_FULL_GRID_BONUS = 1.05


@dataclass(frozen=True)
class Deal:
    cards: tuple[Card, ...]  # In reading order.
    columns: int
    number: int
    deck: str  # Its name at the time.
    deck_id: str
    hints: bool = True

    @classmethod
    def shuffle(cls, deck: PairSet, pairs: int, number: int, hints: bool = True) -> "Deal":
        """Deal `number`, with fewer pairs than asked for if the deck has no more."""
        chosen = Deck(card for pair in deck.select(pairs, 2 * number) for card in pair)
        cards = tuple(chosen.shuffled(2 * number + 1))
        return cls(cards, best_columns(len(cards)), number, deck.name, deck.id, hints)

    @classmethod
    def from_setup(cls, setup: Mapping[str, Any]) -> "Deal":
        """The deal that a record holds; ValueError if it is damaged."""
        try:
            cards = tuple(map(card_from_json, setup["cards"]))
            columns, number = int(setup["columns"]), int(setup["number"])
            deck = str(setup["deck"])
            deck_id = str(setup.get("deck_id", fold(deck)))  # In version 1, a deck's id is this.
            deal = cls(cards, columns, number, deck, deck_id, bool(setup["hints"]))
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"the deal is incomplete: {error}") from error
        if (
            len(deal.pair_set.pairs) not in SIZES
            or columns not in range(1, len(cards) + 1)
            or number not in NUMBERS
        ):
            raise ValueError("the deal has an impossible size")
        return deal

    def to_setup(self) -> dict[str, Any]:
        return {
            "cards": [card_to_json(card) for card in self.cards],
            "columns": self.columns,
            "number": self.number,
            "deck": self.deck,
            "deck_id": self.deck_id,
            "hints": self.hints,
        }

    @property
    def pairs(self) -> int:
        return len(self.cards) // 2

    @property
    def pair_set(self) -> PairSet:
        return PairSet.from_cards(self.deck_id, self.deck, self.cards)


def best_columns(count: int) -> int:
    """The grid that makes `count` cards largest, with a slight liking for full rows."""

    def merit(columns: int) -> tuple[float, int]:
        rows = ceil(count / columns)
        width = min(_BOARD_SHAPE / columns, _CARD_SHAPE / rows)
        return width * (_FULL_GRID_BONUS if count % columns == 0 else 1), -columns

    return max(range(1, count + 1), key=merit)
