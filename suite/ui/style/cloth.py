"""Drawing the table's cloth: a colour lit by a lamp, with a texture made from noise."""

from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from suite.ui.style.theme import Theme

_LIGHT_SIZE = 96  # It is drawn small and enlarged, which looks the same as at full size.
_PLANK_HEIGHT = 128
# Each texture is layers of noise: cells across, cells down, and how dark it goes, out of 255.
_WEAVES = {
    "felt": ((192, 192, 30), (80, 80, 14), (24, 24, 5)),
    "linen": ((10, 128, 30), (128, 10, 30), (192, 192, 12)),
    "velvet": ((192, 192, 14),),
    "wood": ((3, 24, 40), (5, 140, 44), (14, 400, 34), (160, 512, 16)),
}


def weave(theme: Theme, size: QSize) -> QPixmap:
    """Return the theme's cloth, `size` device pixels large."""
    cloth = QPixmap(size)
    cloth.fill(QColor(theme.felt))
    if theme.weave:
        with QPainter(cloth) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(cloth.rect()), _lighting(theme))
            painter.drawTiledPixmap(cloth.rect(), _texture(theme))
    return cloth


def _lighting(theme: Theme) -> QImage:
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    lamp = QRadialGradient(QPointF(0.54, 0.44) * _LIGHT_SIZE, _LIGHT_SIZE * 0.78)
    lamp.setColorAt(0, QColor(theme.felt).lighter(108))
    lamp.setColorAt(0.35, QColor(theme.felt))
    lamp.setColorAt(1, QColor(theme.felt_edge))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), lamp)
        if theme.weave == "velvet":  # Crushed, so the light lies on it in patches.
            for cells, depth in ((7, 30), (16, 24), (40, 16)):
                _shade(painter, image.rect(), cells, cells, depth * _shade_strength(theme))
    return image


def _texture(theme: Theme) -> QPixmap:
    """Return a tile of shading that repeats without a seam."""
    tile = QPixmap(
        QSize(8 * _PLANK_HEIGHT, 4 * _PLANK_HEIGHT) if theme.weave == "wood" else QSize(192, 192)
    )
    tile.fill(Qt.GlobalColor.transparent)
    rect = tile.rect()
    with QPainter(tile) as painter:
        for across, down, depth in _WEAVES[theme.weave]:
            _shade(painter, rect, across, down, depth * _shade_strength(theme))
        if theme.weave == "wood":
            seam = QColor(0, 0, 0, round(90 * _shade_strength(theme)))
            for top in range(0, rect.height(), _PLANK_HEIGHT):
                painter.fillRect(0, top, rect.width(), 2, seam)
                painter.fillRect(0, top + 2, rect.width(), 1, QColor(255, 255, 255, 16))
    return tile


def _shade_strength(theme: Theme) -> float:
    """Return a factor for shading, which shows far more on a pale cloth."""
    return 0.4 if QColor(theme.felt).lightness() > 128 else 1


def _shade(painter: QPainter, rect: QRect, across: int, down: int, depth: float) -> None:
    """Darken `rect`, by at most `depth`, with smooth noise of `across` by `down` cells."""
    source = Random(across * down)  # Seeded, so that the cloth is always the same.
    scale_to_depth = bytes(round(n * depth / 255) for n in range(256))
    rows = [source.randbytes(across).translate(scale_to_depth) for _ in range(down)]
    # Add a border of cells from the opposite edges, so that tiles join smoothly.
    wrapped = b"".join(row[-1:] + row + row[:1] for row in (rows[-1], *rows, rows[0]))
    noise = QImage(wrapped, across + 2, down + 2, across + 2, QImage.Format.Format_Alpha8)
    cell_width, cell_height = rect.width() / across, rect.height() / down
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(
        QRectF(rect).adjusted(-cell_width, -cell_height, cell_width, cell_height),
        noise.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied),
    )
