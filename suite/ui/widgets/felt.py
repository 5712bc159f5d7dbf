"""The cloth that every page lies on."""

from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from suite.ui.style.look import Look
from suite.ui.style.theme import Theme

_VIGNETTE = 64  # Drawn this small and enlarged: a full-size gradient is slow and looks the same.
_GRAIN = 128


class Felt(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._look = look
        self._cloth = QPixmap()
        self._woven_for: tuple[Theme, QSize] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = self._look.theme, self.size() * self.devicePixelRatioF()
        if wanted != self._woven_for and (self._cloth.isNull() or not self._look.resizing):
            self._cloth, self._woven_for = _weave(*wanted), wanted
            self._cloth.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            if wanted == self._woven_for:
                painter.drawPixmap(0, 0, self._cloth)
            else:
                painter.drawPixmap(self.rect(), self._cloth)


def _weave(theme: Theme, size: QSize) -> QPixmap:
    small = QImage(_VIGNETTE, _VIGNETTE, QImage.Format.Format_RGB32)
    light = QRadialGradient(QPointF(_VIGNETTE * 0.54, _VIGNETTE * 0.46), _VIGNETTE * 0.8)
    light.setColorAt(0.15, QColor(theme.felt))
    light.setColorAt(1, QColor(theme.felt_edge))
    with QPainter(small) as painter:
        painter.fillRect(small.rect(), light)

    cloth = QPixmap(size)
    cloth.fill(QColor(theme.felt))
    if theme.felt != theme.felt_edge:
        with QPainter(cloth) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(cloth.rect()), small)
            painter.drawTiledPixmap(QRect(cloth.rect()), _grain())
    return cloth


def _grain() -> QPixmap:
    faint = bytes(level // 26 for level in range(256))
    specks = Random(0).randbytes(_GRAIN * _GRAIN).translate(faint)
    image = QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)
    return QPixmap.fromImage(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
