"""The two ends of a Connection between installed copies, each over a Channel."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace

from suite.base.addresses import is_table_id, table_mailbox
from suite.base.messages import Message
from suite.games.rejoin import Ticket
from suite.net import discovery
from suite.net.channel import Channel, ChannelEvent, Code, Down, Failure, Notice, Refused, Up
from suite.net.search import TableSearch
from suite.play import wire
from suite.play.clock import Action, Scheduler
from suite.play.connection import Connected, Disconnected, Failed, Status
from suite.play.messages import FromGuest, FromHost

_GUEST_PROBLEMS = {
    Failure.WRONG_CODE: Message("that code is wrong. The host now has a new one: ask for it"),
    Failure.NO_ANSWER: Message(
        "no game has that code. A code works only once: ask for the one that is shown now"
    ),
    Failure.NO_TABLE: Message("no game was found on this network"),
    Failure.NO_MAILBOX: Message("nothing answers at that address. Check it, and the connection"),
    Failure.OTHER_VERSION: Message(
        "the host has another version of Card Suite. You both need the same one"
    ),
}
# The problems that the table's address may solve.
NOT_FOUND = [_GUEST_PROBLEMS[each] for each in (Failure.NO_TABLE, Failure.NO_ANSWER)]

_AFTER_OTHER_VERSION = 15.0  # Seconds before a host looks for that guest again.

Progress = Code | Notice | Up | Failure | Refused

_log = logging.getLogger(__name__)


def refusal_message(refusal: Refused) -> Message:
    return Message("the server refuses connections, and says: {reason}", reason=refusal.reason)


class WormholeToGuest:
    """A host's connection to one guest.

    `ticket` says where they meet. If it has no secret yet, they meet by `code`. `on_progress`
    is told when that can be shown, and then that the channel is up or why it failed.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        ticket: Ticket,
        on_progress: Callable[[Progress], object],
        code: str = "",
    ) -> None:
        self.code = code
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
        mailbox = ticket.mailbox or table_mailbox(f"{ticket.listen or '127.0.0.1'}:{ticket.port}")
        self._channel = Channel(
            self._scheduler,
            self._hear,
            mailbox,
            hosting=True,
            nearby=not ticket.mailbox,
            code=self.code,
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
            case Failure() if self.ticket:  # A known guest may upgrade, and come back.
                self._scheduler.call_later(_AFTER_OTHER_VERSION, self._open_channel)
                self._on_progress(event)
            case _:
                self._on_progress(event)


class WormholeToHost:
    """A guest's connection to a host, by a first code or by the secret in `ticket`.

    If the ticket names no mailbox, every table on this network is tried, including any that is at
    a `remembered` address.
    """

    def __init__(
        self, scheduler: Scheduler, ticket: Ticket, code: str = "", remembered: Iterable[str] = ()
    ) -> None:
        self.notice = ""  # The mailbox server's message of the day.
        self.on_notice: Action = lambda: None
        self._scheduler = scheduler
        self._ticket = ticket
        self._listener: Callable[[FromHost | Status], object] = lambda news: None
        self._finder: discovery.TableFinder | None = None
        self._channel: Channel | TableSearch
        if ticket.mailbox:
            self._channel = Channel(
                scheduler,
                self._hear,
                ticket.mailbox,
                hosting=False,
                nearby=bool(ticket.table),
                code=code,
                secret=ticket.secret,
            )
            self._look_for_table()
        else:
            self._channel = TableSearch(
                scheduler, self._hear, code=code, secret=ticket.secret, remembered=remembered
            )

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
            case Refused():
                self._listener(Failed(refusal_message(event)))
            case Notice(text) if text != self.notice:
                _log.info("The mailbox server says: %s", text)
                self.notice = text
                self.on_notice()

    def _look_for_table(self) -> None:
        """Watch for the host's table, which may come back at another address on this network."""
        if self._ticket.table and not self._finder:
            self._finder = discovery.TableFinder(self._scheduler, self._follow_table)

    def _follow_table(self, table: discovery.Table) -> None:
        if table.id == self._ticket.table:
            self._channel.mailbox = table_mailbox(table.address)

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None
