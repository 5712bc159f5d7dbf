"""A slider through the game, drawn as a chart of the decks' and the bin's sizes."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QSlider

from suite.games.shedding.rules import Step
from suite.ui.pages.shedding import words
from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, RADIUS, SMALL, TIGHT, WIDE, faded, font
from suite.ui.widgets.controls import unmirrored

_MOST_POINTS = 120
_AT_THE_LEFT = (
    Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
)
# The three lines differ in their dashes as well as their colours.
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Timeline(QSlider):
    def __init__(self, look: Look) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(self.tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        unmirrored(self)
        self._look = look
        self._steps: Sequence[Step] = ()
        self._marked: int | None = None
        self._painted_value = 0
        self._chart = QPixmap()
        self._forget_chart()
        look.changed.connect(self._forget_chart)

    def set_steps(self, steps: Sequence[Step], marked: int | None = None) -> None:
        self._steps, self._marked = steps, marked
        self.setRange(0, len(steps) - 1)
        self._forget_chart()

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        """A new value repaints only the cursor's old place and its new one."""
        if change != QSlider.SliderChange.SliderValueChange:
            super().sliderChange(change)
            return
        for value in (self._painted_value, self.value()):
            self.update(round(self._x(value)) - GAP - 1, 0, 2 * GAP + 2, self.height())
        self._painted_value = self.value()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            plot = self._plot()
            part = (event.position().x() - plot.left()) / plot.width()
            self.setSliderPosition(round(part * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, ratio = self._look.theme, self.devicePixelRatioF()
        stale = self._chart.size() != self.size() * ratio and not self._look.resizing
        if stale or self._chart.isNull():
            self._chart = svg.blank(self.size(), ratio)
            self._draw_chart()
        x = self._x(self.value())
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._chart)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.text), 2))
            painter.drawLine(QLineF(x, GAP, x, self.height() - GAP))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(x, self.height() - GAP - 3), 6, 6)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.accent), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)

    def _forget_chart(self) -> None:
        metrics = QFontMetrics(font(SMALL))
        self.setFixedHeight(max(3 * metrics.height(), 80) + WIDE + TIGHT)
        self._legend = max(map(metrics.horizontalAdvance, self._names())) + 6 * WIDE
        self._chart = QPixmap()
        self.update()

    def _x(self, step: int) -> float:
        plot = self._plot()
        return plot.left() + plot.width() * step / max(self.maximum(), 1)

    def _names(self) -> tuple[str, ...]:
        return *words.player_names(), self.tr("Bin")

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._legend, GAP + 2, -WIDE, -GAP - 2)

    def _draw_chart(self) -> None:
        theme, plot, last = self._look.theme, self._plot(), len(self._steps) - 1
        chosen = sorted({round(n * last / _MOST_POINTS) for n in range(_MOST_POINTS + 1)})
        sizes = [(*map(len, self._steps[i].hands), len(self._steps[i].bin)) for i in chosen]
        most = max(1, *map(max, sizes))
        colours = (*theme.players[:2], theme.text)
        with QPainter(self._chart) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(SMALL))
            painter.setPen(faded(theme.border, 0.6))
            painter.setBrush(faded(theme.surface, 0.75))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)
            painter.setPen(QColor(theme.muted))
            axis, right = (
                QRectF(0, TIGHT, plot.left() - GAP, plot.bottom()),
                Qt.AlignmentFlag.AlignRight,
            )
            painter.drawText(axis, right, str(most))
            painter.drawText(axis, right | Qt.AlignmentFlag.AlignBottom, "0")
            if self._marked is not None:
                band = QRectF(self._x(self._marked) - 5, TIGHT, 10, self.height() - GAP)
                painter.fillRect(band, faded(theme.error, 0.7))
            for series, name in enumerate(self._names()):
                points = [
                    plot.bottomLeft()
                    + QPointF(
                        plot.width() * index / max(last, 1), -plot.height() * size[series] / most
                    )
                    for index, size in zip(chosen, sizes, strict=True)
                ]
                y = plot.top() + plot.height() * (series + 0.5) / 3
                painter.setPen(QPen(QColor(colours[series]), 2, _DASHES[series]))
                painter.drawPolyline(QPolygonF(points))
                painter.drawLine(QLineF(GAP + 4, y, 2 * WIDE + 4, y))
                painter.setPen(QColor(theme.text))
                label = QRectF(2.5 * WIDE + 4, y - WIDE, plot.left(), 2 * WIDE)
                painter.drawText(label, _AT_THE_LEFT, name)
