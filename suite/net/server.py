"""The server that a host runs for its own network: a mailbox for installed copies, and the page."""

import logging
import time
import weakref
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.task import LoopingCall
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.server_websocket import WebSocketServerFactory

from suite.base.messages import Message
from suite.games.rejoin import Ticket
from suite.net.channel import LONGEST_MESSAGE
from suite.net.reactor_thread import in_reactor, reactor
from suite.net.web.site import table_site
from suite.net.web.sockets import PageListener, PageSockets
from suite.play.clock import Scheduler

_MOST_PAGES = 65_536  # Of 4 KiB, for all that the mailbox holds.
_MAILBOX_OPTIONS = {
    "maxMessagePayloadSize": 2 * LONGEST_MESSAGE + 4096,
    "maxConnections": 64,
    "webStatus": False,  # Or autobahn serves a page of its own, which redirects on request.
}
_KEPT = 300  # Seconds for which it keeps a mailbox that nobody has open.
_ANY_PORT = 0

_log = logging.getLogger(__name__)


def cannot_listen(error: OSError) -> Message:
    return Message(
        "this computer does not let Card Suite listen for friends ({cause})",
        cause=error.strerror or error,
    )


class TableServer:
    """Listens at `place`, on another port if that one is taken.

    `on_listening` is told the place with the port in use, or else the error.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        place: Ticket,
        pages: PageListener,
        on_listening: Callable[[Ticket | OSError], object],
    ) -> None:
        self._scheduler = scheduler
        self._on_listening = on_listening
        self._closed = False
        self._port: Any = None
        self._pruning: Any = None
        self._pages: PageSockets | None = None
        in_reactor(self._listen, place, pages)

    def close(self) -> None:
        self._closed = True
        in_reactor(self._stop)

    def _listen(self, place: Ticket, pages: PageListener) -> None:
        self._pages = PageSockets(self._scheduler, pages)
        site = table_site(place.table, self._start_mailbox(), self._pages)
        outcome: Ticket | OSError
        for port in (place.port, _ANY_PORT):
            try:
                self._port = reactor.listenTCP(port, site, interface=place.listen)
            except CannotListenError as error:
                _log.info("%s", error)
                outcome = error.socketError
            else:
                outcome = replace(place, port=self._port.getHost().port)
                break
        self._scheduler.post(partial(self._report, outcome))

    def _start_mailbox(self) -> Any:
        database = create_channel_db(":memory:")
        database.execute(f"PRAGMA max_page_count = {_MOST_PAGES}")
        mailbox = make_server(database, allow_list=False)
        # Not in `_stop`: its last connections still write to it as they close.
        weakref.finalize(mailbox, in_reactor, database.close).atexit = False
        self._pruning = LoopingCall(
            lambda: mailbox.prune_all_apps(time.time(), time.time() - _KEPT)
        )
        self._pruning.start(_KEPT, now=False)
        sockets = WebSocketServerFactory(None, mailbox)
        sockets.setProtocolOptions(**_MAILBOX_OPTIONS)
        return sockets

    def _report(self, outcome: Ticket | OSError) -> None:
        if not self._closed:
            self._on_listening(outcome)

    def _stop(self) -> None:
        if self._pages:
            self._pages.close_all()
            self._pruning.stop()
        if self._port:
            self._port.stopListening()
        self._pages = self._pruning = self._port = None
