"""Weaving the cloth: a colour under a lamp, with a texture made from noise."""

from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from suite.ui.style.theme import Theme

_LAMP = 96  # The light is drawn this small and enlarged: a full-size gradient looks the same.
_PLANK = 128
# Each texture is layers of noise: cells across, cells down, and how dark it goes, out of 255.
_WEAVES = {
    "felt": ((192, 192, 30), (80, 80, 14), (24, 24, 5)),
    "linen": ((10, 128, 30), (128, 10, 30), (192, 192, 12)),
    "velvet": ((192, 192, 14),),
    "wood": ((3, 24, 40), (5, 140, 44), (14, 400, 34), (160, 512, 16)),
}


def weave(theme: Theme, size: QSize) -> QPixmap:
    cloth = QPixmap(size)
    cloth.fill(QColor(theme.felt))
    if theme.weave:
        with QPainter(cloth) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(cloth.rect()), _lit(theme))
            painter.drawTiledPixmap(cloth.rect(), _texture(theme))
    return cloth


def _lit(theme: Theme) -> QImage:
    image = QImage(_LAMP, _LAMP, QImage.Format.Format_RGB32)
    lamp = QRadialGradient(QPointF(0.54, 0.44) * _LAMP, _LAMP * 0.78)
    lamp.setColorAt(0, QColor(theme.felt).lighter(108))
    lamp.setColorAt(0.35, QColor(theme.felt))
    lamp.setColorAt(1, QColor(theme.felt_edge))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), lamp)
        if theme.weave == "velvet":  # Crushed, so the light lies on it in patches.
            for cells, depth in ((7, 30), (16, 24), (40, 16)):
                _shade(painter, image.rect(), cells, cells, depth * _depth(theme))
    return image


def _texture(theme: Theme) -> QPixmap:
    """A tile of shade that joins up with itself."""
    tile = QPixmap(QSize(8 * _PLANK, 4 * _PLANK) if theme.weave == "wood" else QSize(192, 192))
    tile.fill(Qt.GlobalColor.transparent)
    rect = tile.rect()
    with QPainter(tile) as painter:
        for across, down, depth in _WEAVES[theme.weave]:
            _shade(painter, rect, across, down, depth * _depth(theme))
        if theme.weave == "wood":
            for top in range(0, rect.height(), _PLANK):
                painter.fillRect(
                    0, top, rect.width(), 2, QColor(0, 0, 0, round(90 * _depth(theme)))
                )
                painter.fillRect(0, top + 2, rect.width(), 1, QColor(255, 255, 255, 16))
    return tile


def _depth(theme: Theme) -> float:
    """Shade shows far more on a pale cloth."""
    return 0.4 if QColor(theme.felt).lightness() > 128 else 1


def _shade(painter: QPainter, rect: QRect, across: int, down: int, depth: float) -> None:
    """Darken `rect` with smooth noise of this many cells, whose opposite edges agree."""
    source, fainter = Random(across * down), bytes(round(n * depth / 255) for n in range(256))
    rows = [source.randbytes(across).translate(fainter) for _ in range(down)]
    wrapped = b"".join(row[-1:] + row + row[:1] for row in (rows[-1], *rows, rows[0]))
    noise = QImage(wrapped, across + 2, down + 2, across + 2, QImage.Format.Format_Alpha8)
    wide, tall = rect.width() / across, rect.height() / down
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(
        QRectF(rect).adjusted(-wide, -tall, wide, tall),
        noise.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied),
    )
