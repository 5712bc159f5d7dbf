"""The mailbox server that a host runs in its own process, for a game on this network."""

import logging
import time
import weakref
from collections.abc import Callable
from functools import partial
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.task import LoopingCall
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.web import make_web_server

from suite.net.channel import LONGEST_MESSAGE
from suite.net.reactor_thread import in_reactor, reactor
from suite.play.clock import Scheduler

_MOST_PAGES = 65_536  # Of 4 KiB, for all that it holds.
_LIMITS = {"maxMessagePayloadSize": 2 * LONGEST_MESSAGE + 4096, "maxConnections": 64}
_KEPT = 300  # Seconds for which it keeps a mailbox that nobody has open.
_ANY_PORT = 0

_log = logging.getLogger(__name__)


class MailboxServer:
    """`on_listening` is told the port: another if `port` is taken, or None if none can be had."""

    def __init__(
        self, scheduler: Scheduler, port: int, on_listening: Callable[[int | None], object]
    ) -> None:
        self._scheduler = scheduler
        self._on_listening = on_listening
        self._closed = False
        self._socket: Any = None
        self._pruning: Any = None
        in_reactor(self._listen, port)

    def close(self) -> None:
        self._closed = True
        in_reactor(self._stop)

    def _listen(self, wanted: int) -> None:
        database = create_channel_db(":memory:")
        database.execute(f"PRAGMA max_page_count = {_MOST_PAGES}")
        server = make_server(database, allow_list=False)
        # Not in `_stop`: its last connections still write to it as they close.
        weakref.finalize(server, in_reactor, database.close).atexit = False
        site = make_web_server(server, log_requests=False, websocket_protocol_options=_LIMITS)
        for port in (wanted, _ANY_PORT):
            try:
                self._socket = reactor.listenTCP(port, site)
            except CannotListenError as error:
                _log.info("%s", error)
                continue
            self._pruning = LoopingCall(
                lambda: server.prune_all_apps(time.time(), time.time() - _KEPT)
            )
            self._pruning.start(_KEPT, now=False)
            break
        found = self._socket.getHost().port if self._socket else None
        self._scheduler.post(partial(self._report, found))

    def _report(self, port: int | None) -> None:
        if not self._closed:
            self._on_listening(port)

    def _stop(self) -> None:
        if self._socket:
            self._socket.stopListening()
            self._pruning.stop()
            self._socket = None
