"""The prompt before a game: who plays, and whatever else the game wants to ask."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup

from suite.base.messages import InputError
from suite.catalogue import TURN_GAMES
from suite.games.seats import Seat
from suite.ui.pages.turns.draft import Draft
from suite.ui.pages.turns.interface import OptionsForm
from suite.ui.pages.turns.seat_picker import SeatPicker
from suite.ui.style.direction import fill
from suite.ui.style.language import game_title, translate
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import STRETCH, Button, column, row
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.sheet import Sheet


class Prompt(Sheet):
    accepted = Signal(object)  # The Draft, with seats that the game accepts.
    cancelled = Signal()
    game_chosen = Signal(str)  # The key of another game, for the same people.

    def __init__(
        self,
        look: Look,
        draft: Draft,
        known: Sequence[Seat],
        guests: Sequence[Seat],
        friends: Sequence[Seat],
        form: OptionsForm | None,
    ) -> None:
        """`known` have played here, `guests` are in the room now, and `friends` need no code."""
        super().__init__()
        self.form = form
        self._draft = draft
        self._players = SeatPicker(
            look, draft.seating, draft.seats, known, _remote(guests, friends)
        )
        self._error = ErrorLabel()
        body = column(self._players, spacing=WIDE)
        if guests:  # The menu, where others change game, would end the room.
            body.insertLayout(0, self._game_buttons())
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

    def draft(self) -> Draft:
        """Return what the prompt holds now, whether or not it could be played."""
        filled = (seat for seat in self._players.wishes() if seat.name or seat.guest or seat.level)
        options = self.form.options() if self.form else self._draft.options
        return replace(self._draft, seats=tuple(filled), options=options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():  # Perhaps the very key that opened the prompt.
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def _game_buttons(self) -> Flow:
        self._games = QButtonGroup(self)
        for number, key in enumerate(TURN_GAMES):
            button = Button(game_title(key))
            button.setCheckable(True)
            button.setChecked(key == self._draft.game)
            self._games.addButton(button, number)
        self._games.idClicked.connect(self._choose_game)
        return Flow(*self._games.buttons())

    def _choose_game(self, number: int) -> None:
        self.game_chosen.emit(list(TURN_GAMES)[number])

    def _unfold(self, shown: bool) -> None:
        if self.form:
            self.form.extras.setVisible(shown)
            self.reveal(self.form.extras)

    def _start(self) -> None:
        try:
            seats = self._draft.seating.seat(self._players.wishes())
        except InputError as error:
            self._error.show_error(error)
        else:
            if self.form:
                self.form.submit()
            self.accepted.emit(replace(self.draft(), seats=seats))


def _remote(guests: Sequence[Seat], friends: Sequence[Seat]) -> dict[Seat, str]:
    """Return the people on other devices who can be picked by name, each with their label."""
    joined = translate("Prompt", "{name}, who has joined")
    remembered = translate("Prompt", "{name}, on their own computer")
    in_room = {guest.key for guest in guests}
    labels = dict.fromkeys(guests, joined)
    labels |= {friend: remembered for friend in friends if friend.key not in in_room}
    return {seat: fill(label, name=player_name(seat)) for seat, label in labels.items()}
