"""An encrypted channel to one other computer, which reconnects whenever it is lost.

The two first meet by a short code. From then on they meet by a secret made at that meeting.

A code admits only two, and a crashed process leaves its code claimed. So the secret stands for a
sequence of codes, and both sides try the next one whenever they find a code that is taken.
"""

import logging
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from twisted.internet.task import LoopingCall
from wormhole.errors import ServerError, WelcomeError, WrongPasswordError

from suite.base.messages import shortened
from suite.net.compression import Compression
from suite.net.rate import RateLimit
from suite.net.reactor_thread import in_reactor, reactor
from suite.net.session import Session
from suite.play.clock import Action, Scheduler

PROTOCOL = 2
LONGEST_MESSAGE = 256 * 1024
BURST, PER_SECOND = 300, 100  # Messages.

# Seconds.
_FIRST_MEETING = 10.0  # A wrong number, or a code that has been used, meets nobody.
_ANSWER = 3.0  # For whoever has claimed a code to show that they are there.
_SHORTEST_WAIT = 4.0  # Alone at a code of the sequence, before starting over.
_SHORTEST_RETRY = 0.5  # After a try that failed. It doubles with each.


class _Pace(NamedTuple):
    """How hard a mailbox may be pressed, in seconds."""

    heartbeat: float
    longest_silence: float
    mailbox_answer: float
    longest_wait: float
    longest_retry: float


_AT_OWN_MAILBOX = _Pace(1.2, 4.0, mailbox_answer=3.0, longest_wait=20.0, longest_retry=1.0)
_AT_OUTSIDE_MAILBOX = _Pace(6.0, 15.0, mailbox_answer=10.0, longest_wait=60.0, longest_retry=60.0)

_LONGEST_SERVER_TEXT = 300
_CODES_IN_SEQUENCE = 200
_DATA, _HEARTBEAT, _HANG_UP = b"d", b"h", b"g"  # A message's first byte.

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Code:
    """A host's mailbox has been reached, so its code can be shown."""

    code: str


@dataclass(frozen=True)
class Notice:
    """The mailbox server has a message for its users."""

    text: str


@dataclass(frozen=True)
class Refused:
    """The mailbox server turns its users away. The channel has stopped trying."""

    reason: str


@dataclass(frozen=True)
class Up:
    secret: str
    table: str  # The id of the host's table, if it serves its own mailbox.


@dataclass(frozen=True)
class Down:
    pass


class Failure(Enum):
    """Why the two could not meet. The channel has stopped trying."""

    WRONG_CODE = auto()
    NO_ANSWER = auto()
    NO_MAILBOX = auto()
    NO_TABLE = auto()  # None was found on this network.
    OTHER_VERSION = auto()
    CODE_LOST = auto()  # A waiting host was cut off, so the mailbox may have forgotten its code.


ChannelEvent = Code | Notice | Up | Down | Failure | Refused | bytes


