"""A line to one other computer, which finds it again whenever it is lost.

The two first meet by a short code, and from then on by a ticket made from that meeting's key. A
killed program leaves its claim on the mailbox server, and a claim admits only two. So a ticket
stands for a row of codes, and each side goes along the row past those that have been spoilt.
"""

import random
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from twisted.internet.task import LoopingCall
from wormhole.errors import ServerError, WrongPasswordError

from suite.net.meeting import Meeting
from suite.net.thread import in_reactor, reactor
from suite.play.clock import Scheduler

PROTOCOL = 1
LONGEST_MESSAGE = 256 * 1024
BURST, PER_SECOND = 300, 100  # Messages.

_BEAT = 1.2
_SILENCE = 4.0
_FIRST_MEETING = 10.0  # A wrong number, or a code that has been used, meets nobody.
_ANSWER = 3.0  # For the mailbox, or for whoever has claimed a code, to show that they are there.
_SHORTEST_WAIT, _LONGEST_WAIT = 4.0, 20.0  # Alone at one of a ticket's codes, before starting over.
_RETRY = 0.5
_CODES_IN_A_ROW = 200
_DATA, _HEARTBEAT, _GOODBYE = b"d", b"h", b"g"


class Code(NamedTuple):
    code: str


class Up(NamedTuple):
    ticket: str


class Down(NamedTuple):
    pass


class Failure(Enum):
    """Why a first meeting did not happen. That is the end of the line."""

    WRONG_CODE = auto()
    NO_ANSWER = auto()
    NO_MAILBOX = auto()
    OTHER_VERSION = auto()


News = Code | Up | Down | Failure | bytes


class Line:
    """`send` and `close` are for the scheduler's thread, where the listener hears the news.

    With no ticket, a guest gives a code and a host is given one.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        listener: Callable[[News], object],
        mailbox: str,
        hosting: bool,
        code: str = "",
        ticket: str = "",
    ) -> None:
        self.listener = listener
        self.mailbox = mailbox  # It may be changed, for the next try.
        self._scheduler = scheduler
        self._hosting = hosting
        self._code = code
        self._ticket = ticket
        self._closed = self._up = False
        self._meeting: Meeting | None = None
        self._place = 0  # In the ticket's row of codes.
        self._wait = _SHORTEST_WAIT
        self._allowance, self._last_heard = float(BURST), 0.0
        self._deadline: Any = None
        self._beat = LoopingCall(self._send, _HEARTBEAT)
        in_reactor(self._meet)

    def send(self, message: bytes) -> None:
        """It is dropped while the line is down: each side starts afresh when it comes up."""
        in_reactor(self._send, _DATA + message)

    def close(self) -> None:
        self._closed = True
        in_reactor(self._hang_up)

    # What a meeting reports.

    def got_welcome(self) -> None:
        if self._ticket and not self._up:
            self._expect(self._wait * random.uniform(0.8, 1.2), self._start_over)
            self._wait = min(1.3 * self._wait, _LONGEST_WAIT)

    def got_code(self, code: str) -> None:
        if self._hosting and not self._ticket:
            self._expect(None)
            self._tell(Code(code))

    def got_company(self) -> None:
        if self._ticket:
            self._expect(_ANSWER, self._move_along)
        else:
            self._expect(_FIRST_MEETING, partial(self._fail, Failure.NO_ANSWER))

    def got_introduction(self, theirs: object, ticket: str) -> None:
        if theirs == self._introduction(not self._hosting):
            self._ticket, self._up, self._wait = self._ticket or ticket, True, _SHORTEST_WAIT
            self._beat.start(_BEAT, now=False)
            self._expect(_SILENCE, self._lose)
            self._tell(Up(self._ticket))
        elif self._ticket and theirs == self._introduction(self._hosting):
            self._move_along()  # An earlier try of our own.
        else:
            self._fail(Failure.OTHER_VERSION)

    def got_message(self, message: bytes) -> None:
        now = reactor.seconds()
        self._allowance = min(BURST, self._allowance + (now - self._last_heard) * PER_SECOND) - 1
        self._last_heard = now
        if not self._up:
            return
        if message == _GOODBYE or len(message) > LONGEST_MESSAGE or self._allowance < 0:
            self._lose()
            return
        self._expect(_SILENCE, self._lose)
        if message.startswith(_DATA):
            self._tell(message[1:])

    def got_error(self, error: object) -> None:
        refused = isinstance(error, ServerError | WrongPasswordError)
        if self._up:
            self._lose()
        elif self._ticket and refused:
            self._move_along()
        elif self._ticket:
            self._expect(_RETRY, self._start_over)
        elif isinstance(error, WrongPasswordError):
            self._fail(Failure.WRONG_CODE)
        else:
            self._fail(Failure.NO_ANSWER if refused else Failure.NO_MAILBOX)

    def _introduction(self, hosting: bool) -> dict[str, object]:
        return {"protocol": PROTOCOL, "hosting": hosting}

    def _meet(self) -> None:
        self._hang_up()
        if self._closed:
            return
        code = self._code
        if self._ticket:
            number, _, password = self._ticket.partition("-")
            code = f"{int(number) + self._place}-{password}"
            self._expect(_ANSWER, self._start_over)
        else:
            self._expect(_FIRST_MEETING, self._give_up)
        self._meeting = Meeting(self, self.mailbox, code, self._introduction(self._hosting))

    def _start_over(self) -> None:
        self._place = 0
        self._meet()

    def _move_along(self) -> None:
        self._place += 1
        if self._place < _CODES_IN_A_ROW:
            self._meet()
        else:
            self._hang_up()
            self._expect(_LONGEST_WAIT, self._start_over)

    def _lose(self) -> None:
        self._tell(Down())
        self._start_over()

    def _give_up(self) -> None:
        reached = self._meeting and self._meeting.welcomed
        self._fail(Failure.NO_ANSWER if reached else Failure.NO_MAILBOX)

    def _fail(self, failure: Failure) -> None:
        self._hang_up()
        self._tell(failure)

    def _hang_up(self) -> None:
        self._send(_GOODBYE)
        self._up = False
        self._expect(None)
        if self._beat.running:
            self._beat.stop()
        if self._meeting:
            self._meeting.leave()
            self._meeting = None

    def _send(self, message: bytes) -> None:
        if self._up and self._meeting:
            self._meeting.send(message)

    def _expect(self, seconds: float | None, otherwise: Callable[[], object] | None = None) -> None:
        if self._deadline and self._deadline.active():
            self._deadline.cancel()
        self._deadline = None if seconds is None else reactor.callLater(seconds, otherwise)

    def _tell(self, news: News) -> None:
        self._scheduler.post(lambda: self._closed or self.listener(news))
