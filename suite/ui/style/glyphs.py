"""Lines from cached pieces. Qt fills large text as outlines, which is too slow for every step."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QTransform

from suite.ui.style.theme import card_font

_TALLEST = 1.25  # A long line is narrowed this much before it shrinks.


def draw(
    painter: QPainter, pieces: Sequence[str], box: QRectF, ink: str, align: float = 0.5
) -> None:
    """Digits or whole words, with capitals as tall as `box`, or smaller to fit its width."""
    cap, width = _cap_height(), sum(map(_advance, pieces))
    device, world = painter.deviceTransform(), painter.transform()
    space = device.mapRect(box)
    across = min(space.height() / cap, space.width() / width)
    down = min(space.height() / cap, across * _TALLEST)
    x = space.left() + (space.width() - width * across) * align
    baseline, scales = (
        round(space.center().y() + cap * down / 2),
        (round(across, 3), round(down, 3)),
    )
    painter.setTransform(device.inverted()[0] * world)
    for piece in pieces:
        left, top, image = _glyph(piece, ink, *scales)
        painter.drawImage(QPoint(round(x) + left, baseline + top), image)
        x += _advance(piece) * across
    painter.setTransform(world)


@cache
def _cap_height() -> float:
    return QFontMetricsF(card_font(100)).capHeight() or 70


@cache
def _advance(piece: str) -> float:
    return QFontMetricsF(card_font(100)).horizontalAdvance(piece) or 1


@lru_cache(maxsize=400)
def _glyph(piece: str, ink: str, across: float, down: float) -> tuple[int, int, QImage]:
    """The image, after its offset from the start of the baseline."""
    scaled = QTransform.fromScale(across, down)
    inked = scaled.mapRect(QFontMetricsF(card_font(100)).tightBoundingRect(piece))
    bounds = inked.toAlignedRect().adjusted(-2, -2, 2, 2)
    image = QImage(bounds.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-bounds.topLeft())
        painter.scale(across, down)
        painter.setFont(card_font(100))
        painter.setPen(QColor(ink))
        painter.drawText(0, 0, piece)
    return bounds.left(), bounds.top(), image
