"""A real mailbox server in this process, so that a test can look into it and break its links."""

import weakref

from twisted.internet.threads import blockingCallFromThread
from twisted.protocols.policies import WrappingFactory
from twisted.protocols.tls import TLSMemoryBIOFactory
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.web import make_web_server

from suite.net.reactor_thread import in_reactor, reactor


class _Counting(WrappingFactory):
    connections, hangs_up = 0, False

    def buildProtocol(self, address):
        self.connections += 1
        return None if self.hangs_up else super().buildProtocol(address)


class OutsideMailbox:
    """`options` are those of `make_server`. With `tls`, a certificate's options, it is wss://."""

    def __init__(self, tls=None, **options):
        in_reactor(lambda: None)
        blockingCallFromThread(reactor, self._listen, tls, options)
        scheme = "wss://localhost" if tls else "ws://127.0.0.1"
        self.address = f"{scheme}:{self._port.getHost().port}/v1"

    def count(self, query):
        row = blockingCallFromThread(reactor, lambda: self._database.execute(query).fetchone())
        return next(iter(row.values()))

    def size(self):
        """The bytes of its whole database, indexes and all."""
        return self.count("PRAGMA page_count") * self.count("PRAGMA page_size")

    def break_links(self):
        in_reactor(lambda: [each.transport.abortConnection() for each in self.site.protocols])

    def forget_everything(self):
        blockingCallFromThread(reactor, self._server.prune_all_apps, 2e10, 1e10)

    def close(self):
        blockingCallFromThread(reactor, self._port.stopListening)

    def _listen(self, tls, options):
        self._database = create_channel_db(":memory:")
        self._server = make_server(self._database, **options)
        weakref.finalize(self._server, in_reactor, self._database.close).atexit = False
        site = make_web_server(self._server, log_requests=False)
        self.site = _Counting(TLSMemoryBIOFactory(tls, False, site) if tls else site)
        self._port = reactor.listenTCP(0, self.site, interface="127.0.0.1")
