"""What the players see of Memory, and what they see happen. It holds only faces on show."""

from typing import NamedTuple

from suite.cards.card import Card
from suite.decks.pairs import Pair


class Advice(NamedTuple):
    """The first hint says whether a match has been seen, and the second says where."""

    seen: bool
    places: tuple[int, ...] = ()


class MemoryView(NamedTuple):
    columns: int
    faces: tuple[Card | None, ...]  # By place; None where a card is face down or gone.
    owners: tuple[int | None, ...]  # By place.
    piles: tuple[tuple[Pair, ...], ...]  # By seat: the pairs that have left the board.
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    number: int | None = None  # The deal's.
    advice: Advice | None = None
    stalled: bool = False  # Whether a computer has just turned a known card on purpose.

    @property
    def up(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face]


class Revealed(NamedTuple):
    place: int
    card: Card


class Matched(NamedTuple):
    seat: int


class Missed(NamedTuple):
    seat: int


class Collected(NamedTuple):
    """A pair has been on show long enough, and goes to its winner."""

    seat: int
    places: tuple[int, ...]
    cards: Pair
