"""One wormhole: the encrypted session that a code opens. It lives in the reactor's thread."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

import wormhole
from wormhole.cli.public_relay import RENDEZVOUS_RELAY
from wormhole.timing import DebugTiming

from suite.net.reactor_thread import reactor
from suite.net.tls import TlsDialler

PUBLIC_MAILBOX: str = RENDEZVOUS_RELAY

_APPLICATION = "card-suite/play"
_CLOSING_SECONDS = 3.0  # For telling the mailbox that we have gone.


class SessionListener(Protocol):
    """The steps of a session, in the order in which they come."""

    def reached_mailbox(self, notice: str, again: bool) -> None:
        """`notice` is the server's message of the day. It comes `again` after a broken link."""

    def peer_arrived(self) -> None:
        """Someone has used the same code number. Whether they know the rest is not yet clear."""

    def peer_verified(self, introduction: Mapping[str, object], secret: str) -> None:
        """The peer knew the code. `secret` is made from the session's key, so both ends have it."""

    def got_message(self, message: bytes) -> None: ...

    def session_ended(self, cause: object) -> None: ...


class _NoTiming(DebugTiming):  # type: ignore[misc]
    """Replaces the library's timing log, which keeps every message while the wormhole lives."""

    def add(self, *arguments: Any, **details: Any) -> Any:
        return DebugTiming().add(*arguments, **details)


class Session:
    """The wormhole's delegate."""

    def __init__(
        self, listener: SessionListener, mailbox: str, code: str, introduction: Mapping[str, object]
    ) -> None:
        self.has_reached_mailbox = False
        self._listener = listener
        self._closed = False
        self._wormhole = wormhole.create(
            _APPLICATION,
            mailbox,
            reactor,
            versions=introduction,
            delegate=self,
            timing=_NoTiming(),
            tor=TlsDialler() if mailbox.lower().startswith("wss:") else None,
        )
        self._wormhole.set_code(code)

    def send(self, message: bytes) -> None:
        self._wormhole.send_message(message)

    def close(self) -> None:
        """End the session. The listener hears no more from it."""
        self._closed = True
        self._wormhole.close()
        # It would try for ever to reach a mailbox that has gone, and has no public way to stop.
        reactor.callLater(_CLOSING_SECONDS, self._wormhole._boss._RC._connector.stopService)

    def wormhole_got_welcome(self, welcome: object) -> None:
        notice = welcome.get("motd") if isinstance(welcome, dict) else None
        self._report(self._listener.reached_mailbox, str(notice or ""), self.has_reached_mailbox)
        self.has_reached_mailbox = True

    def wormhole_got_code(self, code: str) -> None:
        pass

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self._report(self._listener.peer_arrived)

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        pass

    def wormhole_got_versions(self, introduction: object) -> None:
        number = int.from_bytes(self._wormhole.derive_key("ticket number", 8))
        password = self._wormhole.derive_key("ticket password", 32).hex()
        details = introduction if isinstance(introduction, dict) else {}
        self._report(self._listener.peer_verified, details, f"{number}-{password}")

    def wormhole_got_message(self, message: bytes) -> None:
        self._report(self._listener.got_message, message)

    def wormhole_closed(self, result: object) -> None:
        self._report(self._listener.session_ended, result)

    def _report(self, step: Callable[..., None], *arguments: object) -> None:
        """Report on the reactor's next turn: a wormhole must not be closed inside its own call."""

        def report_if_open() -> None:
            if not self._closed:
                step(*arguments)

        reactor.callLater(0, report_if_open)
