"""A player's lapses per game, from their first game to their latest."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from suite.storage.memory_history import Lapses
from suite.ui.style.language import date
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, SMALL, WIDE, faded, font
from suite.ui.widgets.controls import Label

_MOST_POINTS = 60
_RECENT = 5
_ALIGN = Qt.AlignmentFlag


def _mean(games: Sequence[Lapses]) -> float:
    return sum(game.lapses for game in games) / len(games)


class LapseChart(Label):
    """Its text says in words what the chart shows, for a screen reader."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(130)
        self._look = look
        self._games: Sequence[Lapses] = ()
        self.points: list[tuple[float, bool]] = []  # The lapses, and whether hints were used.

    def show_games(self, games: Sequence[Lapses]) -> None:
        """Past what can be told apart, each point is the average of a run of games."""
        self._games = games
        count = min(len(games), _MOST_POINTS)
        edges = [len(games) * n // count for n in range(count + 1)] if games else []
        runs = [games[start:end] for start, end in pairwise(edges)]
        self.points = [(_mean(run), any(g.hinted for g in run)) for run in runs]
        if games:
            text = self.tr(
                "Lapses per game: {early:.1f} in the earliest games, {late:.1f} in the latest."
            )
            early, late = _mean(games[:_RECENT]), _mean(games[-_RECENT:])
            self.setText(text.format(early=early, late=late))
        else:
            self.setText(self.tr("Finish a game of Memory to start this chart."))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.border))
            painter.setBrush(QColor(theme.field))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen(QColor(theme.muted))
            if not self.points:
                painter.drawText(self.rect(), _ALIGN.AlignCenter, self.text())
                return
            painter.setFont(font(SMALL))
            line = painter.fontMetrics().height()
            plot = QRectF(self.rect()).adjusted(3 * line, WIDE, -WIDE - GAP, -line - WIDE)
            top = 2 * ceil(max(1, *(lapses for lapses, _ in self.points)) / 2)
            self._paint_axes(painter, plot, top)
            self._paint_points(painter, plot, top)

    def _paint_axes(self, painter: QPainter, plot: QRectF, top: int) -> None:
        theme = self._look.theme
        for value in (0, top // 2, top):
            y = plot.bottom() - plot.height() * value / top
            painter.setPen(faded(theme.border, 0.6))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(QColor(theme.muted))
            label = QRectF(0, y - WIDE, plot.left() - GAP - 4, 2 * WIDE)
            painter.drawText(label, _ALIGN.AlignRight | _ALIGN.AlignVCenter, str(value))
        below = QRectF(plot.left(), plot.bottom() + GAP, plot.width(), 2 * WIDE)
        painter.drawText(below, _ALIGN.AlignLeft, date(self._games[0].played_at))
        painter.drawText(below, _ALIGN.AlignRight, date(self._games[-1].played_at))
        if any(hinted for _, hinted in self.points):
            painter.drawText(below, _ALIGN.AlignHCenter, self.tr("hollow: with hints"))

    def _paint_points(self, painter: QPainter, plot: QRectF, top: int) -> None:
        theme, last = self._look.theme, len(self.points) - 1
        places = [
            plot.bottomLeft()
            + QPointF(plot.width() * (index / last if last else 0.5), -plot.height() * lapses / top)
            for index, (lapses, _) in enumerate(self.points)
        ]
        painter.setPen(QPen(QColor(theme.accent), 2))
        painter.drawPolyline(QPolygonF(places))
        for place, (_, hinted) in zip(places, self.points, strict=True):
            painter.setBrush(QColor(theme.field if hinted else theme.accent))
            painter.drawEllipse(place, 4, 4)
