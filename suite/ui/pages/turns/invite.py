"""Inviting friends: a link for browsers, a code for each open seat, and who has joined."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame
from shiboken6 import isValid

from suite import net
from suite.base.messages import InputError, Message
from suite.games.rejoin import Friend
from suite.games.seats import PORTRAITS, Seat
from suite.ui.pages.friends.meeting_place import MeetingPlace
from suite.ui.pages.page import Context
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.draft import Draft
from suite.ui.pages.turns.session import Session
from suite.ui.pages.turns.web_invitation import WebInvitation
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import sentence
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.announcer import in_sentences
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    announce,
    boxed,
    column,
    padded,
    row,
)
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.sheet import Sheet
from suite.ui.widgets.spoken_fields import make_readable

if TYPE_CHECKING:
    from suite.net.invitations import Invitation
    from suite.net.lobby import Lobby


_FACE = 52
_MARGINS = 80  # Pixels around and between the sheet's two halves.
_PATIENCE_MS = 40_000  # With nobody arriving, before the sheet says what usually blocks them.


class InviteSheet(Sheet):
    cancelled = Signal(object)  # The Draft, with whoever has joined so far.

    def __init__(self, context: Context, session: Session, draft: Draft) -> None:
        super().__init__()
        self._context = context
        self._session = session
        self._draft = draft
        self._friends = _invited_friends(context, session, draft)
        self._place = MeetingPlace(context.preferences, session.hosting.mailbox)
        self._place.set_nearby(self._starts_nearby())
        self._place.changed.connect(self._change_place)
        self.web = WebInvitation()
        self._slips: dict[int, _Slip] = {}
        for number, seat in enumerate(draft.seats):
            if seat.guest:
                slip = self._slips[number] = _Slip(context.look, number)
                slip.removal_requested.connect(self._remove)
                slip.code_requested.connect(self._use_code)
        self._how = Label(self._instructions(by_picture=False), wrap=True)
        make_readable(self._how)
        self._notice = Label(role="muted", wrap=True)
        self._error = ErrorLabel()
        self._retry = Button(self.tr("Try Again"), self.begin)
        self._retry.hide()
        self._addresses = QComboBox()
        self._addresses.setAccessibleName(self.tr("This computer's address"))
        self._addresses.activated.connect(self._refresh)
        self._advice = Label(wrap=True)
        self._trouble = boxed(column(self._advice, row(self._addresses, STRETCH)))
        self._trouble.hide()
        self._open_seats = 0
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(self._give_advice)

        # The advice goes where it is seen with no scrolling, which could hide the QR code.
        self._first_half = boxed(column(self.web, self._trouble, STRETCH, spacing=WIDE))
        self._codes = boxed(column(self._how, *self._slips.values(), self._notice, STRETCH))
        self._halves = column(self._first_half, self._codes, spacing=WIDE)
        buttons = row(self._place, STRETCH, self._retry, Button(self.tr("Cancel"), self._cancel))
        self.set_contents(self._halves, column(self._error, buttons))
        session.invitations_changed.connect(self._refresh)
        if lack := net.missing():
            for widget in (self._how, self._place, *self._slips.values()):
                widget.hide()
            self._error.show_error(lack)

    def begin(self) -> None:
        """Make fresh codes, at the place that is chosen."""
        if not net.missing():
            self._trouble.hide()
            self._arrange()
            self.patience.start()
            self._session.with_lobby(self._invite)

    def take_over(self, old: "InviteSheet") -> None:
        """Go on with the codes that another sheet was showing."""
        self._place.take_over(old._place)
        self._friends = old._friends
        if self._session.lobby:
            self.patience.start()
            self._refresh()
        else:
            self.begin()

    def draft(self) -> Draft:
        """Return the game as it was asked for, with the names of those who have come."""
        plan = self._session.room.plan
        if plan is None:
            return self._draft
        invited = {number: friend.seat for number, friend in self._friends.items()}
        seats = (seat if seat.name else invited.get(n, seat) for n, seat in enumerate(plan.seats))
        return replace(self._draft, seats=tuple(seats))

    def take_focus(self) -> None:
        self._how.setFocus()  # Not a button: the key that chose Start may be pressed once more.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the codes beside the QR code if there is room, and otherwise under it."""
        has_link = not self.web.isHidden()
        self._first_half.setVisible(has_link or not self._trouble.isHidden())
        needed = self.web.sizeHint().width() + self._codes.minimumSizeHint().width() + _MARGINS
        is_wide = has_link and self.width() >= needed
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)

    def _starts_nearby(self) -> bool:
        if self._session.hosting.nearby:
            return True
        if self._friends:  # They will look where they last met.
            return all(friend.was_nearby for friend in self._friends.values())
        return not self._context.preferences.over_internet

    def _change_place(self) -> None:
        self._context.preferences.update(over_internet=not self._place.is_nearby)
        self.begin()

    def _invite(self, lobby: "Lobby") -> None:
        if not isValid(self) or not self._session.room.plan:  # Closed while the network loaded.
            return
        try:
            lobby.invite(self._place.mailbox(), self._friends)
        except InputError as error:
            self._error.show_error(error)

    def _refresh(self) -> None:
        lobby, plan = self._session.lobby, self._session.room.plan
        if lobby is None or plan is None:
            return
        if lobby.addresses != [self._addresses.itemText(n) for n in range(self._addresses.count())]:
            self._addresses.clear()
            self._addresses.addItems(lobby.addresses)
        self._addresses.setVisible(len(lobby.addresses) > 1)
        if len(plan.open_seats) < self._open_seats:  # Someone has got through.
            self.patience.start()
        self._open_seats = len(plan.open_seats)
        self.web.show_link(lobby.web_link(self._addresses.currentText()))
        friends = [invitation.friend for invitation in lobby.invitations.values()]
        self._how.setText(self._instructions(by_picture=bool(friends) and all(friends)))
        for number, slip in self._slips.items():
            slip.show_seat(plan.seats[number], lobby.invitations.get(number))
        notice = fill(self.tr("The server says: {notice}"), notice=lobby.codes.notice)
        self._notice.setText(notice)
        self._notice.setVisible(bool(lobby.codes.notice))
        self._arrange()
        self._error.show_error(lobby.problem)
        self._retry.setVisible(lobby.problem is not None)
        if self.web.link and not lobby.addresses:
            self._error.show_error(
                Message("this computer is on no network, so no other device can reach it")
            )

    def _instructions(self, by_picture: bool) -> str:
        if by_picture:
            return self.tr(
                "In Card Suite, each friend chooses Join a Friend and taps your picture."
            )
        return self.tr(
            "In Card Suite on a computer, each friend chooses Join a Friend and types their code."
        )

    def _give_advice(self) -> None:
        if self._place.is_nearby:
            text = self.tr(
                "Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. "
                "Guest and school networks often keep devices apart, and so does a VPN. "
                "This computer's firewall must allow Card Suite."
            )
        else:
            text = self.tr(
                "Nobody arriving? Some school and office networks block the server. "
                "If you have set a server of your own in Settings, your friends need it too."
            )
        self._advice.setText(text)
        self._trouble.show()
        self._arrange()
        announce(self, text)

    def _remove(self, number: int) -> None:
        room = self._session.room
        for guest in room.staying_guests:
            if room.plan and guest.plays(room.plan.seats[number]):
                self._session.remove(guest)

    def _use_code(self, number: int) -> None:
        if self._session.lobby:
            self._friends.pop(number, None)
            self._session.lobby.codes.use_code(number)

    def _cancel(self) -> None:
        draft = self.draft()
        self._session.room.cancel_plan()
        self.cancelled.emit(draft)


