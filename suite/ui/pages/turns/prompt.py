"""The prompt before a game: who plays, and whatever else the game wants to ask."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from suite.base.messages import InputError
from suite.base.names import MAX_NAME
from suite.games.seats import Seat, Seating
from suite.ui.pages.turns.parts import OptionsForm
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.style.theme import ROOMY
from suite.ui.widgets.controls import STRETCH, Button, Label, column, row
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.marks import PlayerMark
from suite.ui.widgets.sheet import Sheet


class Prompt(Sheet):
    accepted = Signal(object, object)  # The seats and the options.
    cancelled = Signal()

    def __init__(
        self, look: Look, seating: Seating, seats: Sequence[Seat], form: OptionsForm | None
    ) -> None:
        super().__init__()
        self.form = form
        self._seating = seating
        self._rows = [
            _SeatRow(look, index, seat or Seat(""), seating)
            for index, seat in zip_longest(range(seating.counts[-1]), seats)
        ]
        players = column(Label(self.tr("Who is playing?"), "heading"), *self._rows)
        if 1 in seating.counts:
            note = self.tr('To play alone, leave the second name blank or type "Nobody".')
            players.addWidget(Label(note, "small", wrap=True))
        players.addStretch()
        self._error = ErrorLabel()
        start = Button(self.tr("Start"), self._start, primary=True)
        buttons = row(self._error, STRETCH, Button(self.tr("Cancel"), self.cancelled), start)
        buttons.setStretchFactor(self._error, 100)
        top = row(players, form, spacing=ROOMY) if form else players
        self.set_contents(column(top, *([form.below] if form and form.below else [])), buttons)

    def take_focus(self) -> None:
        self._rows[0].take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        try:
            seats = self._seating.seat(seat_row.wish() for seat_row in self._rows)
        except InputError as error:
            self._error.show_error(error)
        else:
            self.accepted.emit(seats, self.form.submit() if self.form else None)


class _SeatRow(QWidget):
    def __init__(self, look: Look, index: int, seat: Seat, seating: Seating) -> None:
        super().__init__()
        self._name = QLineEdit("" if seat.level else seat.name)
        self._name.setMinimumWidth(170)
        self._name.setAccessibleName(self.tr("Name of player {number}").format(number=index + 1))
        self._name.setMaxLength(10 * MAX_NAME)  # Longer than allowed: refuse it, never cut it.
        optional = index >= seating.counts[0]
        self._blank = self.tr("Nobody") if optional else self.tr("Name")
        self._typed = self._name.text()
        self._kind = QComboBox()
        self._kind.setAccessibleName(self.tr("Player {number} is").format(number=index + 1))
        self._kind.addItem(self.tr("Person"))
        for level in seating.levels:
            self._kind.addItem(self.tr("Computer: {level}").format(level=_level_name(level)), level)
        self._kind.setCurrentIndex(max(0, self._kind.findData(seat.level)) if seat.level else 0)
        self._kind.currentIndexChanged.connect(self._show_kind)
        self.setLayout(row(PlayerMark(look, index), self._name, self._kind))
        self._show_kind()

    def wish(self) -> Seat:
        return Seat(self._name.text(), self._kind.currentData())

    def take_focus(self) -> None:
        (self._name if self._name.isEnabled() else self._kind).setFocus()
        self._name.selectAll()

    def _show_kind(self) -> None:
        level = self._kind.currentData()
        if self._name.isEnabled():
            self._typed = self._name.text()
        self._name.setText(level.capitalize() if level else self._typed)
        self._name.setCursorPosition(0)
        self._name.setPlaceholderText(self._blank)
        self._name.setEnabled(not level)


def _level_name(level: str) -> str:
    names = {
        "beginner": translate("Levels", "beginner"),
        "casual": translate("Levels", "casual"),
        "sharp": translate("Levels", "sharp"),
        "master": translate("Levels", "master"),
        "easy": translate("Levels", "easy"),
        "perfect": translate("Levels", "perfect"),
    }
    return names.get(level, level)
