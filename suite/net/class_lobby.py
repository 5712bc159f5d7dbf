"""Serves the page to a class on this network, and brings its pupils into the classroom."""

import os
from dataclasses import replace

from suite.base.addresses import USUAL_PORT
from suite.base.messages import Message
from suite.games.rejoin import Ticket
from suite.net import discovery
from suite.net.server import TableServer, cannot_listen
from suite.net.web.door import Door
from suite.net.web.link import WebLink
from suite.net.web.presenter import Presenter
from suite.play.classroom import Classroom
from suite.play.clock import Action, Scheduler

_LOOPBACK = "127.0.0.1"


class ClassLobby:
    """A continued lesson is served where it was before, so that its pages find it again."""

    def __init__(
        self,
        classroom: Classroom,
        scheduler: Scheduler,
        on_change: Action,
        presenter: Presenter,
        listen: str = "",
    ) -> None:
        self.addresses: list[str] = []  # Where the page is served, the likeliest first.
        self.problem: Message | None = None
        self._classroom = classroom
        self._on_change = on_change
        self._is_listening = False
        place = classroom.place or Ticket("", table=os.urandom(6).hex(), port=USUAL_PORT)
        place = replace(place, listen=listen or place.listen)
        self._door = Door(place, scheduler, presenter, self._why_shut, classroom.admit)
        for guest in classroom.guests:
            if guest.saved_ticket:
                self._door.wait_for(guest, guest.saved_ticket)
        self._server = TableServer(scheduler, place, self._door, self._follow_server)

    def web_link(self, address: str = "") -> WebLink | None:
        if not self._is_listening:
            return None
        address = address or next(iter(self.addresses), _LOOPBACK)
        return WebLink(f"{address}:{self._door.place.port}", self._door.secret, self._door.number)

    def redraw_pages(self) -> None:
        self._door.redraw()

    def close(self) -> None:
        self._server.close()

    def _why_shut(self) -> Message | None:
        if not self._classroom.door_open:
            return Message("the door is closed. Ask your teacher to open it")
        return None if self._classroom.has_space else Message("this class is full")

    def _follow_server(self, outcome: Ticket | OSError) -> None:
        if isinstance(outcome, OSError):
            self.problem = cannot_listen(outcome)
        else:
            self._is_listening = True
            self._door.place = outcome
            self.addresses = discovery.addresses_of(outcome)
            self._classroom.set_place(outcome)
        self._on_change()
