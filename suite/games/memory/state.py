"""The position in a game of Memory. A move turns one card, named by its place in the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from suite.cards.card import Card
from suite.games.rules import IllegalMoveError

PEEK = -1  # Stands for a move's number, where a card was last shown in the opening peek.


class Turn(NamedTuple):
    seat: int
    first: int
    second: int
    matched: bool


class Sighting(NamedTuple):
    """A card that has been shown, and when."""

    card: Card
    move: int  # The last move that showed it, from 0; or PEEK.


class Knowledge(NamedTuple):
    """Everything that a perfect memory could know. It holds no card that has not been shown."""

    seen: Mapping[int, Sighting]  # Cards shown on earlier turns and still down, by place.
    unseen: tuple[int, ...]
    up: Sighting | None  # The first card of this turn, which is in neither of the above.
    scores: tuple[int, ...]
    mover: int
    moves: int
    size: int  # The pairs dealt.
    turns: tuple[Turn, ...]
    one_pair_a_turn: bool
    face_up: bool = False  # Whether all cards are on show. Then all are in `seen`.


@dataclass(frozen=True)
class MemoryState:
    """A position, face-down cards included. It stays with the host."""

    cards: tuple[Card, ...]
    owners: tuple[int | None, ...]  # The seat that took each card.
    players: int
    mover: int
    up: int | None = None  # The place of this turn's first card, once it is turned.
    turns: tuple[Turn, ...] = ()
    one_pair_a_turn: bool = False
    peeked: bool = False  # Whether every card was shown before the first move.
    face_up: bool = False  # Whether every card stays on show. A move then selects one.

    @property
    def over(self) -> bool:
        return None not in self.owners

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.owners.count(seat) // 2 for seat in range(self.players))

    @property
    def just_played(self) -> Turn | None:
        """The turn that the last move ended, if it ended one."""
        return self.turns[-1] if self.turns and self.up is None else None

    @property
    def run(self) -> int:
        """The matches in a row of whoever played the last turn."""
        if not self.turns:
            return 0
        own_turns = self.turns_of(self.turns[-1].seat)
        return len(list(takewhile(lambda turn: turn.matched, reversed(own_turns))))

    def is_ahead(self, seat: int) -> bool:
        """Whether the seat has more pairs than every other. Alone, nobody is ahead."""
        others = [score for other, score in enumerate(self.scores) if other != seat]
        return bool(others) and self.scores[seat] > max(others)

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]

    @property
    def legal_moves(self) -> list[int]:
        return [p for p, owner in enumerate(self.owners) if owner is None and p != self.up]

    def play(self, move: int) -> "MemoryState":
        """Return the position after turning the card at `move`. Raises IllegalMoveError."""
        if move not in range(len(self.cards)) or self.owners[move] is not None or move == self.up:
            raise IllegalMoveError(f"there is no face-down card at place {move}")
        if self.up is None:
            return replace(self, up=move)
        turn = Turn(self.mover, self.up, move, self.cards[self.up].matches(self.cards[move]))
        owners = list(self.owners)
        if turn.matched:
            owners[turn.first] = owners[turn.second] = self.mover
        goes_again = turn.matched and not self.one_pair_a_turn
        mover = self.mover if goes_again else (self.mover + 1) % self.players
        return replace(self, up=None, turns=(*self.turns, turn), owners=tuple(owners), mover=mover)

    def knowledge(self) -> Knowledge:
        """Return what has been shown so far, which is all that hints and computers may use."""
        shown = [place for turn in self.turns for place in (turn.first, turn.second)]
        all_were_shown = self.peeked or self.face_up
        last_shown = dict.fromkeys(range(len(self.cards)), PEEK) if all_were_shown else {}
        last_shown |= {place: move for move, place in enumerate(shown)}
        face_down = self.legal_moves
        return Knowledge(
            seen={
                place: Sighting(self.cards[place], last_shown[place])
                for place in face_down
                if place in last_shown
            },
            unseen=tuple(place for place in face_down if place not in last_shown),
            up=None if self.up is None else Sighting(self.cards[self.up], len(shown)),
            scores=self.scores,
            mover=self.mover,
            moves=len(shown) if self.up is None else len(shown) + 1,
            size=len(self.cards) // 2,
            turns=self.turns,
            one_pair_a_turn=self.one_pair_a_turn,
            face_up=self.face_up,
        )


def known_partner(card: Card, seen: Mapping[int, Sighting]) -> int | None:
    """Return the place of a seen card that matches `card`, if there is one."""
    return next((place for place, sighting in seen.items() if sighting.card.matches(card)), None)


def known_pair(seen: Mapping[int, Sighting]) -> tuple[int, int] | None:
    """Return the places of two seen cards that match, if there are any."""
    singles: dict[tuple[int, str | None], int] = {}
    for place, (card, _) in seen.items():
        other = singles.setdefault((card.value, card.suit), place)
        if other != place:
            return other, place
    return None