class Channel:
    """Call `send` and `close` on the scheduler's thread, where the listener is called too.

    Everything else runs in the reactor's thread. It needs a `code` or a `secret`. `nearby` says
    that the mailbox is the host's own, and such a host gives the id of its `table`.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        listener: Callable[[ChannelEvent], object],
        mailbox: str,
        *,
        hosting: bool,
        nearby: bool,
        code: str = "",
        secret: str = "",
        table: str = "",
    ) -> None:
        self.mailbox = mailbox  # It may be changed, for the next try.
        self._scheduler = scheduler
        self._listener = listener
        self._hosting = hosting
        self._code = code
        self._secret = secret
        self._table = table
        self._closed = False
        self._up = False
        self._session: Session | None = None
        self._place_in_sequence = 0
        self._wait = _SHORTEST_WAIT
        self._retry = _SHORTEST_RETRY
        self._pace = _AT_OWN_MAILBOX if nearby else _AT_OUTSIDE_MAILBOX
        self._peer_has_arrived = False
        self._compression = Compression(LONGEST_MESSAGE)
        self._rate = RateLimit(BURST, PER_SECOND)
        self._timeout: Any = None
        self._heartbeat = LoopingCall(self._send, _HEARTBEAT)
        in_reactor(self._connect)

    def send(self, message: bytes) -> None:
        """Send a message. It is lost while the channel is down."""
        in_reactor(self._send_data, message)

    def close(self) -> None:
        self._closed = True
        in_reactor(self._hang_up)

    # SessionListener.

    def reached_mailbox(self, notice: str, again: bool) -> None:
        if notice:
            self._tell(Notice(_fit_to_show(notice)))
        if self._up or self._peer_has_arrived:
            return
        if self._secret:
            # The jitter keeps two sides that wait at different codes from missing each other.
            self._set_timeout(self._wait * random.uniform(0.8, 1.2), self._stop_waiting)
            self._wait = min(1.3 * self._wait, self._pace.longest_wait)
        elif self._hosting and again:
            self._fail(Failure.CODE_LOST)
        elif self._hosting:
            self._clear_timeout()
            self._tell(Code(self._code))

    def peer_arrived(self) -> None:
        self._peer_has_arrived = True
        if self._secret:
            self._set_timeout(_ANSWER, self._try_next_code)
        else:
            self._set_timeout(_FIRST_MEETING, partial(self._fail, Failure.NO_ANSWER))

    def peer_verified(self, introduction: Mapping[str, object], secret: str) -> None:
        has_our_role = introduction.get("hosting") == self._hosting
        if self._secret and has_our_role:  # Two friends both host, or both join.
            self._back_off()
        elif introduction.get("protocol") != PROTOCOL:
            self._fail(Failure.OTHER_VERSION)
        elif has_our_role:
            self._fail(Failure.NO_ANSWER)  # Two guests have typed the same code.
        else:
            self._come_up(self._secret or secret, str(introduction.get("table", "")))

    def got_message(self, message: bytes) -> None:
        if not self._up:
            return
        if message == _HANG_UP:
            self._lose("the peer hung up")
        elif len(message) > LONGEST_MESSAGE:
            self._lose("a message was too long")
        elif not self._rate.allows(reactor.seconds()):
            self._lose("messages came too fast")
        else:
            self._expect_heartbeat()
            if message.startswith(_DATA):
                self._receive_data(message[1:])

    def session_ended(self, cause: object) -> None:
        is_crowded = isinstance(cause, ServerError) and cause.args == ("crowded",)
        if isinstance(cause, WelcomeError):
            if self._up:
                self._tell(Down())
            self._fail(Refused(_fit_to_show(str(cause))))
        elif self._up:
            self._lose(f"the session ended: {cause!r}")
        elif self._secret and (is_crowded or isinstance(cause, WrongPasswordError)):
            self._try_next_code()
        elif self._secret:
            self._back_off()
        elif isinstance(cause, WrongPasswordError):
            self._fail(Failure.WRONG_CODE)
        else:
            _log.info("A first meeting ended with %r", cause)
            self._fail(Failure.NO_ANSWER if is_crowded else Failure.NO_MAILBOX)

    def _connect(self) -> None:
        self._hang_up()
        if self._closed:
            return
        if self._secret:
            number, _, password = self._secret.partition("-")
            code = f"{int(number) + self._place_in_sequence}-{password}"
            self._set_timeout(self._pace.mailbox_answer, self._back_off)
        else:
            code = self._code
            self._set_timeout(_FIRST_MEETING, self._give_up)
        introduction = {"protocol": PROTOCOL, "hosting": self._hosting, "table": self._table}
        self._session = Session(self, self.mailbox, code, introduction)

    def _come_up(self, secret: str, peers_table: str) -> None:
        self._secret, self._up = secret, True
        self._wait, self._retry = _SHORTEST_WAIT, _SHORTEST_RETRY
        # The host knows whose mailbox it is, and both ends must keep the same pace.
        hosts_table = self._table if self._hosting else peers_table
        self._pace = _AT_OWN_MAILBOX if hosts_table else _AT_OUTSIDE_MAILBOX
        self._compression = Compression(LONGEST_MESSAGE)
        self._heartbeat.start(self._pace.heartbeat, now=False)
        self._expect_heartbeat()
        self._tell(Up(secret, peers_table))

    def _stop_waiting(self) -> None:
        self._retry = _SHORTEST_RETRY  # Nobody came, but the mailbox works.
        self._start_over()

    def _back_off(self) -> None:
        self._hang_up()
        self._set_timeout(self._retry * random.uniform(1.0, 1.2), self._start_over)
        self._retry = min(2 * self._retry, self._pace.longest_retry)

    def _start_over(self) -> None:
        self._place_in_sequence = 0
        self._connect()

    def _try_next_code(self) -> None:
        self._place_in_sequence += 1
        if self._place_in_sequence < _CODES_IN_SEQUENCE:
            self._connect()
        else:
            self._hang_up()
            self._set_timeout(self._pace.longest_wait, self._start_over)

    def _expect_heartbeat(self) -> None:
        self._set_timeout(self._pace.longest_silence, partial(self._lose, "the peer fell silent"))

    def _lose(self, reason: str) -> None:
        _log.info("Lost a connection, because %s", reason)
        self._tell(Down())
        self._start_over()

    def _give_up(self) -> None:
        reached = self._session is not None and self._session.has_reached_mailbox
        self._fail(Failure.NO_ANSWER if reached else Failure.NO_MAILBOX)

    def _fail(self, failure: Failure | Refused) -> None:
        _log.info("Could not connect through %s: %s", self.mailbox, failure)
        self._hang_up()
        self._tell(failure)

    def _hang_up(self) -> None:
        self._send(_HANG_UP)
        self._up = self._peer_has_arrived = False
        self._clear_timeout()
        if self._heartbeat.running:
            self._heartbeat.stop()
        if self._session:
            self._session.close()
            self._session = None

    def _send_data(self, message: bytes) -> None:
        if self._up:
            self._send(_DATA + self._compression.pack(message))
            self._heartbeat.reset()  # This message serves as one.

    def _receive_data(self, packed: bytes) -> None:
        try:
            self._tell(self._compression.unpack(packed))
        except ValueError as error:
            self._lose(str(error))

    def _send(self, message: bytes) -> None:
        if self._up and self._session:
            self._session.send(message)

    def _set_timeout(self, seconds: float, action: Action) -> None:
        """Call `action` after `seconds`, in place of the timeout that was running."""
        self._clear_timeout()
        self._timeout = reactor.callLater(seconds, action)

    def _clear_timeout(self) -> None:
        if self._timeout and self._timeout.active():
            self._timeout.cancel()

    def _tell(self, event: ChannelEvent) -> None:
        def tell_if_open() -> None:
            if not self._closed:
                self._listener(event)

        self._scheduler.post(tell_if_open)


def _fit_to_show(server_text: str) -> str:
    return shortened(" ".join(server_text.split()), _LONGEST_SERVER_TEXT)
