"""Brings installed copies into a room: new ones by a code each, and known ones by their secret."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from suite.base.codes import new_code
from suite.base.messages import Message
from suite.games.rejoin import Friend, Ticket
from suite.net.channel import Code, Failure, Notice, Refused, Up
from suite.net.wormholes import Progress, WormholeToGuest, refusal_message
from suite.play.clock import Action, Scheduler
from suite.play.guest import Guest
from suite.play.room import Room

_SETBACKS = {
    Failure.WRONG_CODE: Message(
        "Someone typed a wrong code, and was not let in. Here is a new one."
    ),
    Failure.NO_ANSWER: Message("That friend did not stay. Here is a new code."),
    Failure.CODE_LOST: Message(
        "The connection to the server was broken, so the old code no longer works. "
        "Here is a new one."
    ),
    Failure.OTHER_VERSION: Message(
        "That friend has another version of Card Suite. You both need the same one."
    ),
}


@dataclass(eq=False)
class Invitation:
    """The way into one open seat."""

    friend: Friend | None = None  # Set if it is for a remembered friend, who needs no code.
    code: str = ""  # Empty until the mailbox has been reached.
    setback: Message | None = None  # What became of the code before.
    connection: WormholeToGuest | None = None
    guest: Guest | None = None  # Set once someone has come.


class Invitations:
    """Keeps one invitation for each open seat of the room's plan. Call `follow_room` on changes."""

    def __init__(self, room: Room, scheduler: Scheduler, on_change: Action) -> None:
        self.by_seat: dict[int, Invitation] = {}
        self.problem: Message | None = None
        self.notice = ""  # The mailbox server's message of the day.
        self._room = room
        self._scheduler = scheduler
        self._on_change = on_change
        self._place: Ticket | None = None  # Where new guests are met; it has no secret.
        self._friends: dict[int, Friend] = {}  # By seat.
        self._seats_offered: set[int] = set()  # Since the last call of `open_at`.
        self._setbacks = 0

    def open_at(self, place: Ticket, friends: Mapping[int, Friend]) -> None:
        """Invite to every open seat: `friends` by their secrets, and anyone else by a code."""
        self.close()
        self._place, self._friends, self.notice = place, dict(friends), ""
        self.follow_room()

    def use_code(self, seat: int) -> None:
        """Stop waiting for the friend in this seat, who may have forgotten us, and make a code."""
        if self._friends.pop(seat, None) and seat in self.by_seat:
            self._withdraw(seat)
            self._offer(seat, None)
            self._on_change()

    def wait_for(self, guest: Guest, ticket: Ticket) -> None:
        """Connect to a guest of a stored game."""
        guest.connect(WormholeToGuest(self._scheduler, ticket, self._report))

    def follow_room(self) -> None:
        """Invite to each seat that has come open, and withdraw the codes of the others."""
        plan = self._room.plan
        if plan is None:
            if self._place:
                self.close()
            return
        for seat, invitation in list(self.by_seat.items()):
            guest_has_gone = invitation.guest and invitation.guest not in self._room.guests
            if guest_has_gone or seat not in plan.open_seats:
                self._withdraw(seat)
        for seat in plan.open_seats if self._place else ():
            if seat not in self.by_seat:
                self._offer(seat, Failure.NO_ANSWER if seat in self._seats_offered else None)

    def close(self) -> None:
        """Withdraw every invitation. Guests who have arrived stay."""
        for seat in list(self.by_seat):
            self._withdraw(seat)
        self._seats_offered.clear()
        self._place = self.problem = None

    def _offer(self, seat: int, setback: Failure | None) -> None:
        """Invite to a seat. Against guessing, each setback delays the code by a second more."""
        invitation = self.by_seat[seat] = Invitation(self._friends.get(seat))
        self._seats_offered.add(seat)
        if setback and not invitation.friend:
            invitation.setback = _SETBACKS[setback]
            self._setbacks += 1
            self._scheduler.call_later(self._setbacks, partial(self._connect, seat, invitation))
        else:
            self._connect(seat, invitation)

    def _connect(self, seat: int, invitation: Invitation) -> None:
        if invitation.friend:  # Two connections with one secret would meet each other.
            self._room.release(invitation.friend.ticket.secret)
        place = self._place
        if place is None or self.by_seat.get(seat) is not invitation:
            return
        if friend := invitation.friend:
            mailbox = (friend.server or place.mailbox) if place.mailbox else ""
            ticket, code = replace(place, secret=friend.ticket.secret, mailbox=mailbox), ""
        else:
            in_use = [each.connection.code for each in self.by_seat.values() if each.connection]
            ticket, code = place, new_code(nearby=not place.mailbox, in_use=in_use)
        on_progress = partial(self._follow_invitation, seat, invitation)
        invitation.connection = WormholeToGuest(self._scheduler, ticket, on_progress, code)

    def _follow_invitation(self, seat: int, invitation: Invitation, progress: Progress) -> None:
        if isinstance(progress, Refused):
            invitation.code = ""
        if invitation.guest or isinstance(progress, Notice | Refused):
            self._report(progress)
            return
        if isinstance(progress, Code):
            invitation.code = progress.code
        elif isinstance(progress, Up):
            assert invitation.connection is not None
            invitation.guest = self._room.admit(invitation.connection, seat)
        elif invitation.friend:  # The connection goes on trying.
            invitation.setback = _SETBACKS[progress]
        elif progress is Failure.NO_MAILBOX:
            self.problem = Message(
                "the server at {address} cannot be reached",
                address=self._place.mailbox if self._place else "",
            )
        else:
            self._withdraw(seat)
            self._offer(seat, progress)
        self._on_change()

    def _report(self, progress: Progress) -> None:
        """Pass on news that calls for no new invitation."""
        match progress:
            case Notice(text):
                self.notice = text
            case Refused():
                self.problem = refusal_message(progress)
            case Failure():
                self.problem = _SETBACKS[progress]
            case _:
                return
        self._on_change()

    def _withdraw(self, seat: int) -> None:
        invitation = self.by_seat.pop(seat)
        if invitation.connection and not invitation.guest:  # Or else it is the room's now.
            invitation.connection.close()
