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
    _renderer(name, ink).render(painter, rect)


def rasterised(source: bytes, side: int) -> bytes:
    """Someone's SVG as a PNG that fits a square; empty if it is none. Any thread may call it."""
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
    """A clear pixmap that is sharp on a screen with this device pixel ratio."""
    result = QPixmap(size * ratio)
    result.setDevicePixelRatio(ratio)
    result.fill(Qt.GlobalColor.transparent)
    return result


@cache
def pixmap(name: str, size: QSize, ratio: float, ink: str = "black") -> QPixmap:
    """A drawing at one of the few fixed sizes. Qt caches a copy of each new one that it shows."""
    result = blank(size, ratio)
    with QPainter(result) as painter:
        draw(painter, name, QRectF(0, 0, size.width(), size.height()), ink)
    return result
