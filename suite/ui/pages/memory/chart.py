"""A chart of the share of chances that a player remembered, from their first game on."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from suite.storage.memory_history import Recall
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import date, percent
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, SMALL, WIDE, faded, font
from suite.ui.widgets.controls import Label

_MAX_POINTS = 60
_MIN_CHANCES = 10  # A share of fewer says more about luck than about memory.
_LEAST_LINES = 7  # In line heights.
_ALIGN = Qt.AlignmentFlag


def _groups(games: Sequence[Recall]) -> list[list[Recall]]:
    """Group consecutive games so that each group has enough chances to be a point."""
    enough = max(_MIN_CHANCES, sum(game.chances for game in games) / _MAX_POINTS)
    groups: list[list[Recall]] = []
    group: list[Recall] = []
    chances = 0
    for game in games:
        group.append(game)
        chances += game.chances
        if chances >= enough:
            groups.append(group)
            group = []
            chances = 0
    if groups:
        groups[-1] += group  # The games left over are too few for a point of their own.
    return groups


def _share(group: Sequence[Recall]) -> float:
    return sum(game.remembered for game in group) / sum(game.chances for game in group)


class RecallChart(Label):
    """Draws the chart. The label's text sums it up for a screen reader."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._look = look
        self._games: Sequence[Recall] = ()
        self.points: list[tuple[float, bool]] = []  # The share, and whether it had any help.

    def show_games(self, games: Sequence[Recall]) -> None:
        self._games = games
        self.points = [
            (_share(group), not all(game.plain for game in group)) for group in _groups(games)
        ]
        if self.points:
            #: The share of pairs, once seen, that the player then took.
            text = self.tr("Pairs remembered: {early} at first, and {late} lately.")
            early, _ = self.points[0]
            late, _ = self.points[-1]
            self.setText(fill(text, early=percent(100 * early), late=percent(100 * late)))
        else:
            self.setText(self.tr("A game or two of Memory will start this chart."))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_LINES * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # In every language.
            painter.setPen(QColor(theme.border))
            painter.setBrush(QColor(theme.field))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen(QColor(theme.muted))
            if not self.points:
                painter.drawText(
                    self.rect(), _ALIGN.AlignCenter | Qt.TextFlag.TextWordWrap, self.text()
                )
                return
            painter.setFont(font(SMALL))
            line = painter.fontMetrics().height()
            axis = painter.fontMetrics().horizontalAdvance(percent(100)) + WIDE + GAP
            plot = QRectF(self.rect()).adjusted(axis, WIDE, -WIDE - GAP, -line - WIDE)
            self._paint_axes(painter, plot)
            self._paint_foot(painter, plot)
            self._paint_points(painter, plot)

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._look.theme
        for value in (0, 0.5, 1):
            y = plot.bottom() - plot.height() * value
            painter.setPen(faded(theme.border, 0.6))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(QColor(theme.muted))
            label = QRectF(0, y - 2 * WIDE, plot.left() - GAP - 4, 4 * WIDE)
            painter.drawText(label, _ALIGN.AlignRight | _ALIGN.AlignVCenter, percent(100 * value))

    def _paint_foot(self, painter: QPainter, plot: QRectF) -> None:
        """Draw the first and last dates, and the legend. Short of room, the dates give way."""
        metrics = painter.fontMetrics()
        foot = QRectF(plot.left(), plot.bottom() + GAP, plot.width(), metrics.height())
        first, last = (isolated(date(self._games[index].played_at)) for index in (0, -1))
        needed = 2 * max(map(metrics.horizontalAdvance, (first, last)))
        if any(helped for _, helped in self.points):
            #: The chart's legend: a hollow dot stands for games that were played with help.
            legend = self.tr("with help")
            width = metrics.horizontalAdvance(legend)
            needed += width + 2 * (WIDE + GAP)
            painter.drawText(foot, _ALIGN.AlignCenter, legend)
            self._paint_point(painter, foot.center() - QPointF(width / 2 + GAP + 2, 0), helped=True)
        if needed <= foot.width():
            painter.setPen(QColor(self._look.theme.muted))
            painter.drawText(foot, _ALIGN.AlignLeft, first)
            painter.drawText(foot, _ALIGN.AlignRight, last)

    def _paint_points(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._look.theme
        last = len(self.points) - 1
        places = []
        for index, (share, _) in enumerate(self.points):
            along = index / last if last > 0 else 0.5  # A lone point goes in the middle.
            places.append(plot.bottomLeft() + QPointF(plot.width() * along, -plot.height() * share))
        painter.setPen(QPen(QColor(theme.accent), 2))
        painter.drawPolyline(QPolygonF(places))
        for place, (_, helped) in zip(places, self.points, strict=True):
            self._paint_point(painter, place, helped)

    def _paint_point(self, painter: QPainter, place: QPointF, helped: bool) -> None:
        theme = self._look.theme
        painter.setPen(QPen(QColor(theme.accent), 2))
        painter.setBrush(QColor(theme.field if helped else theme.accent))
        painter.drawEllipse(place, 4, 4)
