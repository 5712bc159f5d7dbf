"""Where the viewer is in a game, and the clock that moves it on."""

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from suite.games.shedding.replay import Replay

# Steps a second. No game has more than about 6,000 steps, so the last shows any in half a minute.
SPEEDS = (0.35, 0.8, 2.0, 8.0, 200.0)
_FRAME_MS = 16


class Playback(QObject):
    """Holds the index of the step on show, and advances it while playing."""

    moved = Signal(int)  # By how many steps.
    playing_changed = Signal()

    def __init__(self, replay: Replay, parent: QObject) -> None:
        super().__init__(parent)
        self.replay = replay
        self.index = 0
        self._speed = SPEEDS[1]
        self._since_step = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def at_end(self) -> bool:
        return self.index == self.replay.last

    @property
    def step_ms(self) -> float:
        return 1000 / self._speed

    def load(self, replay: Replay, index: int = 0) -> None:
        self.pause()
        self.replay = replay
        self.index = min(index, replay.last)
        self.moved.emit(0)

    def set_speed(self, speed: float) -> None:
        self._speed = speed
        self._timer.setInterval(max(_FRAME_MS, round(self.step_ms)))
        self._since_step.start()

    def linger(self, milliseconds: int) -> None:
        """Stay on this step for at least so long, while playing."""
        self._timer.setInterval(max(milliseconds, round(self.step_ms)))

    def toggle(self) -> None:
        """Play or pause. Playing from the end starts again."""
        if self.playing:
            self.pause()
        elif self.replay.last > 0:
            self.set_speed(self._speed)
            self._timer.start()
            self.playing_changed.emit()
            self._move_to(0 if self.at_end else self.index + 1)

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.playing_changed.emit()

    def go_to(self, index: int) -> None:
        self.pause()
        self._move_to(index)

    def to_start(self) -> None:
        self.go_to(0)

    def turn_back(self) -> None:
        self.go_to(self.replay.previous_turn(self.index))

    def card_back(self) -> None:
        self.go_to(self.index - 1)

    def card_forward(self) -> None:
        self.go_to(self.index + 1)

    def turn_forward(self) -> None:
        self.go_to(self.replay.next_turn(self.index))

    def to_end(self) -> None:
        self.go_to(self.replay.last)

    def _tick(self) -> None:
        steps = 1
        if self.step_ms < _FRAME_MS:
            # Go by the time that has passed, so that a slow machine skips steps and keeps up.
            steps = max(1, round(self._since_step.restart() / self.step_ms))
        self._move_to(self.index + steps)

    def _move_to(self, index: int) -> None:
        before = self.index
        self.index = max(0, min(index, self.replay.last))
        if self.at_end:
            self.pause()
        if self.index != before:
            self.moved.emit(self.index - before)
