"""A room: the people who play together, and one game after another for them."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from suite.base.messages import InputError
from suite.base.names import clean_name
from suite.catalogue import TURN_GAMES
from suite.games.pace import DEFAULT_PACE, UNTIL_CLICK
from suite.games.record import Record
from suite.games.rejoin import Friend, Tickets
from suite.games.result import Result
from suite.games.seats import GUEST, PORTRAITS, Seat, free_name, is_nobody, with_portraits
from suite.play.clock import Scheduler
from suite.play.connection import ToGuest
from suite.play.device import Device, OwnDevice, Presence
from suite.play.guest import Guest
from suite.play.host import Events, Host
from suite.play.library import Library
from suite.play.link import GoOn, React, RefusedError, Rematch, Replace, Request, SetPace, Watch
from suite.play.messages import Goodbye, Hello, Welcome
from suite.play.plan import Plan
from suite.play.playbook import playbook_for
from suite.play.table import Table
from suite.play.view import Opened, Reacted, Update

_BETWEEN_REACTIONS = 1.0  # Seconds.

_log = logging.getLogger(__name__)


class Room:
    """Knows who is here, away or gone. People at one keyboard are a room with no guests."""

    def __init__(self, library: Library, scheduler: Scheduler) -> None:
        self.link = OwnDevice(self.show_afresh, self.receive)
        self.guests: list[Guest] = []
        self.plan: Plan | None = None  # The next game, while it has open seats.
        self.options: object = None  # What a rematch would be dealt with.
        self.on_change: Callable[[], object] = lambda: None  # The plan or the guests have changed.
        self._library = library
        self._scheduler = scheduler
        self._host: Host | None = None
        self._invited_to: dict[Guest, int | None] = {}  # The seat, until the guest says hello.

    @property
    def staying_guests(self) -> list[Guest]:
        """The guests who have said hello, and have not left."""
        return [each for each in self.guests if each.seat and each.presence is not Presence.LEFT]

    @property
    def guest_seats(self) -> list[Seat]:
        """The guests who can be seated in the next game."""
        return [guest.seat for guest in self.staying_guests if guest.seat]

    @property
    def current_or_next(self) -> Plan | Record[Any] | None:
        """The game that is being gathered, or else the one on the board."""
        return self.plan or (self._host.record if self._host else None)

    def next_seats(self) -> tuple[Seat, ...]:
        """Return the likely players of the next game: those who have stayed, then any onlookers."""
        if self._host is None:
            return ()
        seats = self._host.record.seats
        staying = [seats[number] for number in self._table(self._host).staying_seats()]
        seated = {seat.key for seat in seats}
        return (*staying, *(guest for guest in self.guest_seats if guest.key not in seated))

    def play(self, game: str, seats: Sequence[Seat], options: object) -> None:
        """Deal a new game, as soon as every guest's seat has someone in it."""
        self.plan = Plan(game, list(seats), options)
        present = {seat.key for seat in self.guest_seats}
        for number, seat in enumerate(seats):
            if seat.guest and seat.key not in present:
                self.plan.vacate(number)
        self._deal_if_full()
        self.on_change()

    def cancel_plan(self) -> None:
        """Give up the next game. Guests who have arrived stay in the room."""
        self.plan = None
        self.on_change()

    def resume(self, record: Record[Any], tickets: Tickets) -> None:
        """Go on with a stored game. Its guests are away until they are given connections."""
        for number, ticket in tickets.items():
            guest = Guest(self, self._library)
            guest.seat, guest.saved_ticket = record.seats[number], ticket
            self.guests.append(guest)
        self.options = playbook_for(record.game).options_of(record.setup)
        self._start(record)

    def admit(self, connection: ToGuest, seat: int | None = None) -> Guest:
        """Take in a new connection. Its guest gets `seat`, or any open one, on saying hello."""
        guest = Guest(self, self._library)
        self.guests.append(guest)
        self._invited_to[guest] = seat
        guest.connect(connection)
        return guest

    def remove(self, guest: Guest) -> None:
        """Take a guest out of the room. A computer finishes their game."""
        host = self._host
        guest.dismiss()
        if host and host.result is None and guest.is_at_table:
            for number in guest.seats_in(host.record.seats):
                self._give_seat_away(host, number, by_computer=True)
        self.note_presence(guest)

    def release(self, secret: str) -> None:
        """Close the connection of a guest who has gone, so that a new one can use its secret."""
        for guest in self.guests:
            if guest.ticket and guest.ticket.secret == secret and not guest.is_connected:
                guest.close()
                guest.dismiss()

    def close(self) -> None:
        """Stop the game, and tell the guests that the host has left."""
        self.link.close()
        if self._host:
            self._host.close()
        for guest in self.guests:
            guest.send(Goodbye())
            guest.close()
        self._host, self.plan, self.guests = None, None, []

    # What the devices report.

    def greet(self, guest: Guest, hello: Hello) -> None:
        is_early_for_next_game = guest.seat is None and self.plan is not None
        if guest.seat is None:
            guest.seat = Seat(self._free_name(hello.name), portrait=hello.portrait, guest=True)
            for other in self.guests:  # Someone who left may have come back by another way in.
                if other is not guest and other.plays(guest.seat):
                    other.dismiss()
            invited_to = self._invited_to.pop(guest)
            if self.plan and self.plan.open_seats:
                self.plan.fill(guest.seat, invited_to)
        if coming := self.current_or_next:
            guest.send(Welcome(coming.game))
        if self.plan and not self.plan.open_seats:
            self._deal_if_full()
        elif self._host and not is_early_for_next_game:
            guest.prepare_for(self._host.record)
            self._take_attendance(self._host)
            self.show_afresh(guest)
            self._publish()
        self.on_change()

    def note_presence(self, guest: Guest) -> None:
        host = self._host
        if not guest.is_connected:
            guest.watching = guest.wants_rematch = False
            self._note_absence(guest)
        if host:
            self._take_attendance(host)
            if not self._rematch_if_all_ready(host):
                self._publish()
        self.on_change()

    def show_afresh(self, device: Device) -> None:
        if host := self._host:
            self._show(host, device, (Opened(fresh=not host.record.moves),))

    def receive(self, device: Device, request: Request) -> None:
        try:
            self._carry_out(device, request)
        except RefusedError as refusal:
            _log.info("Refused %r from %s: %s", request, device, refusal)

    # Requests.

    def _carry_out(self, device: Device, request: Request) -> None:
        host = self._host
        if isinstance(request, Watch | SetPace):
            if isinstance(request, Watch):
                device.watching = request.watching
            else:
                device.pace = request.pace
            if host:
                self._take_attendance(host)
                self._publish()
        elif host is None or not device.watching:
            raise RefusedError("it has no game on screen")
        elif isinstance(request, Rematch):
            self._ask_for_rematch(host, device, request)
        elif isinstance(request, React):
            self._react(host, device, request)
        elif isinstance(request, Replace):
            self._replace_guest(host, device, request)
        elif isinstance(request, GoOn) and not self._table(host).may_end_pause(device):
            raise RefusedError("the pause waits for another device's click")
        else:
            host.receive(device.seats_in(host.record.seats), request)

    def _ask_for_rematch(self, host: Host, device: Device, request: Rematch) -> None:
        host.check_step(request.step)
        if not host.ended:
            raise RefusedError("the game has not ended")
        device.wants_rematch = True
        if not self._rematch_if_all_ready(host):
            self._publish()

    def _replace_guest(self, host: Host, device: Device, request: Replace) -> None:
        host.check_step(request.step)
        if device is not self.link:
            raise RefusedError("only the host gives a seat away")
        guest = self._table(host).missing_guest(request.seat)
        if guest is None or host.result:
            raise RefusedError("the game is not waiting for that seat")
        guest.dismiss()
        self._give_seat_away(host, request.seat, request.by_computer)
        self.on_change()

    def _react(self, host: Host, device: Device, request: React) -> None:
        seats, now = device.seats_in(host.record.seats), self._scheduler.now()
        if not seats:
            raise RefusedError("it has no seat")
        if now < device.last_reaction + _BETWEEN_REACTIONS:
            raise RefusedError("its last reaction is still on show")
        device.last_reaction = now
        self._publish((Reacted(seats[0], request.reaction),))

    def _give_seat_away(self, host: Host, number: int, by_computer: bool) -> None:
        seats, seating = host.record.seats, TURN_GAMES[host.record.game].rules.seating
        middling = seating.levels[len(seating.levels) // 2]
        by_keyboard = replace(seats[number], guest=False)
        host.reseat(number, seating.computer(middling, seats) if by_computer else by_keyboard)
        self._library.save_seats(host.record)
        self._take_attendance(host)
        self._publish((Opened(fresh=False),))

    # Guests.

    def _free_name(self, wanted: str) -> str:
        """Return a name for a new guest that nobody in the room has."""
        try:
            name = clean_name(wanted)
        except InputError as error:
            _log.warning("A guest is called %r, because %s", GUEST, error)
            name = GUEST
        others = self.guest_seats
        if self.plan:
            others += self.plan.seats
        return free_name(GUEST if is_nobody(name) else name, others)

    def _note_absence(self, guest: Guest) -> None:
        """Keep the place of a guest who has a game to come back to, and let any other go."""
        host = self._host
        has_seat = guest.is_at_table and host is not None and guest.seats_in(host.record.seats)
        if self.plan:
            for number in guest.seats_in(self.plan.seats):
                self.plan.vacate(number)
        is_lost_onlooker = guest.has_seen_a_game and guest.presence is Presence.AWAY
        if not (has_seat or is_lost_onlooker):
            self._let_go(guest)

    def _let_go(self, guest: Guest) -> None:
        guest.close()
        self.guests = [each for each in self.guests if each is not guest]
        self._invited_to.pop(guest, None)

    # Games.

    def _deal_if_full(self) -> None:
        plan = self.plan
        if plan and not plan.open_seats:
            self.plan = None
            seats, playbook = with_portraits(plan.seats), playbook_for(plan.game)
            setup, self.options = playbook.deal(plan.options, seats, None, self._library)
            self._start(Record(plan.game, seats, setup, on_show=True))
            self._remember_friends(seats)

    def _remember_friends(self, seats: Sequence[Seat]) -> None:
        for guest in self.guests:
            own, ticket = guest.seat, guest.ticket
            if own and ticket and not ticket.browser and guest.seats_in(seats):
                portrait = own.portrait if own.portrait in PORTRAITS else PORTRAITS[0]
                self._library.save_friend(Friend(own.name, portrait, ticket))

    def _rematch_if_all_ready(self, host: Host) -> bool:
        """Deal the next game to those who have stayed, if they all want it. Says if it did."""
        table, last = self._table(host), host.record
        if host.result is None or self.plan or not table.all_want_rematch():
            return False
        staying = table.staying_seats()
        seats = tuple(last.seats[number] for number in staying)
        playbook = playbook_for(last.game)
        setup, self.options = playbook.deal(self.options, seats, last.setup, self._library)
        first = (last.first + 1) % len(seats)
        tally = last.tally.after(host.result).among(staying)
        self._start(Record(last.game, seats, setup, first, tally=tally, on_show=True))
        return True

    def _start(self, record: Record[Any]) -> None:
        step = 1
        if self._host:
            self._host.close()
            step = self._host.step + 1
        for guest in [each for each in self.guests if each.presence is Presence.LEFT]:
            self._let_go(guest)
        for guest in self.guests:
            guest.is_at_table = True
        host = self._host = Host(record, self._scheduler, self._save, self._publish, step)
        host.save()
        for device in (self.link, *self.guests):
            device.wants_rematch = False
        for guest in self.guests:
            guest.prepare_for(record)
        self._take_attendance(host)
        self._publish((Opened(fresh=not record.moves),))

    def _save(self, record: Record[Any], result: Result | None) -> None:
        tickets = {
            number: guest.ticket
            for guest in self._guests_at_table()
            for number in guest.seats_in(record.seats)
            if guest.ticket
        }
        self._library.save_game(record, result, tickets)

    def _guests_at_table(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.is_at_table]

    def _table(self, host: Host) -> Table:
        return Table(host.record, self.link, self._guests_at_table())

    def _take_attendance(self, host: Host) -> None:
        # A browser has no pace of its own and ends no pause, yet may be all that is at the table.
        timed_pace = DEFAULT_PACE if self.link.pace == UNTIL_CLICK else self.link.pace
        for guest in self.guests:
            if guest.is_browser:
                guest.pace = timed_pace
        host.set_attendance(self._table(host).attendance())

    def _publish(self, events: Events = ()) -> None:
        """Update every device. Ours is last, because its page may make a request at once."""
        if host := self._host:
            following = [guest for guest in self.guests if guest.follows_game]
            for device in (*following, self.link):
                self._show(host, device, events)

    def _show(self, host: Host, device: Device, events: Events) -> None:
        table = self._table(host)
        view = host.view(device.seats_in(host.record.seats))
        view = structs.replace(
            view,
            hosting=device is self.link,
            waits_for_click=view.waits_for_click and table.may_end_pause(device),
            company=table.company(device, host.is_starting),
        )
        device.show(Update(view, events))
