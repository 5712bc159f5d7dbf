"""One game being played: whose move it is, the waits between moves, the clock and the saving."""

from dataclasses import replace
from time import monotonic
from typing import Generic, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from suite.games.record import Record, Result, Rules, StateT
from suite.games.seats import Seat
from suite.ui.pages.page import Context


class Pause(NamedTuple):
    """A wait after a move, so that everyone sees what it did."""

    seconds: float | None  # None waits for a click.
    shown: tuple[int, ...] = ()  # The cells that it holds on show.
    skippable: bool = False  # Whether the next move may cut it short.


class Session(QObject, Generic[StateT]):
    """Its one timer drives every wait, so stopping the session stops everything to come."""

    moved = Signal()
    changed = Signal()  # After a move too.

    rules: Rules[StateT]

    def __init__(
        self, context: Context, record: Record, game_id: int | None, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.context = context
        self.record = record
        self.states = self.rules.states(record)
        self.pause: Pause | None = None
        self.result: Result | None = self.rules.result(record) if self.state.over else None
        self._game_id = game_id
        self._running_since: float | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._wait_over)
        if game_id is None:
            self.save()

    def computer_move(self, level: str) -> int:
        raise NotImplementedError

    def pause_after_move(self) -> Pause | None:
        raise NotImplementedError

    def thinking_seconds(self) -> float:
        return 0.7

    @property
    def state(self) -> StateT:
        return self.states[-1]

    @property
    def acting(self) -> int:
        """The seat that the table shows as playing: through a pause, still the one that moved."""
        return self.states[-2 if self.pause else -1].mover

    @property
    def seat(self) -> Seat:
        return self.record.seats[self.acting]

    @property
    def ended(self) -> bool:
        return self.state.over and self.pause is None

    @property
    def awaits_person(self) -> bool:
        waiting = self.pause is not None and not self.pause.skippable
        return not (waiting or self.state.over or self.record.seats[self.state.mover].level)

    def click(self, move: int) -> None:
        """A person chose a cell. It does whatever it may at this moment, often nothing."""
        if self._running_since is None:
            return
        on_show = self.pause is not None and move in self.pause.shown
        if self.awaits_person and self.state.is_legal(move) and not on_show:
            self._play(move)
        else:
            self.go_on()

    def go_on(self) -> None:
        """End a pause that waits for a click."""
        if self._running_since is not None and self.pause and self.pause.seconds is None:
            self.end_pause()

    def end_pause(self) -> None:
        self.pause = None
        self._schedule()
        self.changed.emit()

    def set_running(self, running: bool) -> None:
        """A game runs only while it is on screen: otherwise no time counts and nobody moves."""
        if running and self._running_since is None:
            self._running_since = monotonic()
            self._schedule()
        elif not running and self._running_since is not None:
            if not self.state.over:
                self.save()
            self._running_since = None
            self._timer.stop()

    def save(self) -> None:
        if self._running_since is not None:
            since, self._running_since = self._running_since, monotonic()
            seconds = self.record.seconds + self._running_since - since
            self.record = replace(self.record, seconds=seconds)
        if self.state.over:
            self.result = self.rules.result(self.record)
        self._game_id = self.context.store.games.save(self.record, self.result, self._game_id)

    def _play(self, move: int) -> None:
        self.states.append(self.state.play(move))
        self.record = replace(self.record, moves=(*self.record.moves, move))
        self.save()
        self.pause = self.pause_after_move()
        self._schedule()
        self.moved.emit()
        self.changed.emit()

    def _schedule(self) -> None:
        self._timer.stop()
        if self.pause:
            if self.pause.seconds is not None:
                self._timer.start(round(self.pause.seconds * 1000))
        elif not self.state.over and self.seat.level:
            self._timer.start(round(self.thinking_seconds() * 1000))

    def _wait_over(self) -> None:
        if self.pause:
            self.end_pause()
        elif level := self.seat.level:
            self._play(self.computer_move(level))
