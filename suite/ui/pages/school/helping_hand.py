"""Giving a pupil the helping hand while the class watches the projector."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from suite.base.names import fold
from suite.play.classroom import Classroom
from suite.play.desk import Desk
from suite.ui.style.direction import fill
from suite.ui.style.language import joined
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Button, Label, check_box, row
from suite.ui.widgets.dialogs import Dialog, ErrorLabel


class HelpingHandDialog(Dialog):
    """The name is typed like a password, since a click on a pupil would be seen by all."""

    def __init__(self, parent: QWidget, classroom: Classroom) -> None:
        super().__init__(parent)
        #: Help for a weaker player, not a hand of cards.
        self.setWindowTitle(self.tr("Helping hand"))
        self._classroom = classroom
        about = self.tr(
            "The class may be watching, so the name shows as dots. Its first letters are enough."
        )
        self._name = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self._name.setAccessibleName(self.tr("Pupil's name"))
        self._name.setPlaceholderText(self._name.accessibleName())
        self._error = ErrorLabel()
        helped = [player_name(desk.seat) for desk in classroom.desks if desk.seat.helped]
        text = fill(self.tr("Pupils with the helping hand: {pupils}"), pupils=joined(helped))
        listing = Label(text, wrap=True)
        listing.hide()
        reveal = check_box(self.tr("Show who has it"), checked=False)
        reveal.setEnabled(bool(helped))
        reveal.toggled.connect(listing.setVisible)
        give = Button(self.tr("Give"), partial(self._set_helped, True), primary=True)
        take = Button(self.tr("Take Away"), partial(self._set_helped, False))
        self._name.returnPressed.connect(give.click)
        buttons = row(STRETCH, self.cancel_button(), take, give)
        self.set_contents(
            Label(about, wrap=True), self._name, self._error, row(reveal, STRETCH), listing, buttons
        )

    def _set_helped(self, helped: bool) -> None:
        match self._matching_desks():
            case []:
                self._error.show_text(self.tr("No pupil's name begins like that."))
            case [desk]:
                self._classroom.set_helped(desk, helped)
                self.accept()
            case _:
                self._error.show_text(self.tr("Several names begin like that. Type more of it."))

    def _matching_desks(self) -> list[Desk]:
        """Return the pupil with the typed name, or else all whose names begin with it."""
        typed = fold(self._name.text().strip())
        names = {desk: fold(player_name(desk.seat)) for desk in self._classroom.desks}
        exact = [desk for desk, name in names.items() if name == typed]
        return exact or [desk for desk, name in names.items() if typed and name.startswith(typed)]
