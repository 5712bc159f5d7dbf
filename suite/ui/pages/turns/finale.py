"""The moment between the last move and the result."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import (
    QEasingCurve,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import GOLD, PAPER, faded, font
from suite.ui.widgets.portrait import Portrait

SECONDS = 2.2

_RAYS = 14
_CONFETTI = 110
_SWELL = 0.2  # The part of the time in which the picture grows.


class Finale(QWidget):
    """Clear until it begins. It takes keys, and leaves clicks to its parent."""

    skipped = Signal()

    def __init__(
        self, parent: QWidget, look: Look, headline: str, winners: Sequence[Portrait], festive: bool
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName(headline)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._look = look
        self._winners = winners
        self._colours = [look.theme.players[winner.seat or 0] for winner in winners]
        self._picture = self._behind = self._settled = QPixmap()
        self._ribbon = QRectF()
        source = Random(1)
        self._confetti = [[source.random() for _ in range(4)] for _ in range(_CONFETTI * festive)]
        self._time = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=int(SECONDS * 1000)
        )
        self._time.valueChanged.connect(self._advance)

    @property
    def begun(self) -> bool:
        return not self._picture.isNull()

    def begin(self) -> None:
        """From here on it covers the table with a picture of it, which is far quicker to paint."""
        self._behind = self.window().grab(QRect(self.mapTo(self.window(), QPoint()), self.size()))
        self._picture = self._draw_picture(min(self.width(), self.height()))
        self._settled = self._behind.copy()
        with QPainter(self._settled) as painter:
            self._paint_picture(painter, 1)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if self._look.animated:
            self._time.start()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():  # The key that made the last move may still be down.
            self.skipped.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.begun:
            self.skipped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.begun:
            return
        time = self._time.currentValue() if self._look.animated else 0.45
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._behind if time < _SWELL else self._settled)
            if time < _SWELL:
                swell = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(time / _SWELL)
                self._paint_picture(painter, swell)
            self._paint_confetti(painter, time)

    def _paint_picture(self, painter: QPainter, scale: float) -> None:
        place = QRectF(QPointF(), self._picture.deviceIndependentSize() * scale)
        place.moveCenter(QRectF(self.rect()).center())
        painter.drawPixmap(place.toRect(), self._picture)

    def _advance(self) -> None:
        self.update()

    def _paint_confetti(self, painter: QPainter, time: float) -> None:
        """Each piece is thrown from the middle, slows down, and falls."""
        colours = [QColor(name) for name in (*self._colours * 3, PAPER, GOLD)]
        size, flown = min(self.width(), self.height()) / 42, 1 - (1 - time) ** 4
        for index, (angle, speed, spin, fall) in enumerate(self._confetti):
            reach = (0.25 + 0.4 * speed) * flown
            x = 0.5 + cos(angle * tau) * reach * 0.85
            y = 0.45 + sin(angle * tau) * reach + (0.15 + 0.35 * fall) * time**2
            if self._ribbon.contains(place := QPointF(x * self.width(), y * self.height())):
                continue  # It passes behind the words.
            painter.translate(place)
            painter.rotate(360 * spin * (1 + 2 * time))
            piece = QRectF(0, 0, size, size * 0.6 * cos(tau * (fall + 3 * time)))
            painter.fillRect(piece, colours[index % len(colours)])
            painter.resetTransform()

    def _draw_picture(self, side: int) -> QPixmap:
        """The winners in a sunburst, over a ribbon with the headline."""
        theme, picture = self._look.theme, svg.blank(QSize(side, side), self.devicePixelRatioF())
        centre = QPointF(side / 2, side * 0.46)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for ray in range(2 * _RAYS):
                colour = self._colours[ray // 2 % len(self._colours)]
                glow = QRadialGradient(centre, side * 0.46)
                glow.setColorAt(0.35, faded(colour, 0.9 if ray % 2 else 0.45))
                glow.setColorAt(1, faded(colour, 0))
                edges = (tau * (ray + end) / (2 * _RAYS) for end in (0, 1))
                painter.setBrush(glow)
                painter.drawPolygon(
                    QPolygonF([centre, *(centre + QPointF(cos(a), sin(a)) * side for a in edges)])
                )
            face = side * min(0.4, 0.85 / len(self._winners))
            for index, winner in enumerate(self._winners):
                left = centre.x() + (index - len(self._winners) / 2) * face
                winner.draw(painter, QRectF(left, centre.y() - face / 2, face, face), theme)

            typeface = font(bold=True)
            typeface.setPixelSize(
                max(1, side // 13 if len(self.accessibleName()) < 22 else side // 19)
            )
            painter.setFont(typeface)
            metrics = painter.fontMetrics()
            text = metrics.elidedText(
                self.accessibleName(), Qt.TextElideMode.ElideMiddle, int(side * 0.9)
            )
            ribbon = QRectF(0, 0, metrics.horizontalAdvance(text) + side * 0.09, side * 0.13)
            ribbon.moveCenter(QPointF(centre.x(), side * 0.75))
            self._ribbon = ribbon.translated((self.width() - side) / 2, (self.height() - side) / 2)
            painter.setBrush(QColor(self._colours[0]))
            painter.drawRoundedRect(ribbon, ribbon.height() / 2, ribbon.height() / 2)
            painter.setPen(QColor(theme.on_accent))
            painter.drawText(ribbon, Qt.AlignmentFlag.AlignCenter, text)
        return picture
