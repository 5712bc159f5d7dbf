"""A player's picture, on a disc of their colour."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from suite.ui.style import svg
from suite.ui.style.theme import PAPER, Theme


class Portrait(NamedTuple):
    drawing: str  # The name of an SVG in `assets/`.
    seat: int | None = None  # Whose colour the rim has; None for a neutral one.

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        rim = rect.width() * 0.08
        margin = rect.width() * 0.17
        radius = (rect.width() - rim) / 2
        rim_colour = theme.border if self.seat is None else theme.players[self.seat]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(rim_colour), rim))
        painter.setBrush(QColor(PAPER))
        painter.drawEllipse(rect.center(), radius, radius)
        svg.draw(painter, self.drawing, rect.adjusted(margin, margin, -margin, -margin))
        painter.restore()

    def pixmap(self, side: int, ratio: float, theme: Theme) -> QPixmap:
        pixmap = svg.blank(QSize(side, side), ratio)
        with QPainter(pixmap) as painter:
            self.draw(painter, QRectF(0, 0, side, side), theme)
        return pixmap
