"""The faces of the generated decks that are worked out, not drawn by hand: clocks and pies."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from suite.ui.style.theme import BLACK_INK, BLUE_INK, RED_INK, card_font

_FULL_TURN = 360
_QT_ANGLE = 16  # Qt counts in sixteenths of a degree.
_SLICE = "#f8922f"


def draw_clock(painter: QPainter, centre: QPointF, radius: float, time: str) -> None:
    """Draw a clock face that shows `time`, such as "3:15"."""
    hours, minutes = map(int, time.split(":"))

    def towards(share_of_turn: float, share_of_radius: float) -> QPointF:
        angle = radians(share_of_turn * _FULL_TURN)
        return centre + QPointF(sin(angle), -cos(angle)) * radius * share_of_radius

    def hand(share_of_turn: float, length: float, width: float, ink: str) -> None:
        painter.setPen(QPen(QColor(ink), radius * width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(centre, towards(share_of_turn, length))

    painter.setPen(QPen(QColor(BLACK_INK), radius * 0.05))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(centre, radius, radius)
    painter.setFont(card_font(round(radius * 0.24)))
    for hour in range(1, 13):
        box = QRectF(0, 0, radius, radius)
        box.moveCenter(towards(hour / 12, 0.79))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(hour))
    hand(minutes / 60, length=0.64, width=0.06, ink=BLUE_INK)
    hand((hours + minutes / 60) / 12, length=0.4, width=0.12, ink=RED_INK)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(BLACK_INK))
    painter.drawEllipse(centre, radius * 0.08, radius * 0.08)


def draw_pie(painter: QPainter, centre: QPointF, radius: float, fraction: str) -> None:
    """Draw a pie in equal slices, of which `fraction`, such as "3/4", are filled."""
    filled, slices = map(int, fraction.split("/"))
    box = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    span = _FULL_TURN * _QT_ANGLE / slices
    painter.setPen(QPen(QColor(BLACK_INK), radius * 0.05, j=Qt.PenJoinStyle.RoundJoin))
    for number in range(slices):
        painter.setBrush(QColor(_SLICE if number < filled else "white"))
        painter.drawPie(box, round(90 * _QT_ANGLE - number * span), -round(span))
