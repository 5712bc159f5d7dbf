"""The one thread of Twisted's reactor. It starts on first use, and cannot be restarted."""

import atexit
import logging
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from twisted.internet import reactor as _reactor
from twisted.logger import STDLibLogObserver, globalLogBeginner

reactor: Any = _reactor

_LAST_MESSAGES = 0.25  # Seconds for the last messages to leave, as the program ends.


def in_reactor(action: Callable[..., object], *arguments: object) -> None:
    """Call `action` soon in the reactor's thread."""
    _start()
    reactor.callFromThread(action, *arguments)


@cache
def _start() -> None:
    # Twisted remarks on every connection, so only its errors go on to the suite's log.
    logging.getLogger(__name__).setLevel(logging.ERROR)
    observers: Any = [STDLibLogObserver(__name__)]
    globalLogBeginner.beginLoggingTo(observers, redirectStandardIO=False)
    thread = threading.Thread(target=reactor.run, args=(False,), daemon=True)  # No signal handlers.
    thread.start()

    def stop() -> None:
        reactor.callFromThread(reactor.callLater, _LAST_MESSAGES, reactor.stop)
        thread.join(4 * _LAST_MESSAGES)

    atexit.register(stop)
