"""The referee of one game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from suite.games.pace import DEFAULT_PACE, UNTIL_CLICK, Pace
from suite.games.record import Record
from suite.games.result import Result
from suite.games.rules import State
from suite.games.seats import Seat
from suite.play.clock import Scheduler, Stopwatch
from suite.play.link import AskHint, GoOn, Play, RefusedError
from suite.play.playbook import Pause, playbook_for
from suite.play.view import Finished, Hinted, View

Events = tuple[object, ...]


@dataclass(frozen=True)
class Attendance:
    """What a host knows of the people at its table."""

    all_here: bool = False
    any_watching: bool = False
    all_watching: bool = False
    pace: Pace = DEFAULT_PACE  # The longest among them.


class Host:
    """Owns a game in progress: its record, its pauses, its clock and its computer players.

    After each change it calls `save`, and only then `publish`, so that nobody is shown a move that
    a crash could lose. Nothing runs until `set_attendance` says that someone is there.
    """

    def __init__(
        self,
        record: Record[Any],
        scheduler: Scheduler,
        save: Callable[[Record[Any], Result | None], object],
        publish: Callable[[Events], object],
        step: int = 0,
    ) -> None:
        self.record = record
        self.step = step
        self._playbook = playbook_for(record.game)
        self._scheduler = scheduler
        self._store = save
        self._publish = publish
        self._attendance = Attendance()
        self._states = self._playbook.rules.states(record)
        self.result = self._playbook.rules.result(record) if self.state.over else None
        self._paused = record.on_show and self.result is None and self._pause_due() is not None
        self._all_have_looked = bool(record.moves)
        self._stopwatch = Stopwatch(scheduler, record.seconds)
        self._peek_watch = Stopwatch(scheduler, 0)  # How long the peek has been on show.

    @property
    def state(self) -> State:
        state: State = self._states[-1]
        return state

    @property
    def ended(self) -> bool:
        """Whether the game is over and its last move has been seen."""
        return self.result is not None and not self._paused

    @property
    def is_starting(self) -> bool:
        """Whether the game needs everyone to be watching: before it begins, and during a peek."""
        return self._peeking or not self._all_have_looked

    def set_attendance(self, attendance: Attendance) -> None:
        """Start or stop the game as people come and go. The caller publishes the change."""
        before = self._running, self._pace
        self._attendance = attendance
        if attendance.all_here and attendance.all_watching:
            self._all_have_looked = True
        if (self._running, self._pace) != before:
            self._schedule()
            if not self._running:
                self.save()  # For the time played.

    def view(self, mine: tuple[int, ...]) -> View[Any]:
        """Return what the people in the seats `mine` see."""
        record, state, pause, result = self.record, self.state, self._pause, self.result
        peek_is_hidden = self._peeking and not self._running
        shown = pause.shown if pause and not peek_is_hidden else ()
        playable = self._playable(mine)
        offers_hints = self._playbook.offers_hints(record.setup)
        return View(
            game=record.game,
            step=self.step,
            seats=record.seats,
            mine=mine,
            variants=self._playbook.rules.variants(record),
            board=self._playbook.board(record, self._states, shown),
            tally=record.tally.after(result) if result else record.tally,
            acting=self._states[-2].mover if pause and record.moves else state.mover,
            mover=state.mover,
            playable=playable,
            waits_for_click=self._waits_for_click,
            offers_hints=offers_hints,
            can_hint=self._can_hint(playable),
            ended=self.ended,
            result=result,
            record=record if result else None,
        )

    def receive(self, mine: tuple[int, ...], request: Play | AskHint | GoOn) -> None:
        """Carry out a request from the people in the seats `mine`. Raises RefusedError."""
        self.check_step(request.step)
        if isinstance(request, GoOn):
            if not self._waits_for_click:
                raise RefusedError("nothing is waiting for a click")
            self._commit(self._end_pause())
        elif request.seat != self.state.mover or request.seat not in mine:
            raise RefusedError("it is not that seat's turn, or the seat is another's")
        elif isinstance(request, Play):
            if request.move not in self._playable(mine):
                raise RefusedError("that move cannot be made now")
            self._play(request.move)
        else:
            if not self._can_hint(self._playable(mine)):
                raise RefusedError("there is no hint to give now")
            self._give_hint()

    def check_step(self, step: int) -> None:
        if step != self.step:
            raise RefusedError(f"it answers step {step}, but the game is at step {self.step}")

    def reseat(self, number: int, seat: Seat) -> None:
        """Put another player in a seat. The caller publishes the change."""
        seats = list(self.record.seats)
        seats[number] = seat
        self.record = replace(self.record, seats=tuple(seats))
        self.save()
        self._schedule()

    def save(self) -> None:
        """Save an unfinished game as it stands. A finished one was saved with its last move."""
        if self.result is None:
            seconds = self._stopwatch.read()
            self.record = replace(self.record, seconds=seconds, on_show=self._paused)
            self._store(self.record, None)

    def close(self) -> None:
        """Stop the game. If only its last pause is left, end that, so that all get the result."""
        if self.result and self._paused:
            self._commit(self._end_pause())
        self.set_attendance(replace(Attendance(), pace=self._attendance.pace))

    @property
    def _pause(self) -> Pause | None:
        """The pause in progress. Its length follows the pace, which may change meanwhile."""
        return self._pause_due() if self._paused else None

    def _pause_due(self) -> Pause | None:
        return self._playbook.pause(self.record, self.state, self._pace)

    @property
    def _pace(self) -> Pace:
        """The table's pace. The result does not wait for a click from someone who has gone."""
        attendance = self._attendance
        all_present = attendance.all_here and attendance.all_watching
        if self.result and attendance.pace == UNTIL_CLICK and not all_present:
            return DEFAULT_PACE
        return attendance.pace

    @property
    def _peeking(self) -> bool:
        return self._paused and not self.record.moves

    @property
    def _held_up(self) -> bool:
        """Whether the game waits for someone, so that no card is shown without them."""
        attendance = self._attendance
        return not attendance.all_here or (self.is_starting and not attendance.all_watching)

    @property
    def _running(self) -> bool:
        """Whether time passes. Once the last move is made, nobody is waited for."""
        return self._attendance.any_watching and (self.result is not None or not self._held_up)

    @property
    def _waits_for_click(self) -> bool:
        pause = self._pause
        return pause is not None and pause.seconds is None and not self._held_up

    @property
    def _computer_to_move(self) -> str | None:
        """The level of the computer whose move it is, if it is one's."""
        return None if self.result else self.record.seats[self.state.mover].level

    def _playable(self, mine: tuple[int, ...]) -> tuple[int, ...]:
        pause = self._pause
        must_wait = self._held_up or (pause is not None and not pause.skippable)
        if must_wait or self.state.mover not in mine:
            return ()
        shown = pause.shown if pause else ()
        return tuple(move for move in self.state.legal_moves if move not in shown)

    def _can_hint(self, playable: tuple[int, ...]) -> bool:
        offered = bool(playable) and self._playbook.offers_hints(self.record.setup)
        return offered and self._playbook.has_hint(self.record, self.state)

    def _play(self, move: int) -> None:
        events = self._end_pause()
        self._states.append(self.state.play(move))
        self.step += 1
        moves = (*self.record.moves, move)
        self.record = replace(self.record, moves=moves, seconds=self._stopwatch.read())
        self._paused = self._pause_due() is not None
        events += self._playbook.events(self.state, move)
        if self.state.over:
            self.result = self._playbook.rules.result(self.record)
            self._store(self.record, self.result)
            events += (Finished(self.result),)
        self._commit(events)

    def _give_hint(self) -> None:
        hints = (*self.record.hints, len(self.record.moves))
        self.record = replace(self.record, hints=hints)
        self._commit((*self._end_pause(), Hinted()))

    def _give_help(self) -> None:
        helps = (*(self.record.helps or ()), len(self.record.moves))
        self.record = replace(self.record, helps=helps)
        self._commit(())

    def _end_pause(self) -> Events:
        pause, self._paused = self._pause, False
        return pause.closing_events if pause else ()

    def _commit(self, events: Events) -> None:
        self.save()
        self._schedule()
        self._publish(events)

    def _schedule(self) -> None:
        """Set the clocks and the one timer. Every wait ends in `_wait_over`."""
        running = self._running
        self._stopwatch.set_running(running and not self._peeking and self.result is None)
        self._peek_watch.set_running(running and self._peeking)
        seconds = self._seconds_to_wait() if running else None
        if seconds is None:
            self._scheduler.cancel(self._wait_over)
        else:
            self._scheduler.call_later(seconds, self._wait_over)

    def _seconds_to_wait(self) -> float | None:
        pause = self._pause
        if pause is None and self._computer_to_move:
            thinking = self._playbook.thinking_seconds(self._pace)
            return max(thinking, self._playbook.seconds_to_listen(self.state))
        if pause is None:
            return self._playbook.seconds_until_help(self.record, self.state)
        if self._peeking and pause.seconds is not None:
            return max(0, pause.seconds - self._peek_watch.read())  # An interruption adds no time.
        return pause.seconds

    def _wait_over(self) -> None:
        if self._paused:
            self._commit(self._end_pause())
        elif level := self._computer_to_move:
            self._play(self._playbook.computer_move(level, self.record, self.state))
        else:
            self._give_help()
