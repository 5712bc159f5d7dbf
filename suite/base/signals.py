"""Ending in good order when the system asks the program to end."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


def ending_signals() -> list[signal.Signals]:
    """Return SIGTERM and SIGHUP, less any that the system lacks or that `nohup` has turned off."""
    known = (number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP"))
    return [number for number in known if signal.getsignal(number) != signal.SIG_IGN]


@contextmanager
def cleaning_up_first() -> Iterator[None]:
    """Have an ending signal unwind the stack, as Ctrl-C does, before it takes its usual effect."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []

    def unwind(number: int, _: object) -> None:
        if not received:  # A closing terminal sends two, and the second would cut the work short.
            received.append(number)
            raise SystemExit(128 + number)

    handlers = {number: signal.signal(number, unwind) for number in ending_signals()}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
