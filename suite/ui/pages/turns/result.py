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
from suite.ui.style.language import joined
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import GAP, GOLD, ROOMY, TIGHT, WIDE
from suite.ui.widgets.announcer import in_sentences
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
from suite.ui.widgets.portrait import Portrait
from suite.ui.widgets.sheet import Sheet

_CENTRE = Qt.AlignmentFlag.AlignCenter
_EMBLEM = QSize(64, 64)
_MOST_STARS = 3
_PORTRAIT_SIZE = 72
_STICKER_SIZE = 112


class ResultSheet(Sheet):
    """The winner, the score and a large Rematch. Details unfolds everything else."""

    rematch_requested = Signal()

    def __init__(
        self,
        look: Look,
        words: Words[Any],
        view: View[Any],
        result: Result,
        buttons: Sequence[Button],
        primary: Button | None = None,
    ) -> None:
        """`buttons` go among the details. A `primary` button takes Rematch's large place."""
        super().__init__()
        self._title = ElidedLabel(words.headline(result), "title")
        self._title.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._title.setAlignment(_CENTRE)
        body = column(spacing=GAP)
        if emblem := self._emblem(look, words.stars(view), words.sticker(view), result):
            body.addWidget(emblem)
        body.addWidget(self._title)

        remarks = words.verdict(view, result)
        if len(view.seats) > 1:
            body.addLayout(self._score(look, view, words.points(view)))
            subtitle = words.running_score(view)
        else:  # There is no score to compare, so the first remark stands in its place.
            subtitle, _, remarks = remarks.partition("\n")
        if subtitle:
            body.addWidget(_centred(subtitle, "strong"))
        # A screen reader says the title as it takes the focus, and then this.
        told = words.final_score(view), subtitle, emblem.accessibleName() if emblem else ""
        announce(self, in_sentences(told))

        #: The same players play again.
        self._rematch = Button(self.tr("Rematch"), self.rematch_requested)
        large = primary or self._rematch
        large.setProperty("role", "large")
        footer = Flow(large, centred=True)
        if primary:
            footer.addWidget(self._rematch)
        self._details = _details(view, remarks, words.figures(view, result), buttons)
        if self._details:
            body.addWidget(self._details)
            self._details.hide()
            unfold = Button(self.tr("Details"))
            unfold.setCheckable(True)
            unfold.toggled.connect(self._show_details)
            footer.addWidget(unfold)
        self._readiness = _centred("", "strong")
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

    def _emblem(self, look: Look, stars: int, sticker: str, result: Result) -> QWidget | None:
        """Make a row of the stars and the sticker earned, or a trophy if a person has won."""
        ratio = self.devicePixelRatioF()
        pictures, names = [], []
        if stars:
            inks = [GOLD if star < stars else look.theme.raised for star in range(_MOST_STARS)]
            pictures += [svg.pixmap("controls/star", _EMBLEM, ratio, ink) for ink in inks]
            names.append(self.tr("%n star(s) of 3", "", stars))
        elif any(player.outcome == "win" and not player.computer for player in result.players):
            pictures.append(svg.pixmap("trophy", _EMBLEM, ratio, GOLD))
            names.append(self.tr("A trophy"))
        if sticker:
            pictures.append(Portrait(sticker).pixmap(_STICKER_SIZE, ratio, look.theme))
            names.append(self.tr("A sticker"))
        if not pictures:
            return None
        emblem = boxed(row(STRETCH, *map(picture_label, pictures), STRETCH))
        emblem.setAccessibleName(joined(names))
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
        if self._details:
            self._details.setVisible(shown)
            self.reveal(self._details)


def _centred(text: str, role: str = "") -> Label:
    label = Label(text, role, wrap=True)
    label.setAlignment(_CENTRE)
    return label


def _details(
    view: View[Any], remarks: str, figures: Figures | None, buttons: Sequence[Button]
) -> QWidget | None:
    """Make the part that starts folded away, or return None if it would be empty."""
    layout = column(spacing=GAP + TIGHT)
    if buttons:
        layout.addLayout(Flow(*buttons, centred=True))
    if remarks:
        layout.addWidget(_centred(remarks))
    if figures:
        layout.addWidget(_scorecard(list(map(player_name, view.seats)), figures))
    return boxed(layout) if layout.count() else None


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
