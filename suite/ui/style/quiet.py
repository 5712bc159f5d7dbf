"""Qt reports on the console each audio or speech system that it tries. We give the upshot."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import qInstallMessageHandler


@contextmanager
def quietly() -> Iterator[None]:
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(handler)
