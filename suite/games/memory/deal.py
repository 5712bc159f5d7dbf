"""A deal: which cards lie where."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil
from random import SystemRandom
from typing import Any

from suite.base.names import fold
from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.decks.pairs import Languages, PairSet, card_from_json, card_to_json
from suite.games.memory.options import Options

# The grid suits a board of this shape, not the window at hand, so that a deal has the same rows
# and columns on every machine. The golden test holds these three values.
_BOARD_SHAPE = 1.6
_CARD_SHAPE = 5 / 7
_FULL_GRID_BONUS = 1.05


@dataclass(frozen=True)
class Deal:
    cards: tuple[Card, ...]  # In reading order.
    columns: int
    number: int | None  # None if it was shuffled so that nobody can work it out.
    deck: str  # Its name at the time.
    deck_id: str
    hints: bool = True
    one_pair_a_turn: bool = False
    peek: float = 0
    languages: Languages = ("", "")

    @classmethod
    def shuffle(cls, deck: PairSet, pairs: int, number: int, **rules: Any) -> "Deal":
        """Deal `number`, with fewer pairs than asked for if the deck has no more."""
        chosen = Deck(card for pair in deck.select(pairs, 2 * number) for card in pair)
        cards = tuple(chosen.shuffled(2 * number + 1))
        return cls._of(deck, cards, number, rules)

    @classmethod
    def secret(cls, deck: PairSet, pairs: int, **rules: Any) -> "Deal":
        """A number is the layout, and a few shown cards give the number away. This has none.

        Its source is the system's, the one that `secrets` uses.
        """
        source = SystemRandom()
        cards = [card for pair in deck.select(pairs, source.getrandbits(128)) for card in pair]
        source.shuffle(cards)
        return cls._of(deck, tuple(cards), None, rules)

    @classmethod
    def _of(
        cls, deck: PairSet, cards: tuple[Card, ...], number: int | None, rules: Mapping[str, Any]
    ) -> "Deal":
        columns = best_columns(len(cards))
        return cls(cards, columns, number, deck.name, deck.id, languages=deck.languages, **rules)

    @classmethod
    def from_setup(cls, setup: Mapping[str, Any]) -> "Deal":
        """The deal that a record holds; ValueError if it is damaged."""
        try:
            deal = cls(
                cards=tuple(map(card_from_json, setup["cards"])),
                columns=int(setup["columns"]),
                number=None if setup["number"] is None else int(setup["number"]),
                deck=str(setup["deck"]),
                hints=bool(setup["hints"]),
                # Version 1 has none of these, and there a deck's id is its folded name.
                deck_id=str(setup.get("deck_id", fold(str(setup["deck"])))),
                one_pair_a_turn=bool(setup.get("one_pair_a_turn")),
                peek=setup.get("peek", 0),
                languages=cls.languages_of(setup),
            )
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"the deal is incomplete: {error}") from error
        Options(len(deal.pair_set.pairs), number=deal.number, peek=deal.peek)  # Checks the ranges.
        if not 0 < deal.columns <= len(deal.cards):
            raise ValueError("the deal has an impossible grid")
        return deal

    @staticmethod
    def languages_of(setup: Mapping[str, Any]) -> Languages:
        front, back = setup.get("languages", ("", ""))
        return str(front), str(back)

    def to_setup(self) -> dict[str, Any]:
        setup = vars(self) | {"cards": [card_to_json(card) for card in self.cards]}
        languages = setup.pop("languages")
        return setup | {"languages": list(languages)} if any(languages) else setup

    @property
    def options(self) -> Options:
        """Those that give another game like this one."""
        return Options(self.pairs, self.deck_id, None, self.hints, self.one_pair_a_turn, self.peek)

    @property
    def pairs(self) -> int:
        return len(self.cards) // 2

    @property
    def pair_set(self) -> PairSet:
        found = PairSet.from_cards(self.deck_id, self.deck, self.cards)
        return replace(found, languages=self.languages)


def best_columns(count: int) -> int:
    """The grid that makes `count` cards largest, with a slight liking for full rows."""

    def merit(columns: int) -> tuple[float, int]:
        rows = ceil(count / columns)
        width = min(_BOARD_SHAPE / columns, _CARD_SHAPE / rows)
        return width * (_FULL_GRID_BONUS if count % columns == 0 else 1), -columns

    return max(range(1, count + 1), key=merit)
