"""The cloth that every page lies on."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from suite.ui.style.cloth import weave
from suite.ui.style.look import Look
from suite.ui.style.theme import Theme


class Felt(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._look = look
        self._cloth = QPixmap()
        self._woven_for: tuple[Theme, QSize] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = self._look.theme, self.size() * self.devicePixelRatioF()
        if wanted != self._woven_for and (self._cloth.isNull() or not self._look.resizing):
            self._cloth, self._woven_for = weave(*wanted), wanted
            self._cloth.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            if wanted == self._woven_for:
                painter.drawPixmap(0, 0, self._cloth)
            else:
                painter.drawPixmap(self.rect(), self._cloth)
