"""The mailbox server that a host runs in its own process, for a game on this network."""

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

from suite.net.line import LONGEST_MESSAGE
from suite.net.thread import in_reactor, reactor
from suite.play.clock import Scheduler

_MOST_PAGES = 65_536  # Of 4 KiB, for all that it holds.
_LIMITS = {"maxMessagePayloadSize": 2 * LONGEST_MESSAGE + 4096, "maxConnections": 64}
_KEPT = 300  # Seconds for which it keeps a mailbox that nobody has open.


class MailboxServer:
    def __init__(self, scheduler: Scheduler, port: int, listening: Callable[[int], object]) -> None:
        """`listening` is told the port: another if that one is taken, or 0 if none can be had."""
        self._socket: Any = None
        self._pruning: Any = None
        in_reactor(self._listen, port, lambda found: scheduler.post(partial(listening, found)))

    def close(self) -> None:
        in_reactor(self._stop)

    def _listen(self, wanted: int, tell: Callable[[int], object]) -> None:
        database = create_channel_db(":memory:")
        database.execute(f"PRAGMA max_page_count = {_MOST_PAGES}")
        server = make_server(database, allow_list=False)
        # Not in `_stop`: its last connections still write to it as they close.
        weakref.finalize(server, in_reactor, database.close).atexit = False
        site = make_web_server(server, log_requests=False, websocket_protocol_options=_LIMITS)
        for port in (wanted, 0):
            try:
                self._socket = reactor.listenTCP(port, site)
            except CannotListenError:
                continue
            self._pruning = LoopingCall(
                lambda: server.prune_all_apps(time.time(), time.time() - _KEPT)
            )
            self._pruning.start(_KEPT, now=False)
            tell(self._socket.getHost().port)
            return
        tell(0)

    def _stop(self) -> None:
        if self._socket:
            self._socket.stopListening()
            self._pruning.stop()
            self._socket = None
