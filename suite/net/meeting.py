"""One wormhole: the encrypted channel that a code opens. It lives in the reactor's thread."""

from typing import TYPE_CHECKING, Any

import wormhole
from wormhole.cli.public_relay import RENDEZVOUS_RELAY
from wormhole.timing import DebugTiming

from suite.net.thread import reactor

if TYPE_CHECKING:
    from suite.net.line import Line

PUBLIC_MAILBOX: str = RENDEZVOUS_RELAY

_APPLICATION = "card-suite/play"
_LAST_WORDS = 3.0  # Seconds to tell the mailbox that we have gone.


class _NoTiming(DebugTiming):  # type: ignore[misc]
    """The library's own keeps every message, for as long as the wormhole lives."""

    def add(self, *arguments: Any, **details: Any) -> Any:
        return DebugTiming().add(*arguments, **details)


class Meeting:
    """The wormhole's delegate. Once it has been left, its line hears nothing more from it."""

    def __init__(self, line: "Line", mailbox: str, code: str, introduction: object) -> None:
        self.welcomed = False
        self._line: Line | None = line
        self._wormhole = wormhole.create(
            _APPLICATION, mailbox, reactor, versions=introduction, delegate=self, timing=_NoTiming()
        )
        if code:
            self._wormhole.set_code(code)
        else:
            self._wormhole.allocate_code()

    def send(self, message: bytes) -> None:
        self._wormhole.send_message(message)

    def leave(self) -> None:
        self._line = None
        self._wormhole.close()
        # It would try for ever to reach a mailbox that has gone, and has no public way to stop.
        reactor.callLater(_LAST_WORDS, self._wormhole._boss._RC._connector.stopService)

    def wormhole_got_welcome(self, welcome: object) -> None:
        self.welcomed = True
        self._report("got_welcome")

    def wormhole_got_code(self, code: str) -> None:
        self._report("got_code", code)

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self._report("got_company")

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        pass

    def wormhole_got_versions(self, introduction: object) -> None:
        number = int.from_bytes(self._wormhole.derive_key("ticket number", 8))
        password = self._wormhole.derive_key("ticket password", 32).hex()
        self._report("got_introduction", introduction, f"{number}-{password}")

    def wormhole_got_message(self, message: bytes) -> None:
        self._report("got_message", message)

    def wormhole_closed(self, result: object) -> None:
        self._report("got_error", result)

    def _report(self, method: str, *arguments: object) -> None:
        """On the reactor's next turn: the wormhole must not be closed from inside its own call."""
        reactor.callLater(0, lambda: self._line and getattr(self._line, method)(*arguments))
