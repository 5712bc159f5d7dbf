"""The two ends of a Connection between installed copies, each over a Channel."""

import logging
from collections.abc import Callable
from dataclasses import replace

from suite.base.addresses import is_table_id, table_mailbox
from suite.base.messages import InputError, Message
from suite.games.rejoin import Ticket
from suite.net import discovery
from suite.net.channel import Channel, ChannelEvent, Code, Down, Failure, Up
from suite.play import wire
from suite.play.clock import Scheduler
from suite.play.connection import Connected, Disconnected, Failed, Status
from suite.play.messages import FromGuest, FromHost

_GUEST_PROBLEMS = {
    Failure.WRONG_CODE: Message("that code is wrong. The host now has a new one: ask for it"),
    Failure.NO_ANSWER: Message(
        "no table answers to that code. Check its number; a code works only once"
    ),
    Failure.NO_MAILBOX: Message("nothing answers at that address. Check it, and the connection"),
    Failure.OTHER_VERSION: Message(
        "the host has another version of Card Suite. You both need the same one"
    ),
}
_AFTER_OTHER_VERSION = 5.0  # Seconds before a host looks for that guest again.

_log = logging.getLogger(__name__)


class WormholeToGuest:
    """A host's connection to one guest.

    `ticket` says where they meet. If it has no secret yet, they meet by a code, and `on_progress`
    is told the code, and then that the channel is up or why it failed.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        ticket: Ticket,
        on_progress: Callable[[Code | Up | Failure], object],
    ) -> None:
        self._scheduler = scheduler
        self._ticket = ticket
        self._on_progress = on_progress
        self._listener: Callable[[FromGuest | Status], object] = lambda news: None
        self._open_channel()

    @property
    def ticket(self) -> Ticket | None:
        return self._ticket if self._ticket.secret else None

    def listen(self, listener: Callable[[FromGuest | Status], object]) -> None:
        self._listener = listener

    def send(self, message: FromHost) -> None:
        self._channel.send(wire.encode(message))

    def close(self) -> None:
        self._scheduler.cancel(self._open_channel)
        self._channel.close()

    def _open_channel(self) -> None:
        ticket = self._ticket
        mailbox = ticket.mailbox or table_mailbox(f"127.0.0.1:{ticket.port}")
        self._channel = Channel(
            self._scheduler,
            self._hear,
            mailbox,
            hosting=True,
            secret=ticket.secret,
            table=ticket.table,
        )

    def _hear(self, event: ChannelEvent) -> None:
        match event:
            case bytes():
                self._listener(wire.decode_from_guest(event))
            case Down():
                self._listener(Disconnected())
            case Up(secret):
                self._ticket = replace(self._ticket, secret=secret)
                self._on_progress(event)
                self._listener(Connected())
            case Code() | Failure():
                if self.ticket:  # A known guest may upgrade, and come back.
                    self._scheduler.call_later(_AFTER_OTHER_VERSION, self._open_channel)
                self._on_progress(event)


class WormholeToHost:
    """A guest's connection to a host, by a first code or by the secret in `ticket`."""

    def __init__(self, scheduler: Scheduler, ticket: Ticket, code: str = "") -> None:
        self._scheduler = scheduler
        self._ticket = ticket
        self._listener: Callable[[FromHost | Status], object] = lambda news: None
        self._finder: discovery.TableFinder | None = None
        self._channel = Channel(
            scheduler, self._hear, ticket.mailbox, hosting=False, code=code, secret=ticket.secret
        )
        self._look_for_table()

    @property
    def ticket(self) -> Ticket | None:
        if not self._ticket.secret:
            return None
        return replace(self._ticket, mailbox=self._channel.mailbox)

    def listen(self, listener: Callable[[FromHost | Status], object]) -> None:
        self._listener = listener

    def send(self, message: FromGuest) -> None:
        self._channel.send(wire.encode(message))

    def close(self) -> None:
        self._channel.close()
        self._stop_looking()

    def _hear(self, event: ChannelEvent) -> None:
        match event:
            case bytes():
                self._listener(wire.decode_from_host(event))
            case Up(secret, table):
                table = table if is_table_id(table) else ""
                self._ticket = replace(self._ticket, secret=secret, table=table)
                self._stop_looking()
                self._listener(Connected())
            case Down():
                self._look_for_table()
                self._listener(Disconnected())
            case Failure():
                self._listener(Failed(_GUEST_PROBLEMS[event]))

    def _look_for_table(self) -> None:
        """Watch for the host's table, which may come back at another address on this network."""
        if self._ticket.table and not self._finder:
            self._finder = discovery.TableFinder(self._scheduler, self._follow_table)

    def _follow_table(self, tables: list[discovery.Table]) -> None:
        for table in tables:
            if table.id == self._ticket.table:
                try:
                    self._channel.mailbox = table_mailbox(table.address)
                except InputError:
                    _log.warning("The host's table gives %r, which is no address", table.address)

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None
