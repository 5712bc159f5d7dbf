"""Qt's timers, as the Scheduler that a host is handed."""

import logging
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimerEvent, Signal

from suite.play.chores import Chores
from suite.play.clock import Action

_log = logging.getLogger(__name__)


class QtScheduler(QObject):
    """Runs actions on the window's thread. Each action has at most one timer."""

    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timers: dict[Action, int] = {}
        self._chores = Chores(self)  # So that a burst of messages cannot keep the window waiting.
        self._posted.connect(self._queue, Qt.ConnectionType.QueuedConnection)

    def now(self) -> float:
        return monotonic()

    def call_later(self, seconds: float, action: Action) -> None:
        self.cancel(action)
        self._timers[action] = self.startTimer(round(seconds * 1000))

    def cancel(self, action: Action) -> None:
        if action in self._timers:
            self.killTimer(self._timers.pop(action))

    def post(self, action: Action) -> None:
        """Run `action` soon on the window's thread. Any thread may call this."""
        try:
            self._posted.emit(action)
        except RuntimeError as error:
            _log.info("An action was dropped, because the window has closed: %s", error)

    def _queue(self, action: Action) -> None:
        self._chores.add_for_later(action)

    def timerEvent(self, event: QTimerEvent) -> None:
        for action in [each for each, timer in self._timers.items() if timer == event.timerId()]:
            self.cancel(action)
            action()
