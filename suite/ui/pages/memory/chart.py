"""The share of their chances that a player remembered, from their first game to their latest."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from suite.storage.memory_history import Recall
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import date, percent
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, SMALL, WIDE, faded, font
from suite.ui.widgets.controls import Label

_MOST_POINTS = 60
_FEWEST_CHANCES = 10  # A share of fewer says more about luck than about memory.
_ALIGN = Qt.AlignmentFlag


def _runs(games: Sequence[Recall]) -> list[list[Recall]]:
    """Games in a row, pooled until they hold enough chances. Left-overs join the last run."""
    enough = max(_FEWEST_CHANCES, sum(game.chances for game in games) / _MOST_POINTS)
    runs: list[list[Recall]] = []
    run: list[Recall] = []
    chances = 0
    for game in games:
        run.append(game)
        chances += game.chances
        if chances >= enough:
            runs.append(run)
            run, chances = [], 0
    return [*runs[:-1], runs[-1] + run] if runs else []


def _share(run: Sequence[Recall]) -> float:
    return sum(game.remembered for game in run) / sum(game.chances for game in run)


class RecallChart(Label):
    """Its text says in words what the chart shows, for a screen reader."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(130)
        self._look = look
        self._games: Sequence[Recall] = ()
        self.points: list[tuple[float, bool]] = []  # The share, and whether it had any help.

    def show_games(self, games: Sequence[Recall]) -> None:
        self._games = games
        self.points = [(_share(run), not all(game.plain for game in run)) for run in _runs(games)]
        if self.points:
            text = self.tr("Chances remembered: {early} at first, and {late} lately.")
            early, late = (percent(100 * self.points[end][0]) for end in (0, -1))
            self.setText(fill(text, early=early, late=late))
        else:
            self.setText(self.tr("A game or two of Memory will start this chart."))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # As time runs.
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
        below = QRectF(plot.left(), plot.bottom() + GAP, plot.width(), self.height())
        painter.drawText(below, _ALIGN.AlignLeft, isolated(date(self._games[0].played_at)))
        painter.drawText(below, _ALIGN.AlignRight, isolated(date(self._games[-1].played_at)))
        if any(hinted for _, hinted in self.points):
            painter.drawText(below, _ALIGN.AlignHCenter, self.tr("hollow: helped"))

    def _paint_points(self, painter: QPainter, plot: QRectF) -> None:
        theme, last = self._look.theme, len(self.points) - 1
        places = [
            plot.bottomLeft()
            + QPointF(plot.width() * (index / last if last else 0.5), -plot.height() * share)
            for index, (share, _) in enumerate(self.points)
        ]
        painter.setPen(QPen(QColor(theme.accent), 2))
        painter.drawPolyline(QPolygonF(places))
        for place, (_, hinted) in zip(places, self.points, strict=True):
            painter.setBrush(QColor(theme.field if hinted else theme.accent))
            painter.drawEllipse(place, 4, 4)
