"""Time, as the host is given it."""

from collections.abc import Callable
from typing import Protocol

Action = Callable[[], object]

# A stopwatch looks at the time this often. A far longer gap means that the computer was asleep.
PULSE = 10.0


class Scheduler(Protocol):
    def now(self) -> float:
        """Seconds since any fixed moment."""

    def call_later(self, seconds: float, action: Action) -> None:
        """Call `action` once, in place of any call to it that is still to come."""

    def cancel(self, action: Action) -> None: ...

    def post(self, action: Action) -> None:
        """Call `action` soon. This alone may be asked from another thread."""


class Stopwatch:
    def __init__(self, scheduler: Scheduler, seconds: float) -> None:
        self._scheduler = scheduler
        self._seconds = seconds
        self._since: float | None = None

    def read(self) -> float:
        if self._since is not None:
            before, self._since = self._since, self._scheduler.now()
            if self._since - before < 1.5 * PULSE:
                self._seconds += self._since - before
            self._scheduler.call_later(PULSE, self.read)
        return self._seconds

    def set_running(self, running: bool) -> None:
        self.read()
        self._since = self._scheduler.now() if running else None
        if running:
            self._scheduler.call_later(PULSE, self.read)
        else:
            self._scheduler.cancel(self.read)
