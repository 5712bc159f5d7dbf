"""The drawings in `assets/`."""

from functools import cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from suite.base.resources import ASSETS


@cache
def _renderer(name: str, ink: str) -> QSvgRenderer:
    source = (ASSETS / f"{name}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", ink.encode()))


def draw(painter: QPainter, name: str, rect: QRectF, ink: str = "black") -> None:
    """Draw `assets/<name>.svg` into `rect`, with `ink` as its currentColor."""
    _renderer(name, ink).render(painter, rect)


def rasterised(source: bytes, side: int) -> bytes:
    """Convert an SVG to a PNG that fits a square, or to b"" if it is invalid. Thread-safe."""
    renderer = QSvgRenderer(QByteArray(source))
    size = renderer.defaultSize().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    if not renderer.isValid() or size.isEmpty():
        return b""
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def blank(size: QSize, ratio: float) -> QPixmap:
    """Return a transparent pixmap that is sharp at this device pixel ratio."""
    result = QPixmap(size * ratio)
    result.setDevicePixelRatio(ratio)
    result.fill(Qt.GlobalColor.transparent)
    return result


@cache
def pixmap(name: str, size: QSize, ratio: float, ink: str = "black") -> QPixmap:
    """Return a drawing as a pixmap. Use it only for fixed sizes, because each is kept for good.

    Returning the same pixmap also keeps Qt from caching a copy of every new one that it shows.
    """
    result = blank(size, ratio)
    with QPainter(result) as painter:
        draw(painter, name, QRectF(0, 0, size.width(), size.height()), ink)
    return result
