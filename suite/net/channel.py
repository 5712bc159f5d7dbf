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
from typing import Any

from twisted.internet.task import LoopingCall
from wormhole.errors import ServerError, WrongPasswordError

from suite.net.rate import RateLimit
from suite.net.reactor_thread import in_reactor, reactor
from suite.net.session import Session
from suite.play.clock import Action, Scheduler

PROTOCOL = 2
LONGEST_MESSAGE = 256 * 1024
BURST, PER_SECOND = 300, 100  # Messages.

# Seconds.
_HEARTBEAT_EVERY = 1.2
_LONGEST_SILENCE = 4.0
_FIRST_MEETING = 10.0  # A wrong number, or a code that has been used, meets nobody.
_ANSWER = 3.0  # For the mailbox, or for whoever has claimed a code, to show that they are there.
_SHORTEST_WAIT, _LONGEST_WAIT = 4.0, 20.0  # Alone at a code of the sequence, before starting over.
_RETRY = 0.5

_CODES_IN_SEQUENCE = 200
_DATA, _HEARTBEAT, _HANG_UP = b"d", b"h", b"g"  # A message's first byte.

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Code:
    """The mailbox has allocated a code for a host."""

    code: str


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
    OTHER_VERSION = auto()


ChannelEvent = Code | Up | Down | Failure | bytes


class Channel:
    """Call `send` and `close` on the scheduler's thread, where the listener is called too.

    Everything else runs in the reactor's thread. With neither a code nor a secret, a host is
    allocated a code.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        listener: Callable[[ChannelEvent], object],
        mailbox: str,
        *,
        hosting: bool,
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
        self._rate = RateLimit(BURST, PER_SECOND)
        self._timeout: Any = None
        self._heartbeat = LoopingCall(self._send, _HEARTBEAT)
        in_reactor(self._connect)

    def send(self, message: bytes) -> None:
        """Send a message. It is lost while the channel is down."""
        in_reactor(self._send, _DATA + message)

    def close(self) -> None:
        self._closed = True
        in_reactor(self._hang_up)

    # SessionListener.

    def reached_mailbox(self) -> None:
        if self._secret and not self._up:
            # The jitter keeps two sides that wait at different codes from missing each other.
            self._set_timeout(self._wait * random.uniform(0.8, 1.2), self._start_over)
            self._wait = min(1.3 * self._wait, _LONGEST_WAIT)

    def got_code(self, code: str) -> None:
        if self._hosting and not self._secret:
            self._clear_timeout()
            self._tell(Code(code))

    def peer_arrived(self) -> None:
        if self._secret:
            self._set_timeout(_ANSWER, self._try_next_code)
        else:
            self._set_timeout(_FIRST_MEETING, partial(self._fail, Failure.NO_ANSWER))

    def peer_verified(self, introduction: Mapping[str, object], secret: str) -> None:
        is_our_earlier_try = bool(self._secret) and introduction.get("hosting") == self._hosting
        if is_our_earlier_try:
            self._try_next_code()
        elif introduction.get("protocol") != PROTOCOL:
            self._fail(Failure.OTHER_VERSION)
        elif introduction.get("hosting") == self._hosting:
            self._fail(Failure.NO_ANSWER)  # Two guests have typed the same code.
        else:
            self._secret = self._secret or secret
            self._up, self._wait = True, _SHORTEST_WAIT
            self._heartbeat.start(_HEARTBEAT_EVERY, now=False)
            self._expect_heartbeat()
            self._tell(Up(self._secret, str(introduction.get("table", ""))))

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
                self._tell(message[1:])

    def session_ended(self, cause: object) -> None:
        code_was_refused = isinstance(cause, ServerError | WrongPasswordError)
        if self._up:
            self._lose(f"the session ended: {cause!r}")
        elif self._secret and code_was_refused:
            self._try_next_code()
        elif self._secret:
            self._set_timeout(_RETRY, self._start_over)
        elif isinstance(cause, WrongPasswordError):
            self._fail(Failure.WRONG_CODE)
        else:
            self._fail(Failure.NO_ANSWER if code_was_refused else Failure.NO_MAILBOX)

    def _connect(self) -> None:
        self._hang_up()
        if self._closed:
            return
        if self._secret:
            number, _, password = self._secret.partition("-")
            code = f"{int(number) + self._place_in_sequence}-{password}"
            self._set_timeout(_ANSWER, self._start_over)
        else:
            code = self._code
            self._set_timeout(_FIRST_MEETING, self._give_up)
        introduction = {"protocol": PROTOCOL, "hosting": self._hosting, "table": self._table}
        self._session = Session(self, self.mailbox, code, introduction)

    def _start_over(self) -> None:
        self._place_in_sequence = 0
        self._connect()

    def _try_next_code(self) -> None:
        self._place_in_sequence += 1
        if self._place_in_sequence < _CODES_IN_SEQUENCE:
            self._connect()
        else:
            self._hang_up()
            self._set_timeout(_LONGEST_WAIT, self._start_over)

    def _expect_heartbeat(self) -> None:
        self._set_timeout(_LONGEST_SILENCE, partial(self._lose, "the peer fell silent"))

    def _lose(self, reason: str) -> None:
        _log.info("Lost a connection, because %s", reason)
        self._tell(Down())
        self._start_over()

    def _give_up(self) -> None:
        reached = self._session is not None and self._session.has_reached_mailbox
        self._fail(Failure.NO_ANSWER if reached else Failure.NO_MAILBOX)

    def _fail(self, failure: Failure) -> None:
        _log.info("Could not connect through %s: %s", self.mailbox, failure.name)
        self._hang_up()
        self._tell(failure)

    def _hang_up(self) -> None:
        self._send(_HANG_UP)
        self._up = False
        self._clear_timeout()
        if self._heartbeat.running:
            self._heartbeat.stop()
        if self._session:
            self._session.close()
            self._session = None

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
