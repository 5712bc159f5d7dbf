"""The highlight of a scan and the ring of a dwell, drawn over whatever is in front."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from suite.ui.style.theme import GAP, HEADING, POINTER, RADIUS, font
from suite.ui.widgets.controls import discard

# Black or white stands out on any ground, also for someone who cannot tell the colour.
_BANDS = (("black", 13), ("white", 9), (POINTER, 5))
_EDGE = 7  # Half of the widest band.
_OUTSET = 9
_SMALLEST_RING, _LARGEST_RING = 48, 110
_TOP, _FULL_TURN = 90 * 16, 360 * 16  # Qt counts sixteenths of a degree.


class Mark(QWidget):
    """A frame, with a word on it if there is a `caption`, or a ring if there is `progress`."""

    def __init__(self, surface: QWidget) -> None:
        super().__init__(surface)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.caption = ""
        self.progress: float | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.progress is not None:
                _paint_ring(painter, rect, self.progress)
                return
            for colour, width in _BANDS:
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(rect, RADIUS, RADIUS)
            if self.caption:
                _paint_caption(painter, rect, self.caption)


class Marker:
    """Keeps one mark on the surface in front. Rectangles are on the screen."""

    def __init__(self) -> None:
        self._mark: Mark | None = None

    def frame(self, surface: QWidget, around: QRect, caption: str) -> None:
        self._show(surface, around.adjusted(-_OUTSET, -_OUTSET, _OUTSET, _OUTSET), caption, None)

    def ring(self, surface: QWidget, on: QRect, progress: float) -> None:
        """Draw the ring in the middle of its target, where it draws the gaze away from the edge."""
        side = max(_SMALLEST_RING, min(on.width() * 2 // 3, on.height() * 2 // 3, _LARGEST_RING))
        place = QRect(0, 0, side, side)
        place.moveCenter(on.center())
        self._show(surface, place, "", progress)

    def clear(self) -> None:
        if self._mark and isValid(self._mark):  # A dialog takes its mark with it.
            discard(self._mark)
        self._mark = None

    def _show(self, surface: QWidget, place: QRect, caption: str, progress: float | None) -> None:
        if not (self._mark and isValid(self._mark) and self._mark.parentWidget() is surface):
            self.clear()
            self._mark = Mark(surface)
            self._mark.show()
        mark = self._mark
        place = QRect(surface.mapFromGlobal(place.topLeft()), place.size())
        if progress is None:
            place &= surface.rect()
        if (place, caption, progress) != (mark.geometry(), mark.caption, mark.progress):
            mark.caption, mark.progress = caption, progress
            mark.setGeometry(place)
            mark.raise_()
            mark.update()


def _paint_ring(painter: QPainter, rect: QRectF, progress: float) -> None:
    for colour, width in (("white", 13), ("black", 10)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawEllipse(rect)
    painter.setPen(QPen(QColor(POINTER), 8, c=Qt.PenCapStyle.FlatCap))
    painter.drawArc(rect, _TOP, -round(_FULL_TURN * progress))


def _paint_caption(painter: QPainter, rect: QRectF, caption: str) -> None:
    painter.setFont(font(HEADING, bold=True))
    plate = QRectF(painter.fontMetrics().boundingRect(caption)).adjusted(
        -2 * GAP, -GAP, 2 * GAP, GAP
    )
    plate.moveCenter(rect.center())
    painter.setPen(QPen(QColor("white"), 2))
    painter.setBrush(QColor("black"))
    painter.drawRoundedRect(plate, RADIUS, RADIUS)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, caption)
