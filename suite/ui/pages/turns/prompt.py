"""The prompt before a game: who plays, and whatever else the game wants to ask."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from suite.base.messages import InputError
from suite.games.seats import Seat, Seating
from suite.ui.pages.turns.parts import OptionsForm
from suite.ui.pages.turns.seat_picker import SeatPicker
from suite.ui.style.look import Look
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import STRETCH, Button, column, row
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.sheet import Sheet


class Prompt(Sheet):
    accepted = Signal(object, object)  # The seats and the options.
    cancelled = Signal()

    def __init__(
        self,
        look: Look,
        seating: Seating,
        seats: Sequence[Seat],
        known: Sequence[Seat],
        form: OptionsForm | None,
    ) -> None:
        super().__init__()
        self.form = form
        self._seating = seating
        self._players = SeatPicker(look, seating, seats, known)
        self._error = ErrorLabel()
        body = column(self._players, spacing=WIDE)
        buttons = row(STRETCH, Button(self.tr("Cancel"), self.cancelled))
        buttons.addWidget(Button(self.tr("Start"), self._start, primary=True))
        if form:
            body.addWidget(form)
            body.addWidget(form.extras)
            form.extras.setVisible(form.unusual)
            more = Button(self.tr("More Options"))
            more.setCheckable(True)
            more.setChecked(form.unusual)
            more.toggled.connect(self._unfold)
            buttons.insertWidget(0, more)
        self.set_contents(body, column(self._error, buttons))

    def take_focus(self) -> None:
        self._players.take_focus()

    def wishes(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self._players.wishes() if seat.name or seat.guest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():  # Perhaps the very key that opened the prompt.
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def _unfold(self, shown: bool) -> None:
        if self.form:
            self.form.extras.setVisible(shown)
            self.reveal(self.form.extras)

    def _start(self) -> None:
        try:
            seats = self._seating.seat(self._players.wishes())
        except InputError as error:
            self._error.show_error(error)
        else:
            if self.form:
                self.form.submit()
            self.accepted.emit(seats, self.form.options() if self.form else None)
