"""Hosting a game for other computers: inviting the guests, and keeping their seats."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from suite.base.messages import InputError, Message
from suite.base.names import clean_name
from suite.games.record import Record
from suite.games.seats import GUEST, Seat, free_name, is_nobody
from suite.net import discovery, messages
from suite.net.addresses import USUAL_PORT
from suite.net.guest_seat import GuestSeat, heard
from suite.net.line import Code, Down, Failure, Line, News, Up
from suite.net.mailbox import MailboxServer
from suite.net.messages import Hello, Welcome
from suite.net.services import Services, stored_party
from suite.play.host import Host, LocalLink
from suite.play.link import Listener, Request
from suite.play.party import Party

_SETBACKS = {
    Failure.WRONG_CODE: Message(
        "Someone typed a wrong code, and was not let in. Here is a new one."
    ),
    Failure.NO_ANSWER: Message("That friend did not stay. Here is a new code."),
    Failure.OTHER_VERSION: Message(
        "That friend has another version of Card Suite. You both need the same one."
    ),
}


@dataclass
class Invitation:
    code: str = ""
    name: str = ""  # Of whoever has joined by it.
    setback: Message | None = None


class Hosting:
    """Once `dealt` has been called, it is the link of the people at this computer."""

    def __init__(
        self, services: Services, changed: Callable[[], object], dealt: Callable[[], object]
    ) -> None:
        self.invitations: dict[int, Invitation] = {}  # By seat.
        self.addresses: list[str] = []  # For friends on this network to type.
        self.problem: Message | None = None
        self._services = services
        self._changed = changed
        self._dealt = dealt
        self._lines: dict[int, Line] = {}
        self._to_close: list[Callable[[], object]] = []
        self._closed = False
        self._setbacks = 0

    def invite(self, game: str, seats: Sequence[Seat], options: object, mailbox: str) -> None:
        """With no `mailbox`, this computer serves one to its network."""
        self._game, self._seats, self._options = game, list(seats), options
        self._party = Party(True, mailbox, "" if mailbox else os.urandom(6).hex(), USUAL_PORT, {})
        self.invitations = {n: Invitation() for n, seat in enumerate(seats) if seat.guest}
        self._reach_mailbox(self._invite_all)

    def resume(self, record: Record) -> None:
        """Raises InputError if the record is damaged."""
        self._party = stored_party(record)
        self._game = record.game
        self._seats = [
            replace(s, guest=str(n) in self._party.tickets) for n, s in enumerate(record.seats)
        ]
        self._reach_mailbox(partial(self._reopen, record))

    def open(self, listener: Listener) -> None:
        self._link.open(listener)

    def send(self, request: Request) -> None:
        self._link.send(request)

    def close(self) -> None:
        self._closed = True
        for close in (*(line.close for line in self._lines.values()), *reversed(self._to_close)):
            close()

    @property
    def _welcome(self) -> Welcome:
        host = next((seat.name for seat in self._seats if seat.at_host), "")
        return Welcome(self._game, host, self._party.table)

    def _reach_mailbox(self, then: Callable[[], object]) -> None:
        self._mailbox = self._party.mailbox
        if self._mailbox:
            then()
        else:
            server = MailboxServer(
                self._services.scheduler, self._party.port, partial(self._serve, then)
            )
            self._to_close.append(server.close)

    def _serve(self, then: Callable[[], object], port: int) -> None:
        if self._closed:
            return
        if not port:
            self.problem = Message("this computer does not let Card Suite listen for friends")
            self._changed()
            return
        self._party, self._mailbox = self._party._replace(port=port), f"ws://127.0.0.1:{port}/v1"
        ending = "" if port == USUAL_PORT else f":{port}"
        self.addresses = [f"{each.ip}{ending}" for each in discovery.own_addresses()]
        advert = discovery.Advert(self._party.table, self._welcome.host, self._game, port)
        self._to_close.append(advert.close)
        then()

    def _invite_all(self) -> None:
        for seat in self.invitations:
            self._invite(seat)

    def _invite(self, seat: int) -> None:
        if not self._closed:
            listener = partial(self._hear, seat)
            self._lines[seat] = Line(
                self._services.scheduler, listener, self._mailbox, hosting=True
            )

    def _hear(self, seat: int, news: News) -> None:
        invitation, message = self.invitations[seat], heard(news)
        if isinstance(message, Code):
            invitation.code = message.code
        elif isinstance(message, Up):
            self._party.tickets[str(seat)] = message.ticket
        elif isinstance(message, Hello) and not invitation.name:
            self._admit(seat, message)
        elif message is Failure.NO_MAILBOX:
            self.problem = Message(
                "the mailbox at {address} cannot be reached", address=self._mailbox
            )
        elif isinstance(message, Failure | Down):
            self._invite_again(seat, message if isinstance(message, Failure) else Failure.NO_ANSWER)
        self._changed()
        if all(each.name for each in self.invitations.values()):
            self._deal()

    def _admit(self, seat: int, hello: Hello) -> None:
        try:
            name = clean_name(hello.name)
        except InputError:
            name = ""
        name = free_name(GUEST if is_nobody(name) else name, self._seats)
        self._seats[seat] = replace(self._seats[seat], name=name, portrait=hello.portrait)
        self.invitations[seat] = Invitation(name=name)
        self._lines[seat].send(messages.encode(self._welcome))

    def _invite_again(self, seat: int, failure: Failure) -> None:
        """Each new code takes a second longer, which leaves a stranger few guesses."""
        self._lines[seat].close()
        self._seats[seat] = replace(self._seats[seat], name="")
        self.invitations[seat] = Invitation(setback=_SETBACKS[failure])
        self._services.scheduler.call_later(self._setbacks, partial(self._invite, seat))
        self._setbacks += 1

    def _deal(self) -> None:
        host = self._services.dealer.host_new(
            self._game, self._seats, self._options, party=self._party
        )
        for guest in self._seat_guests(host):
            guest.admit()
        self._dealt()

    def _reopen(self, record: Record) -> None:
        record = replace(record, seats=tuple(self._seats), party=self._party._asdict())
        for seat, ticket in self._party.tickets.items():
            line = Line(
                self._services.scheduler, lambda news: None, self._mailbox, True, ticket=ticket
            )
            self._lines[int(seat)] = line
        self._seat_guests(self._services.dealer.host_saved(record))
        self._dealt()

    def _seat_guests(self, host: Host[Any]) -> list[GuestSeat]:
        dealer, decks = self._services.dealer, self._services.store.decks
        guests = [
            GuestSeat(line, seat, host, self._welcome, dealer, decks)
            for seat, line in self._lines.items()
        ]
        self._link = LocalLink(host)
        self._to_close += [*(guest.close for guest in guests), self._link.close]
        return guests
