"""A worker's end of its connection to the window."""

import faulthandler
import json
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from PySide6.QtCore import QObject, Signal

from suite.ui.audio.protocol import ANSWER_SECONDS, Reply, encode

# Descriptors, because a program with no console has no sys.stdin, sys.stdout or sys.stderr.
_STDIN, _STDOUT, _STDERR = range(3)
_GRACE_SECONDS = 1  # A window that is still there times out first, and can say why.


class Requests(QObject):
    """Reads the window's requests, and ends the process when the window has gone."""

    received = Signal(object)

    def listen(self) -> None:
        # A thread, because Qt cannot watch standard input on Windows.
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        try:
            with open(_STDIN, "rb") as lines:
                for line in lines:
                    self.received.emit(json.loads(line))
        finally:
            os._exit(0)


def send(reply: Reply) -> None:
    with open(_STDOUT, "wb", closefd=False) as output:
        output.write(encode(reply._asdict()))


def end_with(reply: Reply) -> NoReturn:
    """Report a failure and exit. Qt's destructors are skipped: they would wait for the service."""
    try:
        send(reply)
    finally:
        os._exit(1)


@contextmanager
def deadline(seconds: float = ANSWER_SECONDS) -> Iterator[None]:
    """End the process if the block hangs, so that it cannot outlive a window that was killed.

    A blocked call into Qt may hold the GIL, which faulthandler's timer does not need.
    """
    faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, file=_STDERR, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
