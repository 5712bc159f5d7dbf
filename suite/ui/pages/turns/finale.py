"""The celebration between the last move and the result."""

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
_GROWING = 0.2  # The part of the time in which the picture grows.
_STILL_FRAME = 0.45  # The moment of the animation that is shown if motion is reduced.
_LONG_HEADLINE = 22  # Letters. From this length on, the type is smaller.


def _make_confetti() -> list[tuple[float, float, float, float]]:
    """Return each piece's angle, speed, spin and fall, all from 0 to 1."""
    random = Random(1).random
    return [(random(), random(), random(), random()) for _ in range(_CONFETTI)]


class Finale(QWidget):
    """An overlay that shows the winners, with confetti if `festive`.

    It is transparent until `begin`. A key skips it; clicks go to its parent.
    """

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
        self._picture = self._table = self._table_with_picture = QPixmap()
        self._ribbon = QRectF()
        self._confetti = _make_confetti() if festive else []
        self._animation = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=int(SECONDS * 1000)
        )
        self._animation.valueChanged.connect(self._repaint)

    @property
    def begun(self) -> bool:
        return not self._picture.isNull()

    def begin(self) -> None:
        """Start, over a snapshot of the table, which is far quicker to paint than the table."""
        self._table = self.window().grab(QRect(self.mapTo(self.window(), QPoint()), self.size()))
        self._picture = self._draw_picture(min(self.width(), self.height()))
        self._table_with_picture = self._table.copy()
        with QPainter(self._table_with_picture) as painter:
            self._paint_picture(painter, 1)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if self._look.animated:
            self._animation.start()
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
        time = self._animation.currentValue() if self._look.animated else _STILL_FRAME
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._table if time < _GROWING else self._table_with_picture)
            if time < _GROWING:
                scale = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(time / _GROWING)
                self._paint_picture(painter, scale)
            self._paint_confetti(painter, time)

    def _paint_picture(self, painter: QPainter, scale: float) -> None:
        place = QRectF(QPointF(), self._picture.deviceIndependentSize() * scale)
        place.moveCenter(QRectF(self.rect()).center())
        painter.drawPixmap(place.toRect(), self._picture)

    def _repaint(self) -> None:
        self.update()

    def _paint_confetti(self, painter: QPainter, time: float) -> None:
        """Draw the confetti at `time`: thrown from the middle, it slows down and falls."""
        colours = [QColor(name) for name in (*self._colours * 3, PAPER, GOLD)]
        size = min(self.width(), self.height()) / 42
        flown = 1 - (1 - time) ** 4
        for index, (angle, speed, spin, fall) in enumerate(self._confetti):
            reach = (0.25 + 0.4 * speed) * flown
            x = 0.5 + cos(angle * tau) * reach * 0.85
            y = 0.45 + sin(angle * tau) * reach + (0.15 + 0.35 * fall) * time**2
            place = QPointF(x * self.width(), y * self.height())
            if self._ribbon.contains(place):
                continue  # It passes behind the words.
            painter.translate(place)
            painter.rotate(360 * spin * (1 + 2 * time))
            piece = QRectF(0, 0, size, size * 0.6 * cos(tau * (fall + 3 * time)))
            painter.fillRect(piece, colours[index % len(colours)])
            painter.resetTransform()

    def _draw_picture(self, side: int) -> QPixmap:
        """Return a square picture of the winners in a sunburst, above the headline."""
        picture = svg.blank(QSize(side, side), self.devicePixelRatioF())
        centre = QPointF(side / 2, side * 0.46)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            self._draw_sunburst(painter, centre, side)
            self._draw_winners(painter, centre, side)
            ribbon = self._draw_ribbon(painter, side)
        self._ribbon = ribbon.translated((self.width() - side) / 2, (self.height() - side) / 2)
        return picture

    def _draw_sunburst(self, painter: QPainter, centre: QPointF, side: int) -> None:
        """Draw the rays, each a faint wedge and a bright one, in the winners' colours by turns."""
        wedges = 2 * _RAYS
        for wedge in range(wedges):
            ray, half = divmod(wedge, 2)
            colour = self._colours[ray % len(self._colours)]
            glow = QRadialGradient(centre, side * 0.46)
            glow.setColorAt(0.35, faded(colour, 0.45 if half == 0 else 0.9))
            glow.setColorAt(1, faded(colour, 0))
            angles = tau * wedge / wedges, tau * (wedge + 1) / wedges
            corners = [centre + QPointF(cos(angle), sin(angle)) * side for angle in angles]
            painter.setBrush(glow)
            painter.drawPolygon(QPolygonF([centre, *corners]))

    def _draw_winners(self, painter: QPainter, centre: QPointF, side: int) -> None:
        size = side * min(0.4, 0.85 / len(self._winners))
        for index, winner in enumerate(self._winners):
            left = centre.x() + (index - len(self._winners) / 2) * size
            winner.draw(painter, QRectF(left, centre.y() - size / 2, size, size), self._look.theme)

    def _draw_ribbon(self, painter: QPainter, side: int) -> QRectF:
        """Draw the headline on a ribbon, and return the ribbon's rectangle."""
        headline = self.accessibleName()
        pixels = side // 13 if len(headline) < _LONG_HEADLINE else side // 19
        typeface = font(bold=True)
        typeface.setPixelSize(max(1, pixels))
        painter.setFont(typeface)
        metrics = painter.fontMetrics()
        text = metrics.elidedText(headline, Qt.TextElideMode.ElideMiddle, int(side * 0.9))
        ribbon = QRectF(0, 0, metrics.horizontalAdvance(text) + side * 0.09, side * 0.13)
        ribbon.moveCenter(QPointF(side / 2, side * 0.75))
        painter.setBrush(QColor(self._colours[0]))
        painter.drawRoundedRect(ribbon, ribbon.height() / 2, ribbon.height() / 2)
        painter.setPen(QColor(self._look.theme.on_accent))
        painter.drawText(ribbon, Qt.AlignmentFlag.AlignCenter, text)
        return ribbon
