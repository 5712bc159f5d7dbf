"""How the table looks right now."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from suite.ui.style import svg
from suite.ui.style.card_art import CardArt
from suite.ui.style.card_painter import CardStyle
from suite.ui.style.theme import THEMES, Theme

_SETTLE_MS = 120


class Look(QObject):
    """The theme, the cards and the motion that every widget draws with."""

    changed = Signal()
    settled = Signal()

    def __init__(self, load_picture: Callable[[str], bytes], parent: QObject) -> None:
        super().__init__(parent)
        self.theme = THEMES["dark"]
        self.animated = True
        self.art = CardArt(load_picture)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._end_resize)

    @property
    def resizing(self) -> bool:
        return self._settle.isActive()

    def apply(self, theme: Theme, cards: CardStyle, animated: bool) -> None:
        self.animated = animated
        if (theme, cards) != (self.theme, self.art.style):
            self.theme = theme
            self.art.reset(cards)
            self.changed.emit()

    def duration(self, milliseconds: float) -> int:
        return round(milliseconds) if self.animated else 0

    def stamp(
        self, painter: QPainter, rect: QRect, name: str, draw: Callable[[QPainter], object]
    ) -> None:
        """Paint what `draw` draws in a space of this size, from a cache. `name` says what it is."""
        ratio = painter.device().devicePixelRatioF()
        key = f"{name} {rect.width()} {rect.height()} {ratio} {self.theme.felt}"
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

    def note_resize(self) -> None:
        """Stretch what is cached while the window is being dragged, and redraw once it rests."""
        self.art.stretching = True
        self._settle.start()

    def _end_resize(self) -> None:
        self.art.reset(self.art.style)
        self.settled.emit()
