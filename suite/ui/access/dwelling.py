"""The timing of a dwell: resting on something for long enough picks it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from suite.play.clock import Scheduler

T = TypeVar("T")

GRACE = 0.3  # Seconds for which a blink or a jump of the gaze loses nothing.
_FRAME = 0.04


class Dwell(Generic[T]):
    """Counts the time spent on one target. A target that was picked must be left first."""

    def __init__(
        self,
        scheduler: Scheduler,
        seconds: float,
        changed: Callable[[], object],
        pick: Callable[[T], object],
    ) -> None:
        self.seconds = seconds
        self.target: T | None = None
        self.is_spent = False  # Whether the target must be left before it can be picked.
        self._scheduler = scheduler
        self._changed = changed
        self._pick = pick
        self._frames = 0  # Counted, not timed, so that a stall of the computer picks nothing.
        self._pointed_at: T | None = None

    @property
    def progress(self) -> float:
        """How full the ring is, from 0 to 1."""
        return 0 if self.is_spent else self._frames * _FRAME / self.seconds

    def point_at(self, target: T | None) -> None:
        """Note what the pointer is on now."""
        was_on_target = self._pointed_at == self.target
        self._pointed_at = target
        if target == self.target:
            self._scheduler.cancel(self._move_on)
        elif self.target is None:
            self._move_on()
        elif was_on_target:
            self._scheduler.call_later(GRACE, self._move_on)

    def reset(self, spent: T | None = None) -> None:
        """Forget the target. The pointer is on `spent`, which it must leave first."""
        self._pointed_at = spent
        self._begin(is_spent=spent is not None)

    def _move_on(self) -> None:
        self._begin(is_spent=False)

    def _begin(self, is_spent: bool) -> None:
        self.target, self.is_spent, self._frames = self._pointed_at, is_spent, 0
        self._scheduler.cancel(self._move_on)
        if self.target is None or is_spent:
            self._scheduler.cancel(self._count)
        else:
            self._scheduler.call_later(_FRAME, self._count)
        self._changed()

    def _count(self) -> None:
        if self._pointed_at == self.target:
            self._frames += 1
        if self.target is not None and self.progress >= 1:
            self.reset(spent=self.target)
            self._pick(self.target)
        else:
            self._scheduler.call_later(_FRAME, self._count)
            self._changed()
