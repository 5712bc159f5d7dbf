"""Text for the back of a room."""

from bisect import bisect_left

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from suite.ui.style.theme import font
from suite.ui.widgets.controls import Label

_LETTER_SHARE = 0.72  # A font's size, over the height of its line.
_WIDTH_SHARE = 0.96  # A line's width is not quite in proportion to its font's size.
_LARGEST_WRAPPED = 0.4  # A font's size, over the height of all its lines.


def draw_fitted(painter: QPainter, rect: QRectF, text: str, bold: bool = True) -> None:
    """Draw one centred line, as large as `rect` allows."""
    typeface = font(bold=bold)
    pixels = max(1, int(rect.height() * _LETTER_SHARE))
    typeface.setPixelSize(pixels)
    painter.setFont(typeface)
    needed = painter.fontMetrics().horizontalAdvance(text)
    if needed > rect.width():
        typeface.setPixelSize(max(1, int(pixels * _WIDTH_SHARE * rect.width() / needed)))
        painter.setFont(typeface)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


def draw_wrapped(painter: QPainter, rect: QRectF, text: str) -> None:
    """Draw centred lines, as large as `rect` allows."""
    typeface, flags = font(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap

    def overflows(pixels: int) -> bool:
        typeface.setPixelSize(pixels)
        needed = QFontMetricsF(typeface).boundingRect(rect, flags, text)
        return needed.width() > rect.width() or needed.height() > rect.height()

    sizes = range(1, int(rect.height() * _LARGEST_WRAPPED))
    typeface.setPixelSize(max(1, bisect_left(sizes, True, key=overflows)))
    painter.setFont(typeface)
    painter.drawText(rect, flags, text)


class PosterLabel(Label):
    """One line that is as large as the room that it is given, whatever its text."""

    def __init__(self, text: str = "", bold: bool = True) -> None:
        super().__init__(text)
        self._bold = bold
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_fitted(painter, QRectF(self.rect()), self.text(), self._bold)


class PosterText(PosterLabel):
    """Several lines that are as large as the room that they are given."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_wrapped(painter, QRectF(self.rect()), self.text())
