"""Devices in one process, joined by connections that are two queues."""

from itertools import count

from suite.catalogue import TURN_GAMES
from suite.games.memory.options import Options
from suite.games.rejoin import Ticket
from suite.games.seats import Seat, seat_wishes
from suite.play import wire
from suite.play.connection import Connected, Disconnected
from suite.play.link import Play, Rematch, Watch
from suite.play.room import Room
from suite.play.visit import Visit
from suite.players.memory import choose
from suite.storage.library import StoredLibrary
from tests.games import latest

_numbers = count(1)


class End:
    """One end of a connection. It encodes and decodes as a real one does."""

    def __init__(self, clock, decode, ticket):
        self.clock, self.decode, self.ticket = clock, decode, ticket
        self.peer = self.listener = None
        self.up = self.closed = False
        self.sent = []

    def listen(self, listener):
        self.listener = listener

    def send(self, message):
        self.send_bytes(wire.encode(message))

    def send_bytes(self, data):
        if self.up:
            self.sent.append(data)
            self.peer.hear(self.peer.decode(data))

    def close(self):
        self.closed = True
        self.cut()

    def hear(self, news):
        self.clock.post(lambda: self.closed or self.listener(news))

    def cut(self):
        if self.up:
            for end in (self, self.peer):
                end.up = False
                end.hear(Disconnected())

    def join(self, peer):
        self.peer, peer.peer = peer, self
        for end in (self, peer):
            end.up = True
            end.ticket = end.ticket or (self.ticket or peer.ticket)
            end.hear(Connected())


def new_ticket():
    return Ticket(f"{next(_numbers)}-secret", "ws://127.0.0.1:1/v1")


class Device:
    """One computer: its store, its link, and all that it has been shown."""

    def __init__(self, store, clock):
        self.store, self.clock = store, clock
        self.library = StoredLibrary(store)
        self.updates = []

    @property
    def view(self):
        return self.updates[-1].view if self.updates else None

    @property
    def playing(self):
        return self.view is not None and not self.view.held_up

    def send(self, request):
        self.link.send(request)
        self.clock.settle()

    def play(self, *moves):
        for move in moves:
            self.send(Play(self.view.step, self.view.mover, move))

    def rematch(self):
        self.send(Rematch(self.view.step))

    def watch(self, link):
        self.link = link
        link.open(self.updates.append)
        link.send(Watch(True))


class HostDevice(Device):
    def __init__(self, store, clock):
        super().__init__(store, clock)
        self.room = Room(self.library, clock)
        self.watch(self.room.link)

    def plan(self, game="memory", guests=1, computers=(), players=("Ada",), **choices):
        seats = TURN_GAMES[game].rules.seating.seat(seat_wishes(players, computers, guests))
        self.room.play(game, seats, Options(**choices) if game == "memory" else None)
        return self

    def resume(self, record=None, tickets=None):
        if record is None:
            _, record, _, tickets = latest(self.store)
        self.room.resume(record, tickets or {})
        return self

    def close(self):
        self.room.close()
        self.clock.settle()


class GuestDevice(Device):
    def visit(self, connection, name):
        self.connection = connection
        self.watch(Visit(connection, Seat(name, portrait="owl"), self.library, self.clock))
        return self

    def join(self, host, name, seat=None):
        self.visit(End(self.clock, wire.decode_from_host, None), name)
        self.far_end = End(self.clock, wire.decode_from_guest, new_ticket())
        host.room.admit(self.far_end, seat)
        self.reconnect()
        return self

    def rejoin(self, host):
        """Choose Continue, as a new run of the program would."""
        (bookmark,) = self.store.bookmarks.all()
        name = bookmark.seats[bookmark.own_seat].name
        self.visit(End(self.clock, wire.decode_from_host, bookmark.ticket), name)
        self.find(host)

    def find(self, host):
        (guest,) = [g for g in host.room.guests if g.ticket.secret == self.connection.ticket.secret]
        if guest.saved_ticket:
            self.far_end = End(self.clock, wire.decode_from_guest, guest.saved_ticket)
            guest.connect(self.far_end)
        self.reconnect()

    def reconnect(self):
        self.far_end.join(self.connection)
        self.clock.settle()

    def cut(self):
        self.connection.cut()
        self.clock.settle()

    def kill(self):
        self.connection.close()
        self.clock.settle()

    def close(self):
        self.link.close()
        self.clock.settle()


def move(clock, host, *guests):
    """Whoever may move does, well, and everyone sees it."""
    everyone = host, *guests
    clock.pump(lambda: host.view.result or any(each.view.playable for each in everyone), step=0.5)
    for mover in [each for each in everyone if each.view.playable][:1]:
        record, step = latest(host.store).record, mover.view.step
        state = TURN_GAMES[record.game].rules.states(record)[-1]
        best = choose("sharp", state.knowledge(), 1) if record.setup else None
        mover.play(best if best in mover.view.playable else mover.view.playable[0])
        clock.pump(lambda step=step: all(each.view.step > step for each in everyone), step=0)


def play_to_the_last_move(clock, host, *guests):
    while not host.view.result:
        move(clock, host, *guests)


def play_out(clock, host, *guests):
    play_to_the_last_move(clock, host, *guests)
    clock.pump(lambda: all(each.view.ended for each in (host, *guests)), step=0.5)
