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

    def cancel(self) -> None:
        self._waiting.clear()
        self._scheduler.cancel(self._work)

    def _work(self) -> None:
        break_at = self._scheduler.now() + _AT_A_STRETCH
        while self._waiting and self._scheduler.now() < break_at:
            self._waiting.popleft()()
        if self._waiting:
            self._scheduler.call_later(0, self._work)
