"""Connecting to SQLite, and telling its failures apart."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

MEMORY = "file::memory:"

# Another window holds the lock for well under a millisecond, and a click must fit in a frame.
_LOCK_WAIT = 0.01
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_OUT_OF_REACH = (
    *(*_LOCKED, sqlite3.SQLITE_PERM, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN),
)

# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAILURES = (OSError, sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)


def uri(path: PurePath, options: str) -> str:
    """`as_uri` would make a network path's server the host, which SQLite refuses."""
    absolute = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(absolute), safe='/:')}?{options}"


def connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, timeout=_LOCK_WAIT, isolation_level=None)
    # One garbled name must not fail a query over all of them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        if status in _LOCKED:  # Python would wait for ever.
            raise BlockingIOError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def files_of(path: Path) -> dict[str, Path]:
    """Those of a database's files that exist, by the ending of their names."""
    files = {end: Path(f"{path}{end}") for end in ("", "-wal", "-shm", "-journal")}
    return {end: file for end, file in files.items() if file.exists()}


def kind(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_outage(error: Exception) -> bool:
    """Whether a failure lies with the disk or a lock. Any other means a damaged file."""
    return isinstance(error, OSError) or kind(error) in _OUT_OF_REACH
