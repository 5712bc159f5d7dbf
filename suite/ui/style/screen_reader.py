"""Whether someone plays with a screen reader."""

import ctypes
import sys

from PySide6.QtCore import QObject, QSettings, QTimer, Signal
from PySide6.QtGui import QAccessible

from suite.base.deferred import deferred
from suite.ui.style.preferences import SYSTEM, Preferences

_SPI_GETSCREENREADER = 0x46
_CONNECTING_MS = 300, 2000  # Accessibility becomes active a moment after the program starts.

_processes = deferred("psutil:process_iter")


class ScreenReader(QObject):
    """Follows the user's choice, or else the system as it was at the last `check`."""

    changed = Signal()
    asked = Signal(str)  # The menu asks the game on show for "last_turn", "score" or "left".

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on = False
        self._is_running = False
        self._preferences = preferences
        preferences.changed.connect(self._decide)
        self._decide()

    def check(self) -> None:
        """Look for a screen reader. Many desktops keep accessibility active without one."""
        self._look_for_one()
        if not QAccessible.isActive():
            for delay in _CONNECTING_MS:
                QTimer.singleShot(delay, self, self._look_for_one)

    def _look_for_one(self) -> None:
        self._is_running = QAccessible.isActive() and is_running()
        self._decide()

    def _decide(self) -> None:
        choice = self._preferences.screen_reader
        is_on = self._is_running if choice == SYSTEM else choice == "on"
        if is_on != self.is_on:
            self.is_on = is_on
            self.changed.emit()


def is_running() -> bool:
    """Ask the system whether a screen reader runs."""
    if sys.platform == "win32":
        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)
    if sys.platform == "darwin":
        return bool(QSettings("apple.com", "universalaccess").value("voiceOverOnOffKey"))
    # The desktop's own flag stays off when Orca is started by hand.
    return any(process.info["name"] == "orca" for process in _processes(["name"]))
