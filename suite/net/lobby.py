"""Brings guests into a room: new ones by a code each, and those of a stored game by ticket."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from suite.base.addresses import USUAL_PORT
from suite.base.messages import Message
from suite.games.rejoin import Ticket
from suite.net import discovery
from suite.net.channel import Code, Failure, Up
from suite.net.mailbox import MailboxServer
from suite.net.wormholes import WormholeToGuest
from suite.play.clock import Action, Scheduler
from suite.play.guest import Guest
from suite.play.room import Room

_SETBACKS = {
    Failure.WRONG_CODE: Message(
        "Someone typed a wrong code, and was not let in. Here is a new one."
    ),
    Failure.NO_ANSWER: Message("That friend did not stay. Here is a new code."),
    Failure.OTHER_VERSION: Message(
        "That friend has another version of Card Suite. You both need the same one."
    ),
}


@dataclass(eq=False)
class Invitation:
    """The way into one open seat."""

    code: str = ""  # Empty until the mailbox has allocated it.
    setback: Message | None = None  # What became of the code before.
    connection: WormholeToGuest | None = None
    guest: Guest | None = None  # Set once someone has used the code.


class Lobby:
    """Keeps one invitation for each open seat of the room's plan. Call `follow_room` on changes."""

    def __init__(self, room: Room, scheduler: Scheduler, on_change: Action) -> None:
        self.invitations: dict[int, Invitation] = {}  # By seat.
        self.addresses: list[str] = []  # For friends on this network to type.
        self.problem: Message | None = None
        self._room = room
        self._scheduler = scheduler
        self._on_change = on_change
        self._place: Ticket | None = None  # Where new guests are met; it has no secret.
        self._mailbox = ""  # The one that was asked for last.
        self._server: MailboxServer | None = None
        self._own_table: Ticket | None = None  # Where that server listens.
        self._advert: discovery.Advert | None = None
        self._seats_offered: set[int] = set()  # Since the last call of `invite`.
        self._setbacks = 0

    def invite(self, mailbox: str) -> None:
        """Make fresh codes at `mailbox`. With none, this computer serves one to its network."""
        self._withdraw_all()
        self._mailbox, self._place, self.problem, self.addresses = mailbox, None, None, []
        if mailbox:
            if not self._room.guests:
                self._stop_serving()
            self._meet_at(Ticket("", mailbox))
        else:
            self._serve(Ticket("", table=os.urandom(6).hex(), port=USUAL_PORT), self._meet_at)

    def reconnect(self) -> None:
        """Wait for the guests of a stored game, where they met before."""
        for guest in self._room.guests:
            if guest.saved_ticket and guest.saved_ticket.mailbox:
                self._wait_for(guest, guest.saved_ticket)
        tickets = (guest.saved_ticket for guest in self._room.guests)
        if nearby := next(filter(None, tickets), None):
            self._serve(replace(nearby, secret=""), self._wait_for_nearby_guests)

    def follow_room(self) -> None:
        """Invite to each seat that has come open, and withdraw the codes of the others."""
        plan = self._room.plan
        if plan is None:
            self._withdraw_all()
            self._place = None
            return
        for seat, invitation in list(self.invitations.items()):
            guest_has_gone = invitation.guest and invitation.guest not in self._room.guests
            if guest_has_gone or seat not in plan.open_seats:
                self._withdraw(seat)
        for seat in plan.open_seats if self._place else ():
            if seat not in self.invitations:
                self._offer(seat, Failure.NO_ANSWER if seat in self._seats_offered else None)

    def close(self) -> None:
        self._withdraw_all()
        self._stop_serving()

    def _meet_at(self, place: Ticket) -> None:
        if place.mailbox == self._mailbox:  # Or else another has been asked for meanwhile.
            self._place = place
            if not place.mailbox:
                ending = "" if place.port == USUAL_PORT else f":{place.port}"
                self.addresses = [f"{each.ip}{ending}" for each in discovery.own_addresses()]
            self.follow_room()
            self._on_change()

    def _offer(self, seat: int, setback: Failure | None) -> None:
        """Invite to a seat. Against guessing, each setback delays the code by a second more."""
        invitation = Invitation(setback=_SETBACKS[setback] if setback else None)
        self.invitations[seat] = invitation
        self._seats_offered.add(seat)
        if setback:
            self._setbacks += 1
            self._scheduler.call_later(self._setbacks, partial(self._make_code, seat, invitation))
        else:
            self._make_code(seat, invitation)

    def _make_code(self, seat: int, invitation: Invitation) -> None:
        if self._place and self.invitations.get(seat) is invitation:
            on_progress = partial(self._follow_invitation, seat, invitation)
            invitation.connection = WormholeToGuest(self._scheduler, self._place, on_progress)

    def _follow_invitation(
        self, seat: int, invitation: Invitation, progress: Code | Up | Failure
    ) -> None:
        if invitation.guest:
            self._follow_known_guest(progress)
            return
        if isinstance(progress, Code):
            invitation.code = progress.code
        elif isinstance(progress, Up):
            assert invitation.connection is not None
            invitation.guest = self._room.admit(invitation.connection, seat)
        elif progress is Failure.NO_MAILBOX:
            self.problem = Message(
                "the mailbox at {address} cannot be reached", address=self._mailbox or "127.0.0.1"
            )
        else:
            self._withdraw(seat)
            self._offer(seat, progress)
        self._on_change()

    def _follow_known_guest(self, progress: Code | Up | Failure) -> None:
        if isinstance(progress, Failure):
            self.problem = _SETBACKS[progress]
            self._on_change()

    def _withdraw(self, seat: int) -> None:
        invitation = self.invitations.pop(seat)
        if invitation.connection and not invitation.guest:  # Or else it is the room's now.
            invitation.connection.close()

    def _withdraw_all(self) -> None:
        for seat in list(self.invitations):
            self._withdraw(seat)
        self._seats_offered.clear()

    def _wait_for_nearby_guests(self, place: Ticket) -> None:
        for guest in self._room.guests:
            if guest.saved_ticket:
                self._wait_for(guest, replace(place, secret=guest.saved_ticket.secret))

    def _wait_for(self, guest: Guest, ticket: Ticket) -> None:
        guest.connect(WormholeToGuest(self._scheduler, ticket, self._follow_known_guest))

    def _serve(self, wanted: Ticket, then: Callable[[Ticket], object]) -> None:
        """Serve a mailbox on this network, unless one is served already, and pass on its place."""

        def listening(port: int | None) -> None:
            if port is None:
                self._stop_serving()
                self.problem = Message("this computer does not let Card Suite listen for friends")
                self._on_change()
            else:
                self._own_table = replace(wanted, port=port)
                self._advertise(self._own_table)
                then(self._own_table)

        if self._own_table:
            then(self._own_table)
        else:
            self._stop_serving()
            self._server = MailboxServer(self._scheduler, wanted.port, listening)

    def _advertise(self, table: Ticket) -> None:
        if game := self._room.current_or_next:
            host = next((seat.name for seat in game.seats if seat.at_host), "")
            self._advert = discovery.Advert(table.table, host, game.game, table.port)

    def _stop_serving(self) -> None:
        for service in (self._advert, self._server):
            if service:
                service.close()
        self._advert = self._server = self._own_table = None
