"""The host's end of one guest's connection."""

import logging
from dataclasses import replace
from itertools import count
from typing import Any, Protocol

from msgspec import structs

from suite.catalogue import TURN_GAMES
from suite.games.record import Record
from suite.games.rejoin import Ticket
from suite.games.seats import Seat
from suite.play.connection import Connected, Disconnected, Failed, Status, ToGuest, Unreadable
from suite.play.device import Device, Presence
from suite.play.library import Library
from suite.play.link import Request
from suite.play.messages import (
    AskView,
    Dismissed,
    Fetch,
    FromGuest,
    FromHost,
    Goodbye,
    HasPictures,
    Hello,
    Show,
)
from suite.play.pictures import piece_for
from suite.play.view import Update

_numbers = count(1)
_log = logging.getLogger(__name__)


class GuestListener(Protocol):
    """What a guest reports to: its room."""

    guests: list["Guest"]

    def greet(self, guest: "Guest", hello: Hello) -> None:
        """Let in a guest who has said hello, for the first time or after being away."""

    def note_presence(self, guest: "Guest") -> None: ...

    def show_afresh(self, device: Device) -> None: ...

    def receive(self, device: Device, request: Request) -> None: ...


class Guest(Device):
    """Keeps track of whether one guest is here, and serves them the game's pictures."""

    def __init__(self, room: GuestListener, library: Library) -> None:
        super().__init__(Presence.AWAY)
        self.seat: Seat | None = None  # Their name and portrait, once they have said hello.
        self.saved_ticket: Ticket | None = None  # From a stored game, until there is a connection.
        self.dismissed = False
        self.has_seen_a_game = False
        self.is_at_table = False  # Whether they were in the room when the game on the board began.
        self.pace = 0.0  # Until they ask for more.
        self._room = room
        self._number = next(_numbers)
        self._library = library
        self._connection: ToGuest | None = None
        self._pictures: frozenset[str] = frozenset()  # The only ones that they may ask for.
        self._pictures_to_announce = False

    @property
    def ticket(self) -> Ticket | None:
        return self._connection.ticket if self._connection else self.saved_ticket

    @property
    def is_browser(self) -> bool:
        return self.ticket is not None and self.ticket.browser

    @property
    def is_connected(self) -> bool:
        return self.presence in (Presence.HERE, Presence.LOADING)

    @property
    def follows_game(self) -> bool:
        """Whether they get updates. Someone who is early for the next game gets none yet."""
        return self.is_connected and self.has_seen_a_game

    def connect(self, connection: ToGuest) -> None:
        self._connection, self.saved_ticket = connection, None
        connection.listen(self._hear)

    def plays(self, seat: Seat) -> bool:
        return seat.guest and self.seat is not None and seat.key == self.seat.key

    def prepare_for(self, record: Record[Any]) -> None:
        """Count the guest as loading until they have the pictures of this game."""
        pictures = TURN_GAMES[record.game].rules.pictures(record.setup)
        if self.is_browser:  # It is sent each card ready drawn.
            pictures = frozenset()
        if self.is_connected:
            self.has_seen_a_game = True
            self._pictures, self._pictures_to_announce = pictures, bool(pictures)
            self.presence = Presence.LOADING if pictures else Presence.HERE

    def send(self, message: FromHost) -> None:
        if self._connection:
            self._connection.send(message)

    def dismiss(self) -> None:
        """Tell the guest that they have no place here: now, or when they come back."""
        if self.is_connected:
            self.send(Dismissed())
        self.dismissed, self.presence = True, Presence.LEFT

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def __str__(self) -> str:
        """Name the guest for the log, by number: a name there would outlive its deletion."""
        return f"guest {self._number}"

    def _deliver(self, update: Update[Any]) -> None:
        if record := update.view.record:  # Its seed is its id in this computer's storage.
            view = structs.replace(update.view, record=replace(record, seed=0))
            update = Update(view, update.events)
        # Sorted by name, which says nothing of where they lie.
        pictures = tuple(sorted(self._pictures)) if self._pictures_to_announce else ()
        self._pictures_to_announce = False
        self.send(Show(update, pictures))

    def _hear(self, news: FromGuest | Status) -> None:
        match news:
            case Connected() | Disconnected() | Failed():
                never_said_hello = self.seat is None and not isinstance(news, Connected)
                if self.is_connected or never_said_hello:
                    self._set_presence(Presence.AWAY)
            case Unreadable(reason):
                _log.warning("Could not read a message from %s: %s", self, reason)
            case Hello() if self.dismissed:
                self.send(Dismissed())
            case Hello() if not self.is_connected:
                self.presence, self.watching = Presence.HERE, False
                self._room.greet(self, news)
            case Hello():
                self._refuse(news, "they are in the room already")
            case _ if not self.is_connected:
                self._refuse(news, "they are not in the room")
            case Goodbye():
                self._set_presence(Presence.LEFT)
            case Fetch():
                self._send_piece(news)
            case HasPictures():
                self._set_presence(Presence.HERE)
            case AskView():
                _log.warning("%s could not use an update, and gets the whole view again", self)
                self._pictures_to_announce = self.presence is Presence.LOADING
                self._room.show_afresh(self)
            case _:
                self._room.receive(self, news)

    def _set_presence(self, presence: Presence) -> None:
        self.presence = presence
        self._room.note_presence(self)

    def _send_piece(self, fetch: Fetch) -> None:
        if fetch.picture not in self._pictures:
            self._refuse(fetch, "that picture is not in this game")
            return
        if self.presence is Presence.HERE:  # Their HasPictures was meant for the game before.
            self._set_presence(Presence.LOADING)
        self.send(piece_for(fetch, self._library.picture(fetch.picture), self._picture_shares()))

    def _picture_shares(self) -> int:
        """Count the copies that go through outside mailboxes, or none if this guest's do not."""
        outside = [guest for guest in self._room.guests if guest.ticket and guest.ticket.mailbox]
        return len(outside) * len(self._pictures) if self in outside else 0

    def _refuse(self, message: FromGuest, reason: str) -> None:
        _log.info("Refused %r from %s: %s", message, self, reason)
