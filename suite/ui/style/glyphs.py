"""Drawing large text from cached images. Qt fills it as outlines, too slowly for playback."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QTransform

from suite.ui.style.theme import card_font

_MAX_NARROWING = 1.25  # A long line is narrowed by up to this factor before it gets less tall.
_FONT_PIXELS = 100  # Text is measured at this size, and then scaled.


def draw(
    painter: QPainter, pieces: Sequence[str], box: QRectF, ink: str, align: float = 0.5
) -> None:
    """Draw a line with capitals as tall as `box`, or smaller if it would be too wide.

    Each of `pieces`, a digit or a whole word, is cached. `align` is 0 for left and 1 for right.
    """
    cap_height = _cap_height()
    width = sum(map(_advance, pieces))
    to_device = painter.deviceTransform()
    original = painter.transform()
    space = to_device.mapRect(box)
    x_scale = min(space.height() / cap_height, space.width() / width)
    y_scale = min(space.height() / cap_height, x_scale * _MAX_NARROWING)
    x = space.left() + (space.width() - width * x_scale) * align
    baseline = round(space.center().y() + cap_height * y_scale / 2)
    from_device, _ = to_device.inverted()
    painter.setTransform(from_device * original)  # Draw in device pixels, to keep images sharp.
    for piece in pieces:
        left, top, image = _glyph(piece, ink, round(x_scale, 3), round(y_scale, 3))
        painter.drawImage(QPoint(round(x) + left, baseline + top), image)
        x += _advance(piece) * x_scale
    painter.setTransform(original)


@cache
def _cap_height() -> float:
    return QFontMetricsF(card_font(_FONT_PIXELS)).capHeight() or 70


@cache
def _advance(piece: str) -> float:
    return QFontMetricsF(card_font(_FONT_PIXELS)).horizontalAdvance(piece) or 1


@lru_cache(maxsize=400)
def _glyph(piece: str, ink: str, x_scale: float, y_scale: float) -> tuple[int, int, QImage]:
    """Render `piece`. Returns its x and y offsets from the start of the baseline, and its image."""
    scaled = QTransform.fromScale(x_scale, y_scale)
    inked = scaled.mapRect(QFontMetricsF(card_font(_FONT_PIXELS)).tightBoundingRect(piece))
    bounds = inked.toAlignedRect().adjusted(-2, -2, 2, 2)
    image = QImage(bounds.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-bounds.topLeft())
        painter.scale(x_scale, y_scale)
        painter.setFont(card_font(_FONT_PIXELS))
        painter.setPen(QColor(ink))
        painter.drawText(0, 0, piece)
    return bounds.left(), bounds.top(), image