def _invited_friends(context: Context, session: Session, draft: Draft) -> dict[int, Friend]:
    """Return the remembered friends among the players who are not here yet, by seat."""
    remembered = {friend.seat.key: friend for friend in context.store.friends.all()}
    open_seats = session.room.plan.open_seats if session.room.plan else []
    keys = {number: draft.seats[number].key for number in open_seats}
    return {number: remembered[key] for number, key in keys.items() if key in remembered}


class _Slip(QFrame):
    """One guest's seat: its code, large enough to read out, or who has it."""

    removal_requested = Signal(int)  # The seat.
    code_requested = Signal(int)

    def __init__(self, look: Look, seat: int) -> None:
        super().__init__()
        self.setProperty("role", "field")
        self._look = look
        self._seat = seat
        self._code = ""
        self._face = Label()
        self._large = ElidedLabel(self.tr("Making a code…"), "title")
        self._large.least_letters = 16
        self._status = Label(role="muted", wrap=True)
        #: A verb: copy the code.
        self._copy = Button(self.tr("Copy"), self._copy_code)
        self._copy.setAccessibleName(
            fill(self.tr("Copy the code of player {number}"), number=seat + 1)
        )
        self._copy.setEnabled(False)
        self._remove = Button(self.tr("Remove"), partial(self.removal_requested.emit, seat))
        self._use_code = Button(self.tr("Use a Code"), partial(self.code_requested.emit, seat))
        self._remove.setAccessibleName(fill(self.tr("Remove player {number}"), number=seat + 1))
        self._use_code.setAccessibleName(
            fill(self.tr("Use a code for player {number}"), number=seat + 1)
        )
        for widget in (self._face, self._remove, self._use_code):
            widget.hide()
        words = column(self._large, self._status, spacing=0)
        self.setLayout(
            padded(row(self._face, words, self._copy, self._use_code, self._remove), GAP)
        )

    def show_seat(self, seat: Seat, invitation: "Invitation | None") -> None:
        has_joined = bool(seat.name)
        friend = invitation.friend if invitation and not has_joined else None
        self._code = invitation.code if invitation and not has_joined else ""
        setback = sentence(invitation.setback) if invitation and invitation.setback else ""
        if has_joined:
            large = fill(self.tr("{name} has joined"), name=player_name(seat))
            status = self.tr("Ready to play")
        elif friend:
            large = player_name(friend.seat)
            status = setback or self.tr("No code is needed.")
        else:
            large = isolated(self._code) or self.tr("Making a code…")
            status = setback or fill(self.tr("Waiting for player {number}"), number=self._seat + 1)
        if (large, status) != (self._large.text(), self._status.text()):
            self._large.setText(large)
            self._status.setText(status)
            news = in_sentences([large, status])
            for button in (self._copy, self._use_code, self._remove):
                button.setAccessibleDescription(news)
            is_ready = has_joined or friend or self._code or setback
            if is_ready:
                announce(self, news)
        self._show_face(friend.seat if friend else seat)
        self._copy.setEnabled(bool(self._code))
        self._copy.setVisible(not (has_joined or friend))
        self._use_code.setVisible(friend is not None)
        self._remove.setVisible(has_joined)

    def _show_face(self, seat: Seat) -> None:
        self._face.setVisible(bool(seat.name) and seat.portrait in PORTRAITS)
        if not self._face.isHidden():
            portrait, ratio = portrait_of(seat, self._seat), self.devicePixelRatioF()
            self._face.setPixmap(portrait.pixmap(_FACE, ratio, self._look.theme))

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._code)
        announce(self, self.tr("The code is copied."))
