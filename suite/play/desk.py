"""One pupil's place in a classroom: their browser, and their own game."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from suite.games.memory.deal import Deal
from suite.games.memory.lesson import Pupil
from suite.games.memory.standings import Score
from suite.games.memory.state import MemoryState
from suite.games.pace import Pace
from suite.games.record import Record
from suite.games.result import Result
from suite.games.seats import Seat
from suite.play.clock import Scheduler
from suite.play.guest import Guest
from suite.play.host import Attendance, Events, Host
from suite.play.view import Company, RoundState, Update, View

OWN_SEAT = (0,)


class Desk:
    """It lasts for the lesson, and gets a new game in each round."""

    def __init__(self, guest: Guest, token: str, team: int = 0) -> None:
        self.guest = guest
        self.token = token
        self.team = team
        self.host: Host | None = None
        self._round_state: RoundState = "playing"

    @property
    def seat(self) -> Seat:
        assert self.guest.seat is not None
        return self.guest.seat

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.seat, self.token, self.team)

    @property
    def is_here(self) -> bool:
        return self.guest.is_connected

    @property
    def has_finished(self) -> bool:
        return self.host is not None and self.host.result is not None

    @property
    def score(self) -> Score | None:
        if self.host is None:
            return None
        state, record = self.host.state, self.host.record
        assert isinstance(state, MemoryState)
        return Score(self.seat, self.team, state.scores[0], len(state.turns), record.seconds)

    def begin(
        self,
        record: Record[Deal],
        scheduler: Scheduler,
        save: Callable[[Record[Any], Result | None], object],
        step: int,
    ) -> None:
        """Put a game on this desk. It waits for `follow_round`."""
        self.host = Host(record, scheduler, save, self.show, step)
        self.host.save()

    def clear(self) -> None:
        if self.host:
            self.host.close()
            self.host = None

    def reseat(self, seat: Seat) -> None:
        self.guest.seat = seat
        if self.host:
            self.host.reseat(0, seat)
            self.show()

    def follow_round(self, state: RoundState, pace: Pace) -> None:
        """Run the game while its pupil is here and the round is on. The caller shows the change."""
        self._round_state = state
        if self.host:
            watching = self.is_here and self.guest.watching
            may_play = watching and state == "playing"
            self.host.set_attendance(Attendance(may_play, watching, watching, pace))

    def show(self, events: Events = ()) -> None:
        if self.host and self.is_here:
            self.guest.show(Update(self._view(self.host), events))

    def _view(self, host: Host) -> View[Any]:
        company = Company(can_rematch=False, round_state=self._round_state)
        return structs.replace(host.view(OWN_SEAT), company=company)
