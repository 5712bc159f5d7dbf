"""What the players see of Memory, and what they see happen. It holds only the faces on show."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct

from suite.cards.card import Card
from suite.decks.pairs import Pair
from suite.games.limits import MOST_CELLS, Count, Place, Places, SeatNumber
from suite.games.memory.options import NUMBERS
from suite.games.memory.state import MemoryState
from suite.games.seats import MOST_SEATS

_ByPlace = Meta(max_length=MOST_CELLS)
_BySeat = Meta(max_length=MOST_SEATS)
_UpToTwoPlaces = Annotated[tuple[Place, ...], Meta(max_length=2)]
_Pile = Annotated[tuple[Pair, ...], Meta(max_length=MOST_CELLS // 2)]
_Language = Annotated[str, Meta(pattern=r"^[\w-]{0,20}\Z")]

_LONG_WORD = 11  # Letters.


class Advice(Struct, frozen=True):
    """The answer to a hint. Asking once tells whether a match was seen; asking again, where."""

    seen: bool
    places: _UpToTwoPlaces = ()


class MemoryView(Struct, frozen=True):
    """The board and the scores as the players see them."""

    columns: Annotated[int, Meta(ge=1, le=MOST_CELLS)]
    faces: Annotated[tuple[Card | None, ...], _ByPlace]  # None where a card is face down or gone.
    owners: Annotated[tuple[SeatNumber | None, ...], _ByPlace]
    taken: Annotated[tuple[Card | None, ...], _ByPlace]  # The cards that have been won.
    piles: Annotated[tuple[_Pile, ...], _BySeat]  # The pairs that have left the board.
    scores: Annotated[tuple[Count, ...], _BySeat]
    turns: Annotated[tuple[Count, ...], _BySeat]
    run: Count  # The matches in a row of whoever played the last turn.
    number: Annotated[int, Meta(ge=0, le=NUMBERS[-1])] | None = None  # The deal's.
    advice: Advice | None = None
    lit: _UpToTwoPlaces = ()  # The places that the helping hand points to.
    stalled: bool = False  # Whether a computer has just turned a known card on purpose.
    languages: tuple[_Language, _Language] = ("", "")
    missed: Places = ()  # At the end: a place of each pair that a person let slip.
    long_words: bool = False  # Whether any card has one. It says nothing of which, or where.
    face_up: bool = False  # Whether all cards show throughout.
    selected: _UpToTwoPlaces = ()  # If they do: the cards that were chosen in this turn.

    @property
    def up(self) -> list[int]:
        """The places of the cards in play: those turned up, or selected if all are face up."""
        if self.face_up:
            return list(self.selected)
        return [place for place, face in enumerate(self.faces) if face]

    @property
    def matched(self) -> bool:
        """Whether a match is on show."""
        return any(self.owners[place] is not None for place in self.up)

    @property
    def peeking(self) -> bool:
        return not self.face_up and all(self.faces) and not any(self.turns)


def view_of(state: MemoryState, columns: int, shown: Collection[int] = ()) -> MemoryView:
    """Return what is on show. `shown` are the places kept face up although their turn is over."""
    collected = [turn for turn in state.turns if turn.matched and turn.first not in shown]
    cards = state.cards
    seats = range(state.players)
    in_play = tuple(shown) if state.up is None else (*shown, state.up)

    def is_showing(place: int) -> bool:
        return place in in_play or (state.face_up and state.owners[place] is None)

    def pile(seat: int) -> tuple[Pair, ...]:
        own_turns = (turn for turn in collected if turn.seat == seat)
        return tuple((cards[turn.first], cards[turn.second]) for turn in own_turns)

    return MemoryView(
        columns=columns,
        faces=tuple(card if is_showing(place) else None for place, card in enumerate(cards)),
        owners=state.owners,
        taken=tuple(
            None if owner is None else card for card, owner in zip(cards, state.owners, strict=True)
        ),
        piles=tuple(map(pile, seats)),
        scores=state.scores,
        turns=tuple(len(state.turns_of(seat)) for seat in seats),
        run=state.run,
        face_up=state.face_up,
        selected=in_play if state.face_up else (),
        long_words=any(map(_has_long_word, cards)),
    )


def _has_long_word(card: Card) -> bool:
    return not card.picture and any(len(word) >= _LONG_WORD for word in card.text.split())


class Revealed(Struct, frozen=True, tag=True):
    """A card has been turned face up."""

    place: Place
    card: Card


class Matched(Struct, frozen=True, tag=True):
    """A turn has ended with a pair."""

    seat: SeatNumber
    places: tuple[Place, Place]
    run: Count


class Missed(Struct, frozen=True, tag=True):
    """A turn has ended without a pair."""

    seat: SeatNumber


class Collected(Struct, frozen=True, tag=True):
    """A pair has been on show long enough, and goes to its winner."""

    seat: SeatNumber
    places: tuple[Place, Place]
    cards: Pair
