"""Row-and-item scanning, and the filter that makes one press of a switch count once."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Generic, NamedTuple, TypeVar

from suite.play.clock import Scheduler

T = TypeVar("T")

FIRST_STOP = 1.5  # The first stop lasts this many times longer, to let the player find it.
_ROUNDS = 2  # How often the highlight goes along a row before it leaves by itself.
_BOUNCE = 0.1  # Seconds after a switch closes or opens in which it may still chatter.
_AFTER_PICK = 0.4  # Seconds in which a second pick is taken for a tremor.


class Stop(NamedTuple, Generic[T]):
    """What the highlight is on: a row, one item, or the way back out of a row."""

    items: tuple[T, ...]
    leads_back: bool = False


class Scanner(Generic[T]):
    """Moves a highlight over rows, and then along the row that was picked."""

    def __init__(self, scheduler: Scheduler, moved: Callable[[], object]) -> None:
        self.seconds: float | None = None  # At each stop. With None, only `step` moves on.
        self._scheduler = scheduler
        self._moved = moved
        self._rows: list[tuple[T, ...]] = []
        self._row = 0
        self._steps: int | None = None  # Taken along the row. None while rows are scanned.

    @property
    def stop(self) -> Stop[T] | None:
        """Where the highlight is, or None while it rests."""
        if not self._rows:
            return None
        row = self._rows[self._row]
        if self._steps is None:
            return Stop(row)
        place = self._steps % (len(row) + 1)
        return Stop((row[place],)) if place < len(row) else Stop(row, leads_back=True)

    def offer(self, rows: Sequence[Sequence[T]]) -> None:
        """Scan `rows` from now on. The highlight stays if what it is on is still there."""
        before = self.stop
        self._rows = [tuple(row) for row in rows if row]
        if len(self._rows) == 1:  # There is no row to choose.
            self._rows = [(item,) for item in self._rows[0]]
        if not (before and self._find(before)):
            self._begin(0, None)

    def step(self) -> None:
        if not self._rows:
            return
        if self._steps is None:
            self._row = (self._row + 1) % len(self._rows)
        else:
            self._steps += 1
            stops = len(self._rows[self._row]) + 1
            if self.seconds and self._steps >= _ROUNDS * stops:
                self._steps = None
        self._wait(1)

    def pick(self) -> T | None:
        """Enter or leave a row, or return the item and rest until the next `offer`."""
        stop = self.stop
        if stop is None:
            return None
        if stop.leads_back:
            self._begin(self._row, None)
        elif len(stop.items) > 1:
            self._begin(self._row, 0)
        else:
            self.offer([])
            return stop.items[0]
        return None

    def _find(self, stop: Stop[T]) -> bool:
        """Go to where `stop` is among new rows, and return whether it is there."""
        for number, row in enumerate(self._rows):
            if stop.items[0] in row:
                self._row = number
                if len(row) == 1:
                    self._steps = None
                elif self._steps is not None:
                    place = len(row) if stop.leads_back else row.index(stop.items[0])
                    self._steps += place - self._steps % (len(row) + 1)
                return True
        return False

    def _begin(self, row: int, steps: int | None) -> None:
        self._row, self._steps = row, steps
        self._wait(FIRST_STOP)

    def _wait(self, stops: float) -> None:
        if self.seconds and self._rows:
            self._scheduler.call_later(self.seconds * stops, self.step)
        else:
            self._scheduler.cancel(self.step)
        self._moved()


class Debouncer:
    """Tells a meant press from a contact that bounces and a hand that shakes."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._now = scheduler.now
        self._changed_at = self._picked_at = -inf

    def press(self, picks: bool) -> bool:
        """Note a press of the switch that picks, or of the other, and return whether it counts."""
        now = self._now()
        bounces = now - self._changed_at < _BOUNCE
        self._changed_at = now
        if bounces or (picks and now - self._picked_at < _AFTER_PICK):
            return False
        if picks:
            self._picked_at = now
        return True

    def release(self) -> None:
        self._changed_at = self._now()
