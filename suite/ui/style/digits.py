"""Numbers from cached digits. Qt fills large text as outlines, which is too slow for every step."""

from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from suite.ui.style.theme import card_font

_TALLEST = 1.25  # A long number is narrowed this much before it shrinks.
_OVERSHOOT = 0.1  # Round digits stand a little above and below a capital.


def draw(painter: QPainter, text: str, box: QRectF, ink: str, align: float = 0.5) -> None:
    """As tall as `box`, or smaller to fit its width."""
    cap, width = _cap_height(), sum(map(_advance, text))
    device = painter.deviceTransform()
    space = device.mapRect(box)
    across = min(space.height() / cap, space.width() / width)
    down = min(space.height() / cap, across * _TALLEST)
    x = space.left() + (space.width() - width * across) * align
    y = round(space.center().y() - cap * down * (0.5 + _OVERSHOOT))
    painter.save()
    painter.setTransform(device.inverted()[0], combine=True)
    for char in text:
        painter.drawImage(round(x), y, _digit(char, ink, round(across, 3), round(down, 3)))
        x += _advance(char) * across
    painter.restore()


@cache
def _cap_height() -> float:
    return QFontMetricsF(card_font(100)).capHeight() or 70


@cache
def _advance(char: str) -> float:
    return QFontMetricsF(card_font(100)).horizontalAdvance(char) or 1


@lru_cache(maxsize=400)
def _digit(char: str, ink: str, across: float, down: float) -> QImage:
    size = ceil(_advance(char) * across) + 1, ceil(_cap_height() * down * (1 + 2 * _OVERSHOOT)) + 1
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(across, down)
        painter.setFont(card_font(100))
        painter.setPen(QColor(ink))
        painter.drawText(QPointF(0, _cap_height() * (1 + _OVERSHOOT)), char)
    return image
