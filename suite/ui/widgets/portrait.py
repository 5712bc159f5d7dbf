"""A player's picture, on a disc of their colour."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from suite.ui.style import svg
from suite.ui.style.theme import PAPER, Theme


class Portrait(NamedTuple):
    drawing: str
    seat: int | None = None  # It gives the colour.

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        rim, margin = rect.width() * 0.08, rect.width() * 0.17
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            QPen(QColor(theme.border if self.seat is None else theme.players[self.seat]), rim)
        )
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(rect.center(), *[(rect.width() - rim) / 2] * 2)
        svg.draw(painter, self.drawing, rect.adjusted(margin, margin, -margin, -margin))
        painter.restore()

    def pixmap(self, side: int, ratio: float, theme: Theme) -> QPixmap:
        pixmap = svg.blank(QSize(side, side), ratio)
        with QPainter(pixmap) as painter:
            self.draw(painter, QRectF(0, 0, side, side), theme)
        return pixmap
