"""The WebSocket of one page. Its limits are enforced in the reactor's thread."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import msgspec
from autobahn.twisted.websocket import WebSocketServerFactory, WebSocketServerProtocol
from twisted.internet.task import LoopingCall

from suite.net.rate import RateLimit
from suite.net.reactor_thread import in_reactor, reactor
from suite.net.web.messages import FromPage, Heartbeat, ToPage
from suite.play.clock import Scheduler

LONGEST_MESSAGE = 4096  # Bytes, from a page.
BURST, PER_SECOND = 60, 20  # Messages from a page.

# Seconds. A page that does not answer a ping has gone, or is not reading what it is sent.
_HEARTBEAT_EVERY = 2
_PING_EVERY, _PING_ANSWER = 2, 4

_DECODER: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)

_log = logging.getLogger(__name__)


class PageSocket(Protocol):
    """One page's socket, as it is used on the scheduler's thread."""

    @property
    def address(self) -> str: ...

    def send(self, message: ToPage) -> None: ...

    def close(self) -> None: ...


class PageListener(Protocol):
    def page_opened(self, socket: PageSocket) -> None: ...

    def page_sent(self, socket: PageSocket, message: FromPage) -> None: ...

    def page_closed(self, socket: PageSocket) -> None: ...


class PageSockets(WebSocketServerFactory):
    """Makes a socket for each page, and reports on them in the scheduler's thread."""

    def __init__(self, scheduler: Scheduler, listener: PageListener) -> None:
        super().__init__(server=None, reactor=reactor)
        self.protocol = _Socket
        self.listener = listener
        self.open_sockets: set[_Socket] = set()
        self._scheduler = scheduler
        self.setProtocolOptions(
            maxMessagePayloadSize=LONGEST_MESSAGE,
            maxFramePayloadSize=LONGEST_MESSAGE,
            autoPingInterval=_PING_EVERY,
            autoPingTimeout=_PING_ANSWER,
            autoPingRestartOnAnyTraffic=False,
            webStatus=False,
        )

    def report(self, event: Callable[..., None], *arguments: object) -> None:
        self._scheduler.post(partial(event, *arguments))

    def close_all(self) -> None:
        for socket in list(self.open_sockets):
            socket.close()


class _Socket(WebSocketServerProtocol):
    factory: PageSockets
    address = ""

    def send(self, message: ToPage) -> None:
        in_reactor(self._send_now, msgspec.json.encode(message))

    def close(self) -> None:
        in_reactor(self._close_now)

    def onOpen(self) -> None:
        transport: Any = self.transport
        self.address = transport.getPeer().host
        self._rate = RateLimit(BURST, PER_SECOND)
        # A page cannot see pings, so it gets a message by which to tell that the host is there.
        self._heartbeat: Any = LoopingCall(self._send_now, msgspec.json.encode(Heartbeat()))
        self._heartbeat.start(_HEARTBEAT_EVERY, now=False)
        self.factory.open_sockets.add(self)
        self.factory.report(self.factory.listener.page_opened, self)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.state != self.STATE_OPEN:
            return
        if not self._rate.allows(reactor.seconds()):
            self._drop("its messages came too fast")
            return
        try:
            message = _DECODER.decode(payload)
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            self._drop(f"a message was malformed: {error}")
        else:
            self.factory.report(self.factory.listener.page_sent, self, message)

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        if self in self.factory.open_sockets:
            self.factory.open_sockets.remove(self)
            self._heartbeat.stop()
            if not wasClean:
                _log.info("Lost the page at %s: %s", self.address, reason)
            self.factory.report(self.factory.listener.page_closed, self)

    def _send_now(self, data: bytes) -> None:
        if self.state == self.STATE_OPEN:
            # Not `sendMessage`, which would apply the limit on what a page sends to this too.
            self.sendPreparedMessage(self.factory.prepareMessage(data))

    def _close_now(self) -> None:
        if self.state == self.STATE_OPEN:
            self.sendClose()

    def _drop(self, reason: str) -> None:
        _log.warning("Dropped the page at %s, because %s", self.address, reason)
        self.dropConnection(abort=True)
