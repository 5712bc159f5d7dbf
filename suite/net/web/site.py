"""The HTTP side of a table: who may ask, and what they get. It lives in the reactor's thread."""

import logging
from http import HTTPStatus
from typing import Any

from autobahn.twisted.resource import WebSocketResource
from twisted.protocols.policies import WrappingFactory
from twisted.web.resource import Resource
from twisted.web.server import Request, Site

from suite.net.web.files import page_files

# A browser opens up to seven while it loads, and a class has 60. Windows can watch 512 sockets.
MOST_CONNECTIONS = 480
MOST_FROM_ONE_ADDRESS = 128
_IDLE_SECONDS = 10

_log = logging.getLogger(__name__)


def table_site(table: str, mailbox: Any, pages: Any) -> Any:
    """Return the factory that serves a table: the page, its `pages` sockets, and the `mailbox`."""
    site = _Site(_Table(table, mailbox, pages), requestFactory=_Request, timeout=_IDLE_SECONDS)
    return _Limited(site)


class _Limited(WrappingFactory):
    """Limits the open connections. Twisted's LimitConnectionsByPeer fails on today's addresses."""

    def buildProtocol(self, addr: Any) -> Any:
        from_there = sum(each.getPeer().host == addr.host for each in self.protocols)
        if len(self.protocols) >= MOST_CONNECTIONS or from_there >= MOST_FROM_ONE_ADDRESS:
            _log.warning("Refused a connection from %s: there are too many", addr.host)
            return None
        return super().buildProtocol(addr)


class _Site(Site):
    displayTracebacks = False

    def log(self, request: Any) -> None:
        """Keep no record of who asked for what."""


class _Request(Request):
    def gotLength(self, length: int | None) -> None:
        """Hang up on a request with a body, which would otherwise be stored whatever its size."""
        super().gotLength(0)
        if length != 0:
            _log.info("Refused a request with a body")
            transport: Any = self.channel.transport
            transport.abortConnection()


class _Table(Resource):
    isLeaf = True

    def __init__(self, table: str, mailbox: Any, pages: Any) -> None:
        super().__init__()
        self._table = table
        self._mailbox = WebSocketResource(mailbox)
        self._pages = WebSocketResource(pages)

    def render(self, request: Any) -> Any:
        reached = request.getHost()
        own_host = f"{reached.host}:{reached.port}"
        host, origin = request.getHeader("host"), request.getHeader("origin")
        # An installed copy may dial by name, and sends no Origin. A browser always sends one here.
        if request.path == b"/v1" and origin is None:
            return self._mailbox.render(request)
        # Under any other name, a web site could have pointed its own name at this computer.
        if host != own_host:
            return _refuse(request, HTTPStatus.MISDIRECTED_REQUEST, f"its Host is {host!r}")
        is_socket = request.path in (b"/v1", b"/socket")
        if origin != f"http://{own_host}" and (origin is not None or is_socket):
            return _refuse(request, HTTPStatus.FORBIDDEN, f"its Origin is {origin!r}")
        if request.method not in (b"GET", b"HEAD"):
            return _refuse(request, HTTPStatus.METHOD_NOT_ALLOWED, "it is not a GET")
        if request.path == b"/socket":
            return self._pages.render(request)
        if request.path == b"/table":
            return _answer(request, "text/plain", self._table.encode())
        if file := page_files().get(request.path):
            return _answer(request, *file)
        return _refuse(request, HTTPStatus.NOT_FOUND, "there is no such file")


def _answer(request: Any, content_type: str, data: bytes) -> bytes:
    reached = request.getHost()
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"connect-src 'self' ws://{reached.host}:{reached.port}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    request.setHeader("content-type", content_type)
    request.setHeader("content-security-policy", policy)
    request.setHeader("x-content-type-options", "nosniff")
    request.setHeader("referrer-policy", "no-referrer")
    request.setHeader("cross-origin-resource-policy", "same-origin")
    request.setHeader("cache-control", "no-cache")
    request.setHeader("server", "Card Suite")
    return data


def _refuse(request: Any, status: HTTPStatus, reason: str) -> bytes:
    _log.info("Refused a request for %.100r, because %.200s", request.path, reason)
    request.setResponseCode(status)
    return _answer(request, "text/plain", status.phrase.encode())
