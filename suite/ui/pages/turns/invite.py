"""Inviting friends: a code for each open seat, and who has joined."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from suite import net
from suite.base.messages import InputError
from suite.games.seats import Seat
from suite.ui.pages.friends.meeting_place import MeetingPlace
from suite.ui.pages.page import Context
from suite.ui.pages.turns.draft import Draft
from suite.ui.pages.turns.session import Session
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import sentence
from suite.ui.style.names import player_name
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
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from suite.net.lobby import Invitation, Lobby


class InviteSheet(Sheet):
    cancelled = Signal(object)  # The Draft, with whoever has joined so far.

    def __init__(self, context: Context, session: Session, draft: Draft, mailbox: str) -> None:
        super().__init__()
        self._session = session
        self._draft = draft
        self._place = MeetingPlace(context.preferences, mailbox)
        self._place.changed.connect(self.begin)
        self._slips = {
            number: _Slip(number) for number, seat in enumerate(draft.seats) if seat.guest
        }
        self._how = Label(wrap=True)
        self._how.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._error = ErrorLabel()
        self._retry = Button(self.tr("Try Again"), self.begin)
        self._retry.hide()
        buttons = row(STRETCH, self._retry, Button(self.tr("Cancel"), self._cancel))
        body = column(self._how, column(*self._slips.values()), self._place, spacing=WIDE)
        self.set_contents(body, column(self._error, buttons))
        session.invitations_changed.connect(self._refresh)
        if lack := net.missing():
            for widget in (self._place, *self._slips.values()):
                widget.hide()
            self._error.show_error(lack)

    def begin(self) -> None:
        """Make fresh codes, at the place that is chosen."""
        if not net.missing():
            self._session.with_lobby(self._invite)

    def take_over(self, old: "InviteSheet") -> None:
        """Go on with the codes that another sheet was showing."""
        self._place.take_over(old._place)
        self._refresh() if self._session.lobby else self.begin()

    def draft(self) -> Draft:
        plan = self._session.room.plan
        return replace(self._draft, seats=tuple(plan.seats)) if plan else self._draft

    def take_focus(self) -> None:
        self._how.setFocus()  # Not a button: the key that chose Start may be pressed once more.

    def _invite(self, lobby: "Lobby") -> None:
        if not self._session.room.plan:  # It was cancelled while the network was loading.
            return
        try:
            lobby.invite(self._place.mailbox())
        except InputError as error:
            self._error.show_error(error)

    def _refresh(self) -> None:
        lobby, plan = self._session.lobby, self._session.room.plan
        if lobby is None or plan is None:
            return
        how = self.tr("On their computer, each friend chooses Join a Friend and types their code.")
        if lobby.addresses:
            typed = self.tr("If this table is not in their list, they type its address: {address}")
            how += " " + fill(typed, address=" / ".join(lobby.addresses[:3]))
        self._how.setText(how)
        for number, slip in self._slips.items():
            slip.show_seat(plan.seats[number], lobby.invitations.get(number))
        self._error.show_error(lobby.problem)
        self._retry.setVisible(lobby.problem is not None)

    def _cancel(self) -> None:
        draft = self.draft()
        self._session.room.cancel_plan()
        self.cancelled.emit(draft)


class _Slip(QFrame):
    """One friend's code, large enough to read out."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.setProperty("role", "field")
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

    def show_seat(self, seat: Seat, invitation: "Invitation | None") -> None:
        self._code = invitation.code if invitation else ""
        if seat.name:
            large = fill(self.tr("{name} has joined"), name=player_name(seat))
            status = self.tr("Ready to play")
        else:
            large = isolated(self._code) or self.tr("Making a code…")
            setback = invitation.setback if invitation else None
            status = sentence(setback) if setback else self._waiting
        if (large, status) != (self._large.text(), self._status.text()):
            self._large.setText(large)
            self._status.setText(status)
            announce(self, f"{status} {large}")
        self._copy.setEnabled(bool(self._code))

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._code)
