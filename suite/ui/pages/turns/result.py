"""The sheet that says how a game came out."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from suite.games.result import Result
from suite.play.view import View
from suite.ui.pages.turns.words import Figures, Words
from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT, WIDE
from suite.ui.widgets.controls import STRETCH, Button, ElidedLabel, Label, announce, column, row
from suite.ui.widgets.marks import PlayerMark
from suite.ui.widgets.sheet import Sheet

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ResultSheet(Sheet):
    def __init__(
        self,
        look: Look,
        words: Words[Any],
        view: View[Any],
        result: Result,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__()
        emblem, picture = Label(), "icon" if result.winner is None else "trophy"
        emblem.setPixmap(svg.pixmap(picture, QSize(64, 64), self.devicePixelRatioF()))
        self._title = ElidedLabel(words.headline(result), "title")
        self._title.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        verdict = Label(words.verdict(view, result), wrap=True)
        for label in (emblem, self._title, verdict):
            label.setAlignment(_CENTRE)
        body = column(column(emblem, self._title, spacing=0), verdict, spacing=GAP + TIGHT)
        if figures := words.figures(result):
            body.addWidget(_scorecard(look, view.names, figures))
        self.set_contents(body, row(STRETCH, *buttons, STRETCH))
        announce(self, verdict.text())

    def take_focus(self) -> None:
        # Not a button: the key that played the last move may well be pressed once more.
        self._title.setFocus()


def _scorecard(look: Look, names: Sequence[str], figures: Figures) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(WIDE)
    grid.setVerticalSpacing(TIGHT)
    grid.setColumnStretch(0, 1)
    for seat, name in enumerate(names):
        label = ElidedLabel(name, "strong")
        label.setMaximumWidth(200)
        grid.addLayout(row(PlayerMark(look, seat), label, STRETCH), seat + 1, 0)
    for index, (heading, numbers) in enumerate(figures.columns.items(), 1):
        grid.addWidget(Label(heading, "small"), 0, index, _CENTRE)
        for seat, number in enumerate(numbers):
            cell = Label(str(number), "heading" if index == 1 else "")
            cell.setAccessibleName(f"{names[seat]}, {heading}: {number}")
            grid.addWidget(cell, seat + 1, index, _CENTRE)
    legend = Label(figures.legend, "small", wrap=True)
    legend.setAlignment(_CENTRE)
    scorecard = QWidget()
    scorecard.setMinimumWidth(580)
    scorecard.setLayout(column(grid, legend, spacing=GAP + TIGHT))
    return scorecard
