"""Brings guests into a room, and serves the table on this network while anyone needs that."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace

from suite.base.addresses import USUAL_PORT
from suite.base.messages import Message
from suite.games.rejoin import Friend, Ticket
from suite.net import discovery
from suite.net.invitations import Invitations
from suite.net.server import TableServer, cannot_listen
from suite.net.web.connection import BrowserConnection
from suite.net.web.door import Door
from suite.net.web.link import WebLink
from suite.net.web.presenter import Presenter
from suite.play.clock import Action, Scheduler
from suite.play.guest import Guest
from suite.play.room import Room

_LOOPBACK = "127.0.0.1"


class Lobby:
    """Call `follow_room` whenever the room changes. With `listen`, it serves that address alone."""

    def __init__(
        self,
        room: Room,
        scheduler: Scheduler,
        on_change: Action,
        presenter: Presenter,
        listen: str = "",
    ) -> None:
        self.codes = Invitations(room, scheduler, on_change)
        self.invitations = self.codes.by_seat
        self.addresses: list[str] = []  # Where the table is served, the likeliest first.
        self._room = room
        self._scheduler = scheduler
        self._on_change = on_change
        self._presenter = presenter
        self._listen = listen
        self._problem: Message | None = None
        self._invites_nearby = False
        self._server: TableServer | None = None
        self._door: Door | None = None
        self._advert: discovery.Advert | None = None
        self._own_table: Ticket | None = None  # Where the server listens, once it does.
        self._when_listening: list[Callable[[Ticket], object]] = []

    @property
    def problem(self) -> Message | None:
        return self._problem or self.codes.problem

    def web_link(self, address: str = "") -> WebLink | None:
        """Return the way in for a browser, while guests are invited on this network."""
        door, table = self._door, self._own_table
        if door is None or table is None or not self._invites_nearby:
            return None
        address = address or next(iter(self.addresses), _LOOPBACK)
        return WebLink(f"{address}:{table.port}", door.secret, door.number)

    def invite(self, mailbox: str, friends: Mapping[int, Friend] | None = None) -> None:
        """Invite to the open seats at `mailbox`. With none, serve the table on this network."""

        def open_nearby(place: Ticket) -> None:
            if self._invites_nearby:  # Or else the internet has been chosen meanwhile.
                self.codes.open_at(place, friends or {})

        self.codes.close()
        self._invites_nearby, self._problem = not mailbox, None
        if mailbox:
            if not self._room.guests:
                self._stop_serving()
            self.codes.open_at(Ticket("", mailbox), friends or {})
        else:
            self._serve(Ticket("", table=os.urandom(6).hex(), port=USUAL_PORT), open_nearby)
        self._on_change()

    def reconnect(self) -> None:
        """Wait for the guests of a stored game, where they met before."""
        for guest in self._room.guests:
            ticket = guest.saved_ticket
            if ticket and ticket.mailbox:
                self.codes.wait_for(guest, ticket)
        tickets = (guest.saved_ticket for guest in self._room.guests)
        if nearby := next(filter(None, tickets), None):
            self._serve(replace(nearby, secret="", browser=False), self._wait_for_nearby_guests)

    def remove(self, guest: Guest) -> None:
        """Take a guest out of the room, and see that a browser cannot just walk back in."""
        if self._door and guest.ticket and guest.ticket.browser:
            self._door.turn_away(guest.ticket)
        self._room.remove(guest)

    def redraw_pages(self) -> None:
        if self._door:
            self._door.redraw()

    def follow_room(self) -> None:
        self.codes.follow_room()
        if self._room.plan is None and not self._room.guests:
            self._stop_serving()

    def close(self) -> None:
        self.codes.close()
        self._stop_serving()

    def _wait_for_nearby_guests(self, place: Ticket) -> None:
        assert self._door is not None
        for guest in self._room.guests:
            ticket = guest.saved_ticket
            if ticket and ticket.browser:
                self._door.wait_for(guest, ticket)
            elif ticket:
                self.codes.wait_for(guest, replace(place, secret=ticket.secret))

    def _why_shut(self) -> Message | None:
        plan = self._room.plan
        if self._invites_nearby and plan and plan.open_seats:
            return None
        return Message("every seat is taken. Ask the host to add one for you")

    def _admit_browser(self, connection: BrowserConnection) -> None:
        """Give a browser a seat, by preference one that is not meant for a remembered friend."""
        for_anyone = (seat for seat, each in self.invitations.items() if each.friend is None)
        self._room.admit(connection, min(for_anyone, default=None))

    def _serve(self, wanted: Ticket, then: Callable[[Ticket], object]) -> None:
        """Serve the table, unless it is served already, and then pass on its place."""
        if self._own_table:
            then(self._own_table)
            return
        self._when_listening.append(then)
        if self._server is None:
            place = replace(wanted, listen=self._listen or wanted.listen)
            self._door = Door(
                place, self._scheduler, self._presenter, self._why_shut, self._admit_browser
            )
            self._server = TableServer(self._scheduler, place, self._door, self._follow_server)

    def _follow_server(self, outcome: Ticket | OSError) -> None:
        if isinstance(outcome, OSError):
            self._stop_serving()
            self._problem = cannot_listen(outcome)
        else:
            self._open_table(outcome)
        self._on_change()

    def _open_table(self, place: Ticket) -> None:
        assert self._door is not None
        self._own_table = self._door.place = place
        self.addresses = discovery.addresses_of(place)
        if reachable := [each for each in self.addresses if not each.startswith("127.")]:
            self._advert = discovery.Advert(place.table, place.port, reachable)
        waiting, self._when_listening = self._when_listening, []
        for then in waiting:
            then(place)

    def _stop_serving(self) -> None:
        for service in (self._advert, self._server):
            if service:
                service.close()
        self._advert = self._server = self._door = self._own_table = None
        self.addresses, self._when_listening = [], []
