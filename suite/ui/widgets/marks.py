"""Each seat's shape, which tells players apart without colour."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from suite.ui.style.look import Look


def draw_player_mark(
    painter: QPainter, seat: int, centre: QPointF, size: float, colour: QColor
) -> None:
    """A cross, a ring, a triangle or a square."""
    radius = size / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius, radius)
    pen = QPen(colour, 0.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if seat == 1:
        painter.drawEllipse(QPointF(), 0.85, 0.85)
    else:
        corners = {
            0: ((-0.75, -0.75), (0.75, 0.75), (0, 0), (0.75, -0.75), (-0.75, 0.75)),
            2: ((0, -0.8), (0.9, 0.75), (-0.9, 0.75), (0, -0.8)),
            3: ((-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75), (-0.75, -0.75)),
        }[seat]
        painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in corners]))
    painter.restore()


class PlayerMark(QWidget):
    def __init__(self, look: Look, seat: int) -> None:
        super().__init__()
        self._look = look
        self._seat = seat
        self.setFixedSize(QSize(22, 22))

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(self._look.theme.players[self._seat])
        with QPainter(self) as painter:
            draw_player_mark(painter, self._seat, QPointF(11, 11), 16, colour)
