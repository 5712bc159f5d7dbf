"""Keeps the window's look in step with the user's choices and the system's."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from suite.ui import theme
from suite.ui.preferences import Preferences
from suite.ui.widgets.card_painter import CardStyle
from suite.ui.widgets.look import Look


class Appearance(QObject):
    def __init__(self, window: QWidget, preferences: Preferences, look: Look) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._look = look
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self.apply)
        hints.accessibility().contrastPreferenceChanged.connect(self.apply)
        hints.accessibility().motionPreferenceChanged.connect(self.apply)
        preferences.changed.connect(self.apply)
        self.apply()

    def apply(self) -> None:
        choices = self._preferences.current
        table = theme.THEMES.get(choices.theme) or theme.THEMES[_system_theme()]
        animated = {"full": True, "reduced": False}.get(choices.motion, _system_allows_motion())
        self._look.apply(table, CardStyle(choices.four_colour, choices.large_index), animated)
        sheet = theme.style_sheet(table)
        if sheet != self._window.styleSheet():
            QApplication.setPalette(theme.palette(table))
            self._window.setStyleSheet(sheet)


def _system_theme() -> str:
    hints = QApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return "contrast"
    return "light" if hints.colorScheme() == Qt.ColorScheme.Light else "dark"


def _system_allows_motion() -> bool:
    preference = QApplication.styleHints().accessibility().motionPreference()
    return preference != Qt.MotionPreference.ReducedMotion
