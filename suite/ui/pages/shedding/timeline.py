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

_MAX_POINTS = 120
_AT_THE_LEFT = (
    Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
)
# The three lines differ in their dashes as well as their colours.
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Timeline(QSlider):
    """A slider that draws its cursor over a cached chart."""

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
        self._invalidate_chart()
        look.changed.connect(self._invalidate_chart)

    def set_steps(self, steps: Sequence[Step], marked: int | None = None) -> None:
        self._steps, self._marked = steps, marked
        self.setRange(0, len(steps) - 1)
        self._invalidate_chart()

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        """Repaint only the cursor's old and new places when the value changes."""
        if change != QSlider.SliderChange.SliderValueChange:
            super().sliderChange(change)
            return
        for value in (self._painted_value, self.value()):
            self.update(round(self._x_of_step(value)) - GAP - 1, 0, 2 * GAP + 2, self.height())
        self._painted_value = self.value()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            plot = self._plot_rect()
            part = (event.position().x() - plot.left()) / plot.width()
            self.setSliderPosition(round(part * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        ratio = self.devicePixelRatioF()
        stale = self._chart.size() != self.size() * ratio and not self._look.resizing
        if stale or self._chart.isNull():
            self._chart = svg.blank(self.size(), ratio)
            self._draw_chart()
        x = self._x_of_step(self.value())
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

    def _invalidate_chart(self) -> None:
        metrics = QFontMetrics(font(SMALL))
        self.setFixedHeight(max(3 * metrics.height(), 80) + WIDE + TIGHT)
        self._legend_width = max(map(metrics.horizontalAdvance, self._names())) + 6 * WIDE
        self._chart = QPixmap()
        self.update()

    def _x_of_step(self, step: int) -> float:
        plot = self._plot_rect()
        return plot.left() + plot.width() * step / max(self.maximum(), 1)

    def _names(self) -> tuple[str, ...]:
        #: The bin is the discard pile, not a rubbish bin.
        return *words.player_names(), self.tr("Bin")

    def _plot_rect(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._legend_width, GAP + 2, -WIDE, -GAP - 2)

    def _sample_sizes(self) -> dict[int, tuple[int, ...]]:
        """Return the sizes of both decks and the bin, for evenly spaced steps by their index."""
        last = len(self._steps) - 1
        sizes: dict[int, tuple[int, ...]] = {}
        for n in range(_MAX_POINTS + 1):
            index = round(n * last / _MAX_POINTS)
            step = self._steps[index]
            sizes[index] = (*map(len, step.hands), len(step.bin))
        return sizes

    def _draw_chart(self) -> None:
        theme = self._look.theme
        plot = self._plot_rect()
        samples = self._sample_sizes()
        largest = max(1, *map(max, samples.values()))
        with QPainter(self._chart) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(SMALL))
            painter.setPen(faded(theme.border, 0.6))
            painter.setBrush(faded(theme.surface, 0.75))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)
            self._draw_axis(painter, largest)
            if self._marked is not None:
                band = QRectF(self._x_of_step(self._marked) - 5, TIGHT, 10, self.height() - GAP)
                painter.fillRect(band, faded(theme.error, 0.7))
            for series in range(len(_DASHES)):
                points = []
                for index, sizes in samples.items():
                    height = plot.height() * sizes[series] / largest
                    points.append(QPointF(self._x_of_step(index), plot.bottom() - height))
                self._draw_series(painter, series, points)

    def _draw_axis(self, painter: QPainter, largest: int) -> None:
        plot = self._plot_rect()
        axis = QRectF(0, TIGHT, plot.left() - GAP, plot.bottom())
        painter.setPen(QColor(self._look.theme.muted))
        painter.drawText(axis, Qt.AlignmentFlag.AlignRight, str(largest))
        painter.drawText(axis, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, "0")

    def _draw_series(self, painter: QPainter, series: int, points: list[QPointF]) -> None:
        """Draw one line of the chart, and its entry in the legend."""
        theme = self._look.theme
        plot = self._plot_rect()
        colours = (*theme.players[:2], theme.text)
        painter.setPen(QPen(QColor(colours[series]), 2, _DASHES[series]))
        painter.drawPolyline(QPolygonF(points))
        legend_y = plot.top() + plot.height() * (series + 0.5) / len(_DASHES)
        painter.drawLine(QLineF(GAP + 4, legend_y, 2 * WIDE + 4, legend_y))
        painter.setPen(QColor(theme.text))
        label = QRectF(2.5 * WIDE + 4, legend_y - WIDE, plot.left(), 2 * WIDE)
        painter.drawText(label, _AT_THE_LEFT, self._names()[series])
