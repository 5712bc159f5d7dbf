"""Connecting to SQLite, and telling outages, damage and our own bugs apart."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

MEMORY = "file::memory:"

# Another window holds the lock for well under a millisecond, and a click must fit in a frame.
_LOCK_WAIT = 0.01
_PAGES_IN_A_STEP = 256
_LOCK_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_OUTAGE_CODES = (
    *_LOCK_CODES,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DamageError(Exception):
    """The contents of a database file are damaged."""


@contextmanager
def classified_errors() -> Iterator[None]:
    """Raise an outage as OSError and damage as DamageError, going by SQLite's result code.

    Any other error, such as a mistyped query, is a bug of ours and passes through unchanged.
    """
    try:
        yield
    except sqlite3.Error as error:
        if result_code(error) in _OUTAGE_CODES:
            raise OSError(str(error)) from error
        if result_code(error) in _DAMAGE_CODES:
            raise DamageError(str(error)) from error
        raise
    except UnicodeDecodeError as error:
        # SQLite quotes a damaged schema in its message, which Python then fails to decode.
        raise DamageError("the schema is not text") from error


def result_code(error: BaseException | None) -> int:
    """Return SQLite's primary result code, or 0 for an error that did not come from SQLite."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def uri(path: PurePath, options: str) -> str:
    """Return a file's URI. `as_uri` would make a network server the host, which SQLite refuses."""
    absolute = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(absolute), safe='/:')}?{options}"


def connect(address: str, lock_wait: float = _LOCK_WAIT) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, timeout=lock_wait, isolation_level=None)
    # One garbled name must not fail a query over all of them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # What is deleted must not stay in the file.
    return connection


@contextmanager
def write_transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """Hold the write lock, and commit at the end unless there is an exception."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def copy(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    cancelled: Callable[[], bool] | None = None,
) -> None:
    """Copy a whole database. Raises BlockingIOError if it is locked.

    Given `cancelled`, this copies in steps. Between them it lets writers in, and raises
    InterruptedError if it has been cancelled.
    """

    def after_step(status: int, remaining: int, total: int) -> None:
        if status in _LOCK_CODES:  # Python would wait for ever.
            raise BlockingIOError("database is locked")
        if cancelled and cancelled():
            raise InterruptedError

    source.backup(target, pages=_PAGES_IN_A_STEP if cancelled else -1, progress=after_step)


def files_of(path: Path) -> dict[str, Path]:
    """Return those of a database's files that exist, by the ending of their names."""
    files = {end: Path(f"{path}{end}") for end in ("", "-wal", "-shm", "-journal")}
    return {end: file for end, file in files.items() if file.exists()}


def identity(path: Path) -> tuple[int, int] | None:
    """Return a value that changes when the file is replaced, or None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino
