"""How things are drawn right now, from the user's preferences and the system's."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessibilityHints, QPainter, QPixmap, QPixmapCache, QStyleHints
from PySide6.QtWidgets import QApplication, QWidget

from suite.ui.style import svg
from suite.ui.style.card_art import CardArt
from suite.ui.style.card_painter import BACKS, CardStyle
from suite.ui.style.preferences import Preferences
from suite.ui.style.theme import THEMES, on_cloth, palette, points, style_sheet

_SETTLE_MS = 120


class Look(QObject):
    """The theme, the cards and the motion that every widget draws with."""

    changed = Signal()
    settled = Signal()

    def __init__(
        self, window: QWidget, preferences: Preferences, load_picture: Callable[[str], bytes]
    ) -> None:
        super().__init__(window)
        self.theme = THEMES["dark"]
        self.animated = True
        self.text_size = 100
        self.keep_pairs = self.grid_labels = False
        self.art = CardArt(load_picture)
        self._window = window
        self._preferences = preferences
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.redraw_cards)
        self._style, self._access = _system_hints(QApplication.instance())
        self._style.colorSchemeChanged.connect(self._follow)
        self._access.contrastPreferenceChanged.connect(self._follow)
        self._access.motionPreferenceChanged.connect(self._follow)
        preferences.changed.connect(self._follow)
        self._follow()

    @property
    def resizing(self) -> bool:
        return self._settle.isActive()

    def duration(self, milliseconds: float) -> int:
        return round(milliseconds) if self.animated else 0

    def stamp(
        self, painter: QPainter, rect: QRect, name: str, draw: Callable[[QPainter], object]
    ) -> None:
        """Paint what `draw` draws in a space of this size, from a cache. `name` says what it is."""
        ratio = painter.device().devicePixelRatioF()
        key = f"{name} {rect.width()} {rect.height()} {ratio} {self.theme.felt} {self.text_size}"
        key += " rough" * self.art.stretching
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = svg.blank(rect.size(), ratio)
            if pixmap.isNull():
                return
            with QPainter(pixmap) as fresh:
                fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(fresh)
            QPixmapCache.insert(key, pixmap)
        painter.drawPixmap(rect.topLeft(), pixmap)

    def redraw_cards(self) -> None:
        """Their size has settled, their language has changed, or a missing picture has come."""
        self.art.reset(self.art.style)
        self.settled.emit()

    def note_resize(self) -> None:
        """Stretch what is cached while the window is being dragged, and redraw once it rests."""
        self.art.stretching = True
        self._settle.start()

    def _follow(self) -> None:
        chosen = self._preferences
        reduced = self._access.motionPreference() == Qt.MotionPreference.ReducedMotion
        self.animated = {"full": True, "reduced": False}.get(chosen.motion, not reduced)
        theme = on_cloth(THEMES.get(chosen.theme) or THEMES[self._system_theme()], chosen.cloth)
        back = chosen.back if chosen.back in BACKS else BACKS[0]
        cards = CardStyle(chosen.four_colour, chosen.large_index, back)
        before = self.theme, self.art.style, self.text_size, self.keep_pairs, self.grid_labels
        if chosen.text_size != self.text_size:
            typeface = QApplication.font()
            typeface.setPointSizeF(points(chosen.text_size / self.text_size))
            QApplication.setFont(typeface)
        self.theme, self.text_size = theme, chosen.text_size
        self.keep_pairs, self.grid_labels = chosen.keep_pairs, chosen.grid_labels
        if (sheet := style_sheet(theme)) != self._window.styleSheet():
            QApplication.setPalette(palette(theme))
            self._window.setStyleSheet(sheet)
        if before != (theme, cards, self.text_size, self.keep_pairs, self.grid_labels):
            self.art.reset(cards)
            self.changed.emit()

    def _system_theme(self) -> str:
        if self._access.contrastPreference() == Qt.ContrastPreference.HighContrast:
            return "contrast"
        return "light" if self._style.colorScheme() == Qt.ColorScheme.Light else "dark"


@cache
def _system_hints(application: QObject) -> tuple[QStyleHints, QAccessibilityHints]:
    """Kept for the application's life: PySide voids the second when the first is collected."""
    style = QApplication.styleHints()
    return style, style.accessibility()
