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
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._look = look
        self._cloth = QPixmap()
        self._woven_for: tuple[Theme, QSize] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        wanted = self._look.theme, self.size() * self.devicePixelRatioF()
        if wanted != self._woven_for and (self._cloth.isNull() or not self._look.resizing):
            self._cloth, self._woven_for = weave(*wanted), wanted
            self._cloth.setDevicePixelRatio(self.devicePixelRatioF())
        if wanted == self._woven_for:
            painter.drawPixmap(0, 0, self._cloth)
        else:
            painter.drawPixmap(self.rect(), self._cloth)


class Backdrop(Generic[StateT]):
    """The cloth behind a widget, with what `draw` lays on it in each state, as one pixmap.

    It makes the widget opaque, so one that changes at every step repaints nothing under it.
    """

    def __init__(
        self, widget: QWidget, look: Look, draw: Callable[[QPainter, StateT], object]
    ) -> None:
        self._widget, self._look, self._draw = widget, look, draw
        self._pixmap = lru_cache(maxsize=3)(self._render)

    def paint(self, painter: QPainter, state: StateT) -> None:
        widget, look, window = self._widget, self._look, self._widget.window()
        place = widget.mapTo(window, QPoint()), widget.size(), window.size()
        setting = *place, widget.devicePixelRatioF(), look.theme, look.text_size, look.resizing
        painter.drawPixmap(0, 0, self._pixmap(state, setting))

    def _render(self, state: StateT, setting: Hashable) -> QPixmap:
        widget, ratio = self._widget, self._widget.devicePixelRatioF()
        # Not sooner: a style clears this as it polishes a button.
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
