"""The cloth that every page lies on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from suite.ui.style.cloth import weave
from suite.ui.style.look import Look
from suite.ui.style.theme import Theme

StateT = TypeVar("StateT", bound=Hashable)


class Felt(QWidget):
    """The window's background. It caches the cloth, and stretches it during a resize."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._look = look
        self._cloth = QPixmap()
        self._cloth_key: tuple[Theme, QSize] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        theme = self._look.theme
        device_size = self.size() * self.devicePixelRatioF()
        is_stale = (theme, device_size) != self._cloth_key
        if is_stale and self._look.resizing and not self._cloth.isNull():
            painter.drawPixmap(self.rect(), self._cloth)
            return
        if is_stale:
            self._cloth = weave(theme, device_size)
            self._cloth.setDevicePixelRatio(self.devicePixelRatioF())
            self._cloth_key = theme, device_size
        painter.drawPixmap(0, 0, self._cloth)


class Backdrop(Generic[StateT]):
    """Caches a widget's background: the cloth behind it, and what `draw` adds for a state.

    The widget can then be opaque, so repainting it does not repaint the widgets under it.
    """

    def __init__(
        self, widget: QWidget, look: Look, draw: Callable[[QPainter, StateT], object]
    ) -> None:
        self._widget = widget
        self._look = look
        self._draw = draw
        self._pixmap = lru_cache(maxsize=3)(self._render)

    def paint(self, painter: QPainter, state: StateT) -> None:
        painter.drawPixmap(0, 0, self._pixmap(state, self._cache_key()))

    def _cache_key(self) -> Hashable:
        """Return everything but the state that the background depends on."""
        window = self._widget.window()
        return (
            self._widget.mapTo(window, QPoint()),
            self._widget.size(),
            window.size(),
            self._widget.devicePixelRatioF(),
            self._look.theme,
            self._look.text_size,
            self._look.resizing,
        )

    def _render(self, state: StateT, cache_key: Hashable) -> QPixmap:
        widget = self._widget
        ratio = widget.devicePixelRatioF()
        # Set here and not in __init__, because a style clears it when it polishes a button.
        widget.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        pixmap = QPixmap(widget.size() * ratio + QSize(1, 1))
        pixmap.setDevicePixelRatio(ratio)
        with QPainter(pixmap) as painter:
            if felt := widget.window().findChild(Felt):
                painter.translate(-widget.mapTo(felt, QPoint()))
                felt.draw(painter)
                painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, state)
        return pixmap
