"""A QR code, drawn with whole pixels so that a camera reads it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

_QUIET_ZONE = 4  # Modules of white on each side, as the standard asks.


class QrCode(QLabel):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setFixedSize(QSize(side, side))
        self._image = QImage()

    def show_modules(self, rows: Sequence[Sequence[bool]]) -> None:
        size = len(rows) + 2 * _QUIET_ZONE
        self._image = QImage(size, size, QImage.Format.Format_RGB32)
        self._image.fill(Qt.GlobalColor.white)
        for y, row in enumerate(rows, _QUIET_ZONE):
            for x, is_dark in enumerate(row, _QUIET_ZONE):
                if is_dark:
                    self._image.setPixelColor(x, y, Qt.GlobalColor.black)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        ratio = self.devicePixelRatioF()
        pixels_per_module = int(self.width() * ratio) // self._image.width()
        enlarged = self._image.scaled(self._image.size() * pixels_per_module)
        enlarged.setDevicePixelRatio(ratio)
        margin = round((self.width() - enlarged.width() / ratio) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(self.rect(), 8, 8)
            painter.drawImage(margin, margin, enlarged)
