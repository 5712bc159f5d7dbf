"""Inviting friends: a code for each, and who has joined."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from suite.base.messages import InputError
from suite.play.opening import Opening
from suite.ui.pages.friends.page import FriendsPage
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import sentence
from suite.ui.style.names import shown_name
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    announce,
    column,
    padded,
    row,
)
from suite.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from suite.net.hosting import Hosting, Invitation


class HostPage(FriendsPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(self.tr("Invite your friends"))
        self._hosting: Hosting | None = None
        self._slips: dict[int, _Slip] = {}
        self._slip_column = column()
        self._how = Label(wrap=True)
        self._how.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._retry = Button(self.tr("Try Again"), self.begin)
        self._retry.hide()
        cancel = Button(self.tr("Cancel"), self._back_to_prompt)
        self.place.changed.connect(self.begin)
        sheet = Sheet()
        body = column(self._how, self._slip_column, self.place, spacing=WIDE)
        sheet.set_contents(body, column(self.error, row(STRETCH, self._retry, cancel)))
        self.set_contents([self.help_button(), self.quit_button()], sheet)

    def open(self, opening: Opening) -> None:
        super().open(opening)
        for number, seat in enumerate(opening.seats):
            if seat.guest and self.error.isHidden():
                self._slips[number] = _Slip(number, opening)
                self._slip_column.addWidget(self._slips[number])
        self._how.setFocus()  # Not a button: the key that chose Start may be pressed once more.

    def begin(self) -> None:
        if not self.loaded:
            return
        from suite.net.hosting import Hosting
        from suite.net.services import Services

        self.close_link()
        context, opening = self.context, self.opening
        services = Services(context.store, context.dealer, context.scheduler)
        self.link = self._hosting = Hosting(services, self._follow, self._play)
        try:
            if opening.saved is not None and (saved := context.dealer.saved(opening.saved)):
                self._hosting.resume(saved.record)
            else:
                self._hosting.invite(
                    opening.game, opening.seats, opening.options, self.chosen_mailbox()
                )
                self._follow()
        except InputError as error:
            self.error.show_error(error)

    def _follow(self) -> None:
        assert self._hosting is not None
        hosting = self._hosting
        how = self.tr("On their computer, each friend chooses Join a Friend and types their code.")
        if hosting.addresses:
            typed = self.tr("If this table is not in their list, they type its address: {address}")
            how += " " + fill(typed, address=" / ".join(hosting.addresses[:3]))
        self._how.setText(how)
        for number, invitation in hosting.invitations.items():
            self._slips[number].show_invitation(invitation)
        self.place.setEnabled(not any(each.name for each in hosting.invitations.values()))
        self.error.show_error(hosting.problem)
        self._retry.setVisible(hosting.problem is not None)

    def _play(self) -> None:
        self.hand_over(self.opening.game)

    def _back_to_prompt(self) -> None:
        if self.opening.saved is None:
            self.requested.emit(self.opening._replace(page=self.opening.game, ask=True, choices={}))
        else:
            self.quit_requested.emit()


class _Slip(QFrame):
    """One friend's code, large enough to read out."""

    def __init__(self, seat: int, opening: Opening) -> None:
        super().__init__()
        self.setProperty("role", "field")
        self._on_code = opening.on_code
        self._code = ""
        self._large = ElidedLabel(self.tr("Making a code…"), "title")
        self._large.least_letters = 24
        self._status = Label(role="muted", wrap=True)
        self._copy = Button(self.tr("Copy"), self._copy_code)
        self._copy.setAccessibleName(
            fill(self.tr("Copy the code of player {number}"), number=seat + 1)
        )
        self._copy.setEnabled(False)
        self._waiting = fill(self.tr("Waiting for player {number}"), number=seat + 1)
        self.setLayout(
            padded(row(column(self._large, self._status, spacing=0), self._copy), GAP + 4)
        )

    def show_invitation(self, invitation: "Invitation") -> None:
        large = isolated(invitation.code) or self.tr("Making a code…")
        status = sentence(invitation.setback) if invitation.setback else self._waiting
        if invitation.name:
            large, status = (
                fill(self.tr("{name} has joined"), name=shown_name(invitation.name)),
                self.tr("Ready to play"),
            )
        if (large, status) != (self._large.text(), self._status.text()):
            self._large.setText(large)
            self._status.setText(status)
            announce(self, f"{status} {large}")
        self._copy.setEnabled(bool(invitation.code))
        if invitation.code not in ("", self._code) and self._on_code:
            self._on_code(invitation.code)
        self._code = invitation.code

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._code)
