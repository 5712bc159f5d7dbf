"""The logs in the data folder: unexpected errors, and what was refused or passed over."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from suite.storage.file import FolderGoneError
from suite.storage.store import Store

ERROR_LOG = "errors.log"
EVENT_LOG = "cardsuite.log"
_LARGEST = 2**20  # Bytes. One earlier file is kept.


def append_to_log(store: Store, name: str, text: str) -> None:
    """Add a dated entry to a log. Raises OSError.

    The file is not held open, which would keep its drive from being unmounted.
    """
    if isinstance(outage := store.database.outage, FolderGoneError):
        raise outage  # A log in an empty mount point would be hidden by the drive later.
    path = store.folder / name
    if path.exists() and path.stat().st_size > _LARGEST:
        path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}\n")


class _EventLog(logging.Handler):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    def emit(self, record: logging.LogRecord) -> None:
        line = f"{record.levelname} {record.name}: {record.getMessage()}"
        with suppress(OSError):  # The window already says so when the folder cannot be written.
            append_to_log(self._store, EVENT_LOG, line)


@contextmanager
def logging_events(store: Store) -> Iterator[None]:
    """Write what the suite logs to the data folder, and leave the logger as it was found."""
    logger, handler = logging.getLogger("suite"), _EventLog(store)
    level = logger.level
    logger.setLevel(level or logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
