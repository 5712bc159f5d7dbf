"""Decides which browsers get into a room."""

import logging
import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from suite.base.messages import InputError, Message
from suite.games.rejoin import Ticket
from suite.games.seats import PORTRAITS, person
from suite.net.rate import RateLimit
from suite.net.web.connection import BrowserConnection
from suite.net.web.messages import Admitted, Form, FromPage, Join, Knock
from suite.net.web.presenter import Presenter
from suite.net.web.sockets import PageSocket
from suite.play.clock import Scheduler
from suite.play.guest import Guest
from suite.play.messages import Hello

NUMBER_DIGITS = 6
# Wrong numbers that are let through: so many at once, and then so many a second.
_GUESSES_FROM_ONE_ADDRESS = 5, 0.1
_GUESSES_IN_ALL = 60, 0.5

_log = logging.getLogger(__name__)


class Door:
    """Lets in a page with the link's secret, the short number, or the token of an earlier visit.

    `why_shut` gives the reason why no more guests can come in, if there is one. `admit` hands a
    guest to the room.
    """

    def __init__(
        self,
        place: Ticket,
        scheduler: Scheduler,
        presenter: Presenter,
        why_shut: Callable[[], Message | None],
        admit: Callable[[BrowserConnection], object],
    ) -> None:
        self.place = place
        self._scheduler = scheduler
        self._presenter = presenter
        self._why_shut = why_shut
        self._admit = admit
        self._by_token: dict[str, BrowserConnection] = {}
        self._sockets: dict[PageSocket, BrowserConnection | None] = {}
        self._guesses = RateLimit(*_GUESSES_IN_ALL)
        self._guesses_from: defaultdict[str, RateLimit] = defaultdict(
            lambda: RateLimit(*_GUESSES_FROM_ONE_ADDRESS)
        )
        self.change_locks()

    def change_locks(self) -> None:
        """Make a new secret and number. Pages that have been let in keep their tokens."""
        self.secret = secrets.token_urlsafe(12)
        self.number = f"{secrets.randbelow(10**NUMBER_DIGITS):0{NUMBER_DIGITS}}"

    def wait_for(self, guest: Guest, ticket: Ticket) -> None:
        """Keep the seat of a stored game's guest for the page that has its token."""
        assert guest.seat is not None
        hello = Hello(guest.seat.name, guest.seat.portrait)
        guest.connect(self._new_connection(ticket.secret, hello))

    def turn_away(self, ticket: Ticket) -> None:
        """Stop a removed guest from coming back, by their token or by the link that they had."""
        self._by_token.pop(ticket.secret, None)
        self.change_locks()

    def redraw(self) -> None:
        """Bring every page up to date with the host's language and look."""
        for socket, connection in self._sockets.items():
            socket.send(self._presenter.frame())
            if connection:
                connection.redraw()

    def page_opened(self, socket: PageSocket) -> None:
        self._sockets[socket] = None
        socket.send(self._presenter.frame())

    def page_sent(self, socket: PageSocket, message: FromPage) -> None:
        connection = self._sockets.get(socket)
        if connection and connection.socket is socket:
            connection.receive(message)
        elif connection is None and isinstance(message, Knock):
            self._answer_knock(socket, message)
        elif connection is None and isinstance(message, Join):
            self._answer_join(socket, message)
        else:
            kind = type(message).__name__
            _log.info("Passed over a %s from %s, which is not let in", kind, socket.address)

    def page_closed(self, socket: PageSocket) -> None:
        connection = self._sockets.pop(socket, None)
        if connection and connection.socket is socket:
            connection.detach()

    def _answer_knock(self, socket: PageSocket, knock: Knock) -> None:
        if known := self._by_token.get(knock.token):
            known.give_way()  # Before the deal, this frees their seat and closes the connection.
        if known and not known.closed:
            self._attach(socket, known)
        elif known and not known.dismissed and not self._why_shut():  # They lost their seat.
            self._let_in(socket, knock.token, known.hello)
        else:
            socket.send(Form(needs_number=not self._is_secret(knock.secret)))

    def _answer_join(self, socket: PageSocket, join: Join) -> None:
        has_link = self._is_secret(join.secret)
        try:
            if not has_link:
                self._check_number(socket.address, join.number)
            name = person(join.name).name
            if reason := self._why_shut():
                raise InputError(reason.template, **reason.values)
        except InputError as error:
            _log.info("Did not let in the page at %s: %s", socket.address, error)
            socket.send(Form(needs_number=not has_link, problem=self._presenter.sentence(error)))
        else:
            portrait = join.portrait if join.portrait in PORTRAITS else ""
            self._let_in(socket, secrets.token_hex(16), Hello(name, portrait))

    def _is_secret(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self.secret.encode())

    def _check_number(self, address: str, typed: str) -> None:
        """Raise InputError unless `typed` is the short number, in the digits of any script."""
        now, limits = self._scheduler.now(), (self._guesses_from[address], self._guesses)
        if not all(limit.would_allow(now) for limit in limits):
            raise InputError("too many wrong numbers were typed. Wait a little, and try again")
        digits = "".join(str(unicodedata.decimal(char)) for char in typed if char.isdecimal())
        if not secrets.compare_digest(digits, self.number):
            for limit in limits:
                limit.allows(now)
            raise InputError("that is not the number on the host's screen")

    def _let_in(self, socket: PageSocket, token: str, hello: Hello) -> None:
        connection = self._new_connection(token, hello)
        self._admit(connection)
        self._attach(socket, connection)

    def _new_connection(self, token: str, hello: Hello) -> BrowserConnection:
        ticket = replace(self.place, secret=token, browser=True)
        connection = BrowserConnection(ticket, hello, self._presenter, self._scheduler)
        self._by_token[token] = connection
        return connection

    def _attach(self, socket: PageSocket, connection: BrowserConnection) -> None:
        self._sockets[socket] = connection
        socket.send(Admitted(connection.ticket.secret))
        connection.attach(socket)
