"""Doing many small tasks a few at a time, so that the window can paint between them."""

from collections import deque
from collections.abc import Iterable

from suite.play.clock import Action, Scheduler

_AT_A_STRETCH = 0.02  # Seconds.


class Chores:
    """Runs tasks in order. It starts at once, and takes a break whenever they take too long."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._waiting: deque[Action] = deque()

    def add(self, tasks: Iterable[Action]) -> None:
        self._waiting.extend(tasks)
        self._work()

    def add_for_later(self, task: Action) -> None:
        """Add a task, and start on it only once the window has had its turn."""
        if not self._waiting:
            self._scheduler.call_later(0, self._work)
        self._waiting.append(task)

    def cancel(self) -> None:
        self._waiting.clear()
        self._scheduler.cancel(self._work)

    def _work(self) -> None:
        break_at = self._scheduler.now() + _AT_A_STRETCH
        try:
            while self._waiting and self._scheduler.now() < break_at:
                self._waiting.popleft()()
        finally:  # A task that fails must not hold up the others.
            if self._waiting:
                self._scheduler.call_later(0, self._work)
