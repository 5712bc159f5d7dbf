"""The sheet that says how a game came out."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from suite.games.result import Result
from suite.play.view import View
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.words import Figures, Words, readiness
from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import GAP, GOLD, ROOMY, TIGHT, WIDE
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    announce,
    boxed,
    column,
    picture_label,
    row,
)
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.sheet import Sheet

_CENTRE = Qt.AlignmentFlag.AlignCenter
_EMBLEM = QSize(64, 64)
_MOST_STARS = 3
_PORTRAIT_SIZE = 52


class ResultSheet(Sheet):
    """The result of a game, with Rematch and the page's other `buttons`."""

    rematch_requested = Signal()

    def __init__(
        self,
        look: Look,
        words: Words[Any],
        view: View[Any],
        result: Result,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__()
        self._title = ElidedLabel(words.headline(result), "title")
        self._title.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        verdict = Label(words.verdict(view, result), wrap=True)
        running = Label(words.running_score(view), "strong", wrap=True)
        for label in (self._title, verdict, running):
            label.setAlignment(_CENTRE)
        body = column(spacing=GAP)
        if emblem := self._emblem(look, words.stars(view), result):
            body.addWidget(emblem)
        body.addWidget(self._title)
        if len(view.seats) > 1:
            body.addLayout(self._score(look, view, words.points(view)))
        for label in (verdict, running):
            if label.text():
                body.addWidget(label)
                announce(self, label.text())
        self._rematch = Button(self.tr("Rematch"), self.rematch_requested, primary=True)
        self._readiness = Label(role="strong", wrap=True)
        self._readiness.setAlignment(_CENTRE)
        footer = Flow(self._rematch, *buttons, centred=True)
        if figures := words.figures(result):
            self._details = _scorecard(list(map(player_name, view.seats)), figures)
            body.addWidget(self._details)
            self._details.hide()
            details = Button(self.tr("Details"))
            details.setCheckable(True)
            details.toggled.connect(self._show_details)
            footer.addWidget(details)
        self.set_contents(body, column(self._readiness, footer))
        self.show_readiness(view)

    def show_readiness(self, view: View[Any]) -> None:
        """Show who is ready for a rematch, and who has left."""
        company, text = view.company, readiness(view)
        has_asked = not set(view.mine).isdisjoint(company.want_rematch)
        all_play_here = not any(seat.guest for seat in view.seats)
        has_a_say = bool(view.mine) or all_play_here
        if has_asked and self._rematch.hasFocus():
            self.take_focus()
        self._rematch.setEnabled(company.can_rematch and has_a_say and not has_asked)
        self._readiness.setVisible(bool(text))
        if text != self._readiness.text():
            self._readiness.setText(text)
            announce(self, text)

    def take_focus(self) -> None:
        # Not a button: the key that played the last move may well be pressed once more.
        self._title.setFocus()

    def _emblem(self, look: Look, stars: int, result: Result) -> QWidget | None:
        """Make a row of stars for a solo game, or a trophy if a person has won."""
        if stars:
            inks = [GOLD if star < stars else look.theme.raised for star in range(_MOST_STARS)]
            drawings = [("controls/star", ink) for ink in inks]
            name = self.tr("%n star(s) of 3", "", stars)
        elif any(player.outcome == "win" and not player.computer for player in result.players):
            drawings = [("trophy", GOLD)]
            name = self.tr("A trophy")
        else:
            return None
        ratio = self.devicePixelRatioF()
        labels = [
            picture_label(svg.pixmap(drawing, _EMBLEM, ratio, ink)) for drawing, ink in drawings
        ]
        emblem = boxed(row(STRETCH, *labels, STRETCH))
        emblem.setAccessibleName(name)
        announce(self, name)
        return emblem

    def _score(self, look: Look, view: View[Any], points: Sequence[int]) -> Flow:
        """Make the row of players, each with a portrait, points and a name."""
        score = Flow(centred=True, spacing=ROOMY)
        for number, seat in enumerate(view.seats):
            face = portrait_of(seat, number).pixmap(
                _PORTRAIT_SIZE, self.devicePixelRatioF(), look.theme
            )
            name = ElidedLabel(player_name(seat), "strong")
            count = Label(str(points[number]), "title")
            name.setAlignment(_CENTRE)
            name.setSizePolicy(count.sizePolicy())
            name.setMaximumWidth(240)
            count.setAccessibleName(f"{name.text()}: {count.text()}")
            score.addWidget(
                boxed(column(Flow(picture_label(face), count, centred=True), name, spacing=0))
            )
        return score

    def _show_details(self, shown: bool) -> None:
        self._details.setVisible(shown)
        self.reveal(self._details)


def _scorecard(names: Sequence[str], figures: Figures) -> QWidget:
    """Make the table of figures. With a column for each player, it stays narrow in large text."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(WIDE)
    grid.setVerticalSpacing(0)
    for seat, name in enumerate(names, 1):
        label = ElidedLabel(name, "strong")
        label.least_letters = min(len(name) + 2, 8)
        label.setAlignment(_CENTRE)
        label.setMaximumWidth(200)
        grid.addWidget(label, 0, seat)
    for index, (heading, numbers) in enumerate(figures.rows.items(), 1):
        grid.addWidget(Label(heading, "muted"), index, 0)
        for seat, number in enumerate(numbers):
            cell = Label(str(number))
            cell.setAccessibleName(f"{names[seat]}, {heading}: {number}")
            grid.addWidget(cell, index, seat + 1, _CENTRE)
    return boxed(column(grid, Label(figures.legend, "small", wrap=True), spacing=GAP + TIGHT))
