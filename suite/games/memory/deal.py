"""A deal: which cards lie where, and the house rules. It is the setup of a game of Memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import SystemRandom
from typing import Any

from suite.base.names import fold
from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.decks.pairs import Alike, Languages, MemoryDeck, card_from_json, card_to_json
from suite.games.memory.options import Options

# The grid suits a board of this shape, not the window at hand, so that a deal has the same rows
# and columns on every machine. The golden test holds these three values.
_BOARD_SHAPE = 1.6
_CARD_SHAPE = 5 / 7
_FULL_GRID_BONUS = 1.05


@dataclass(frozen=True)
class Deal:
    """The cards of one game as they lie on the board, with the house rules that apply."""

    cards: tuple[Card, ...]  # In reading order.
    columns: int
    number: int | None  # None if it was shuffled so that nobody can work it out.
    deck_name: str  # As it was at the time.
    deck_id: str
    hints: bool = True
    one_pair_a_turn: bool = False
    peek: float = 0
    languages: Languages = ("", "")
    words: str = ""  # The language, if pictures were paired with their words.
    journey: int | None = None  # The number of the journey's board that this is.
    replay: bool = False  # Whether one of the players has seen this very deal before.
    face_up: bool = False
    units: tuple[str, ...] = ()  # Those that were chosen. Empty for the whole deck.

    @classmethod
    def shuffle(
        cls, deck: MemoryDeck, pairs: int, number: int, alike: Alike | None = None
    ) -> "Deal":
        """Make deal `number`, with fewer pairs than asked for if the deck has no more."""
        choice_seed = 2 * number
        layout_seed = 2 * number + 1
        chosen = Deck(card for pair in deck.select(pairs, choice_seed, alike) for card in pair)
        return cls._laid_out(deck, list(chosen.shuffled(layout_seed)), number)

    @classmethod
    def secret(cls, deck: MemoryDeck, pairs: int, alike: Alike | None = None) -> "Deal":
        """Shuffle with the system's random source, so that the deal has no number.

        A number fixes the layout, and a guest could work it out from a few shown cards.
        """
        source = SystemRandom()
        chosen = deck.select(pairs, source.getrandbits(128), alike)
        cards = [card for pair in chosen for card in pair]
        source.shuffle(cards)
        return cls._laid_out(deck, cards, None)

    @classmethod
    def _laid_out(cls, deck: MemoryDeck, cards: Sequence[Card], number: int | None) -> "Deal":
        columns = best_columns(len(cards))
        return cls(tuple(cards), columns, number, deck.name, deck.id, languages=deck.languages)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Deal":
        """Read a stored deal. Raises ValueError if a part is missing or of the wrong type."""
        try:
            front, back = stored.get("languages", ("", ""))
            return cls(
                cards=tuple(map(card_from_json, stored["cards"])),
                columns=int(stored["columns"]),
                number=None if stored["number"] is None else int(stored["number"]),
                deck_name=str(stored["deck"]),
                hints=bool(stored["hints"]),
                # Version 1 has none of the rest, and there a deck's id is its folded name.
                deck_id=str(stored.get("deck_id", fold(str(stored["deck"])))),
                one_pair_a_turn=bool(stored.get("one_pair_a_turn")),
                peek=stored.get("peek", 0),
                languages=(str(front), str(back)),
                words=str(stored.get("words", "")),
                journey=None if stored.get("journey") is None else int(stored["journey"]),
                replay=bool(stored.get("replay")),
                face_up=bool(stored.get("face_up")),
                units=tuple(map(str, stored.get("units", ()))),
            )
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"the deal is incomplete: {error}") from error

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = {
            "cards": [card_to_json(card) for card in self.cards],
            "columns": self.columns,
            "number": self.number,
            "deck": self.deck_name,
            "deck_id": self.deck_id,
            "hints": self.hints,
            "one_pair_a_turn": self.one_pair_a_turn,
            "peek": self.peek,
        }
        if any(self.languages):
            stored["languages"] = list(self.languages)
        if self.words:
            stored["words"] = self.words
        if self.journey is not None:
            stored["journey"] = self.journey
        if self.replay:
            stored["replay"] = True
        if self.face_up:
            stored["face_up"] = True
        if self.units:
            stored["units"] = list(self.units)
        return stored

    def check(self) -> None:
        """Raise ValueError unless this deal can be played."""
        Options(
            len(self.deck.pairs),
            number=self.number,
            peek=self.peek,
            words=self.words,
            journey=self.journey,
        )  # It checks the ranges.
        if not 0 < self.columns <= len(self.cards):
            raise ValueError("the deal has an impossible grid")

    def reshuffled(self) -> "Deal":
        """Return the same cards in a layout that nobody can work out."""
        cards = SystemRandom().sample(self.cards, len(self.cards))
        return replace(self, cards=tuple(cards), number=None)

    def with_rules(self, options: Options) -> "Deal":
        """Return this deal with the house rules and other choices of `options`."""
        return replace(
            self,
            hints=options.hints,
            one_pair_a_turn=options.one_pair_a_turn,
            peek=0 if options.face_up else options.peek,
            words=options.words,
            journey=options.journey,
            face_up=options.face_up,
            units=options.units,
        )

    @property
    def options(self) -> Options:
        """The options that give another game like this one."""
        return Options(
            pairs=self.pairs,
            deck=self.deck_id,
            hints=self.hints,
            one_pair_a_turn=self.one_pair_a_turn,
            peek=self.peek,
            words=self.words,
            journey=self.journey,
            face_up=self.face_up,
            units=self.units,
        )

    @property
    def pairs(self) -> int:
        return len(self.cards) // 2

    @property
    def deck(self) -> MemoryDeck:
        """The part of the deck that was dealt."""
        dealt = MemoryDeck.from_cards(self.deck_id, self.deck_name, self.cards)
        return replace(dealt, languages=self.languages)


def best_columns(count: int) -> int:
    """Return the number of columns that makes `count` cards largest, preferring full rows."""

    def merit(columns: int) -> tuple[float, int]:
        rows = ceil(count / columns)
        card_width = min(_BOARD_SHAPE / columns, _CARD_SHAPE / rows)
        bonus = _FULL_GRID_BONUS if count % columns == 0 else 1
        return card_width * bonus, -columns  # In a tie, fewer columns win.

    return max(range(1, count + 1), key=merit)
