"""Memory's pace, its computers and its hints."""

from dataclasses import replace
from functools import cached_property

from suite.games.memory import review
from suite.games.memory.deal import Deal
from suite.games.memory.pace import DEFAULT_PACE, UNTIL_CLICK
from suite.games.memory.rules import RULES
from suite.games.memory.state import MemoryState
from suite.players import memory as computer
from suite.ui.pages.turns.session import Pause, Session

_SHORTEST_BEAT, _LONGEST_BEAT = 0.25, 1.2


class MemorySession(Session[MemoryState]):
    rules = RULES

    @cached_property
    def deal(self) -> Deal:
        return Deal.from_setup(self.record.setup)

    def computer_move(self, level: str) -> int:
        return computer.choose(level, self.state.knowledge(), self.record.seed)

    def thinking_seconds(self) -> float:
        """A beat of the game, which follows the pace within what the eye can follow."""
        pace = self.context.preferences.current.pace
        beat = _LONGEST_BEAT if pace == UNTIL_CLICK else pace / 2
        return min(max(beat, _SHORTEST_BEAT), _LONGEST_BEAT)

    def pause_after_move(self) -> Pause | None:
        turn = self.state.just_played
        if turn is None:
            return None
        cards = turn.first, turn.second
        if turn.matched:
            return Pause(self.thinking_seconds(), cards, skippable=True)
        pace, seats = self.context.preferences.current.pace, self.record.seats
        if pace != UNTIL_CLICK:
            return Pause(pace, cards, skippable=len(seats) == 1)
        nobody_to_click = all(seat.level for seat in seats)
        return Pause(DEFAULT_PACE if nobody_to_click else None, cards, skippable=len(seats) == 1)

    @property
    def staller(self) -> str | None:
        """The computer whose last move turned a known card on purpose, if one did."""
        if turn := self.state.just_played:
            seat = self.record.seats[turn.seat]
            if seat.level and computer.stalls(seat.level, self.states[-2].knowledge()):
                return seat.name
        return None

    @property
    def hints_now(self) -> int:
        """The hints given since the last move: one says whether, and two say where."""
        return self.record.hints.count(len(self.record.moves))

    @property
    def hinted_places(self) -> tuple[int, ...]:
        return review.hint(self.state.knowledge()) if self.hints_now else ()

    @property
    def can_hint(self) -> bool:
        more_to_tell = self.hints_now == 0 or (self.hints_now == 1 and bool(self.hinted_places))
        return self.deal.hints and self.awaits_person and more_to_tell

    def give_hint(self) -> None:
        if self.can_hint:
            self.record = replace(self.record, hints=(*self.record.hints, len(self.record.moves)))
            self.save()
            self.end_pause()
