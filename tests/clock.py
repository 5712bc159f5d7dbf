from queue import Empty, SimpleQueue
from time import monotonic

from suite.play.clock import PULSE


class Clock:
    """A Scheduler whose time moves only when a test says so."""

    def __init__(self):
        self.time = 0.0
        self.due = {}
        self.posted = SimpleQueue()

    def now(self):
        return self.time

    def call_later(self, seconds, action):
        self.due[action] = self.time + seconds

    def cancel(self, action):
        self.due.pop(action, None)

    def post(self, action):
        self.posted.put(action)

    def pump(self, done, seconds=15, step=0.01):
        """Let other threads work until `done`. Our time keeps pace, or by `step` runs ahead."""
        give_up = monotonic() + seconds
        while not done():
            assert monotonic() < give_up, "it never happened"
            try:
                self.posted.get(timeout=0.01)()
            except Empty:
                self.advance(step)

    def settle(self):
        """Run all that has been posted, and all that this posts, with no time passing."""
        while not self.posted.empty():
            self.posted.get()()

    def advance(self, seconds):
        end = self.time + seconds
        while self.due and min(self.due.values()) <= end:
            self._call_next()
        self.time = end

    def sleep(self, seconds):
        """Time passes and nothing runs, as in a suspended computer."""
        self.time += seconds
        self.advance(0)

    def run_until(self, done):
        give_up = self.time + 500 * PULSE
        while not done():
            assert self.due and self.time < give_up, "it never happened"
            self._call_next()

    def _call_next(self):
        action = min(self.due, key=self.due.get)
        self.time = max(self.time, self.due.pop(action))
        action()
        self.settle()
