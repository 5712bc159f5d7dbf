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
from suite.ui.style.screen_reader import ScreenReader
from suite.ui.style.theme import THEMES, Theme, on_cloth, palette, points, style_sheet

_SETTLE_MS = 120


class Look(QObject):
    """The theme, the cards and the motion that every widget draws with."""

    changed = Signal()
    settled = Signal()  # A resize has ended, or cached cards must be drawn again.

    def __init__(
        self, window: QWidget, preferences: Preferences, load_picture: Callable[[str], bytes]
    ) -> None:
        super().__init__(window)
        self.theme = THEMES["dark"]
        self.animated = True
        self.text_size = 100
        self.keep_pairs = self.card_numbers = False
        self.art = CardArt(load_picture)
        self.screen_reader = ScreenReader(preferences, self)
        self._has_sound = True
        self._window = window
        self._preferences = preferences
        self._resize_timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._resize_timer.timeout.connect(self.redraw_cards)
        self._style, self._accessibility = _system_hints(QApplication.instance())
        self._style.colorSchemeChanged.connect(self._apply_preferences)
        self._accessibility.contrastPreferenceChanged.connect(self._apply_preferences)
        self._accessibility.motionPreferenceChanged.connect(self._apply_preferences)
        preferences.changed.connect(self._apply_preferences)
        self._apply_preferences()

    @property
    def resizing(self) -> bool:
        return self._resize_timer.isActive()

    def duration(self, milliseconds: float) -> int:
        """Return how long an animation should last: 0 if motion is reduced."""
        return round(milliseconds) if self.animated else 0

    def stamp(
        self, painter: QPainter, rect: QRect, name: str, draw: Callable[[QPainter], object]
    ) -> None:
        """Paint what `draw` draws into `rect`, through a cache in which `name` identifies it."""
        ratio = painter.device().devicePixelRatioF()
        key = f"{name} {rect.width()} {rect.height()} {ratio} {self.theme.felt} {self.text_size}"
        if self.art.stretching:
            key += " rough"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = svg.blank(rect.size(), ratio)
            if pixmap.isNull():
                return
            with QPainter(pixmap) as cached:
                cached.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(cached)
            QPixmapCache.insert(key, pixmap)
        painter.drawPixmap(rect.topLeft(), pixmap)

    def redraw_cards(self) -> None:
        """Drop the cached cards: a resize has ended, the language changed or a picture came."""
        self.art.reset(self.art.style)
        self.settled.emit()

    def note_sound(self, works: bool) -> None:
        """While sound does not work, a card that has only a sound shows its name."""
        if works != self._has_sound:
            self._has_sound = works
            self._apply_preferences()

    def note_resize(self) -> None:
        """Stretch what is cached while the window is being dragged, and redraw once it rests."""
        self.art.stretching = True
        self._resize_timer.start()

    def _apply_preferences(self) -> None:
        """Follow the user's and the system's preferences. Emits `changed` if drawing differs."""
        chosen = self._preferences
        before = self._appearance()
        self.animated = self._wants_motion()
        colours = THEMES.get(chosen.theme) or THEMES[self._system_theme()]
        self._apply_text_size(chosen.text_size)
        self._apply_theme(on_cloth(colours, chosen.cloth))
        self.keep_pairs = chosen.keep_pairs
        self.card_numbers = chosen.card_numbers
        back = chosen.back if chosen.back in BACKS else BACKS[0]
        silent = chosen.muted or not self._has_sound
        cards = CardStyle(chosen.four_colour, chosen.large_index, back, silent)
        if self._appearance() != before or cards != self.art.style:
            self.art.reset(cards)
            self.changed.emit()

    def _appearance(self) -> tuple[object, ...]:
        return self.theme, self.text_size, self.keep_pairs, self.card_numbers

    def _wants_motion(self) -> bool:
        if self._preferences.motion in ("full", "reduced"):
            return self._preferences.motion == "full"
        return self._accessibility.motionPreference() != Qt.MotionPreference.ReducedMotion

    def _apply_text_size(self, text_size: int) -> None:
        if text_size != self.text_size:
            typeface = QApplication.font()
            typeface.setPointSizeF(points(text_size / self.text_size))
            QApplication.setFont(typeface)
            self.text_size = text_size

    def _apply_theme(self, theme: Theme) -> None:
        self.theme = theme
        sheet = style_sheet(theme)
        if sheet != self._window.styleSheet():
            QApplication.setPalette(palette(theme))
            self._window.setStyleSheet(sheet)

    def _system_theme(self) -> str:
        if self._accessibility.contrastPreference() == Qt.ContrastPreference.HighContrast:
            return "contrast"
        return "light" if self._style.colorScheme() == Qt.ColorScheme.Light else "dark"


@cache
def _system_hints(application: QObject) -> tuple[QStyleHints, QAccessibilityHints]:
    """Return the system's style and accessibility hints.

    They are cached, because PySide invalidates the second when the first is garbage-collected.
    """
    style = QApplication.styleHints()
    return style, style.accessibility()
