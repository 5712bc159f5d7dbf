"""The scheduler that a host is given, and the stopwatch that times a game."""

from collections.abc import Callable
from typing import Protocol

Action = Callable[[], object]

PULSE = 10.0  # A running stopwatch reads the time this often, in seconds.
_SLEEP_GAP = 1.5 * PULSE  # A gap this long between readings means that the computer was asleep.


class Scheduler(Protocol):
    """A clock with timers. The window's runs on Qt's event loop, and a test's is simulated."""

    def now(self) -> float:
        """Return the seconds since some fixed moment."""

    def call_later(self, seconds: float, action: Action) -> None:
        """Call `action` once after `seconds`, replacing any pending call to it."""

    def cancel(self, action: Action) -> None: ...

    def post(self, action: Action) -> None:
        """Call `action` soon. Only this method may be called from another thread."""


class Stopwatch:
    """Counts playing time, starting from `seconds`. Time that the computer sleeps is left out."""

    def __init__(self, scheduler: Scheduler, seconds: float) -> None:
        self._scheduler = scheduler
        self._seconds = seconds
        self._since: float | None = None  # The time of the last reading. None while stopped.

    def read(self) -> float:
        """Bring the count up to date, and return it in seconds."""
        if self._since is not None:
            now = self._scheduler.now()
            elapsed = now - self._since
            self._since = now
            if elapsed < _SLEEP_GAP:
                self._seconds += elapsed
            self._scheduler.call_later(PULSE, self.read)
        return self._seconds

    def set_running(self, running: bool) -> None:
        self.read()
        self._since = self._scheduler.now() if running else None
        if running:
            self._scheduler.call_later(PULSE, self.read)
        else:
            self._scheduler.cancel(self.read)
