"""What the players see of Memory, and what they see happen. It holds only faces on show."""

from typing import NamedTuple

from suite.cards.card import Card
from suite.decks.pairs import Languages, Pair


class Advice(NamedTuple):
    """The first hint says whether a match has been seen, and the second says where."""

    seen: bool
    places: tuple[int, ...] = ()


class Honours(NamedTuple):
    """What a finished solo game earns."""

    stars: int
    par: int
    new_best: bool
    days: int  # The days on which the player has finished a solo game.


class HardPair(NamedTuple):
    place: int  # In the deck.
    missed: int  # The games in which it was,
    dealt: int  # out of these.


class MemoryView(NamedTuple):
    columns: int
    faces: tuple[Card | None, ...]  # By place; None where a card is face down or gone.
    owners: tuple[int | None, ...]  # By place.
    piles: tuple[tuple[Pair, ...], ...]  # By seat: the pairs that have left the board.
    taken: tuple[Card | None, ...]  # By place: the cards that have been won.
    run: int  # The matches in a row of whoever played the last turn.
    scores: tuple[int, ...]
    turns: tuple[int, ...]
    number: int | None = None  # The deal's.
    advice: Advice | None = None
    lit: tuple[int, ...] = ()  # The places that the helping hand points to.
    honours: Honours | None = None
    stalled: bool = False  # Whether a computer has just turned a known card on purpose.
    languages: Languages = ("", "")
    missed: tuple[int, ...] = ()  # At the end: a place of each pair that a person let slip.

    @property
    def up(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face]

    @property
    def matched(self) -> bool:
        """Whether a match is on show."""
        return any(self.owners[place] is not None for place in self.up)

    @property
    def peeking(self) -> bool:
        return all(self.faces) and not any(self.turns)


class Revealed(NamedTuple):
    place: int
    card: Card


class Matched(NamedTuple):
    seat: int
    places: tuple[int, ...]
    run: int


class Missed(NamedTuple):
    seat: int


class Collected(NamedTuple):
    """A pair has been on show long enough, and goes to its winner."""

    seat: int
    places: tuple[int, ...]
    cards: Pair
