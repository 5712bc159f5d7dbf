"""Keeps the window's look in step with the user's choices and the system's."""

from functools import cache

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessibilityHints, QStyleHints
from PySide6.QtWidgets import QApplication, QWidget

from suite.ui.style import theme
from suite.ui.style.card_painter import CardStyle
from suite.ui.style.look import Look
from suite.ui.style.preferences import Preferences


class Appearance(QObject):
    def __init__(self, window: QWidget, preferences: Preferences, look: Look) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._look = look
        self._style, self._access = _system_hints(QApplication.instance())
        self._style.colorSchemeChanged.connect(self.apply)
        self._access.contrastPreferenceChanged.connect(self.apply)
        self._access.motionPreferenceChanged.connect(self.apply)
        preferences.changed.connect(self.apply)
        self.apply()

    def apply(self) -> None:
        choices = self._preferences.current
        table = theme.THEMES.get(choices.theme) or theme.THEMES[self._system_theme()]
        reduced = self._access.motionPreference() == Qt.MotionPreference.ReducedMotion
        animated = {"full": True, "reduced": False}.get(choices.motion, not reduced)
        self._look.apply(table, CardStyle(choices.four_colour, choices.large_index), animated)
        sheet = theme.style_sheet(table)
        if sheet != self._window.styleSheet():
            QApplication.setPalette(theme.palette(table))
            self._window.setStyleSheet(sheet)

    def _system_theme(self) -> str:
        if self._access.contrastPreference() == Qt.ContrastPreference.HighContrast:
            return "contrast"
        return "light" if self._style.colorScheme() == Qt.ColorScheme.Light else "dark"


@cache
def _system_hints(application: QObject) -> tuple[QStyleHints, QAccessibilityHints]:
    """Kept for the application's life: PySide voids the second when the first is collected."""
    style = QApplication.styleHints()
    return style, style.accessibility()
