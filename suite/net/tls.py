"""Reaches a wss:// mailbox. Twisted finds no root certificates of its own on Windows or macOS."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import certifi
from twisted.internet import endpoints, ssl
from wormhole._interfaces import ITorManager
from zope.interface import directlyProvides

from suite.net.reactor_thread import reactor

_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----.+?-----END CERTIFICATE-----", re.DOTALL)


class TlsDialler:
    """Passed to wormhole as `tor`, its only way to be given an endpoint. No Tor is used."""

    def __init__(self) -> None:
        directlyProvides(self, ITorManager)

    def stream_via(self, host: str, port: int, tls: bool) -> Any:
        options = ssl.optionsForClientTLS(host, trustRoot=_roots(certifi.where()))
        plain: Any = endpoints.HostnameEndpoint(reactor, host, port)
        return endpoints.wrapClientTLS(options, plain)


@cache
def _roots(bundle: str) -> Any:
    certificates = _CERTIFICATE.findall(Path(bundle).read_bytes())
    return ssl.trustRootFromCertificates([ssl.Certificate.loadPEM(pem) for pem in certificates])
