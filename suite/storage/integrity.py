"""Checks that find damage in a database. Each raises DamageError when it does."""

import sqlite3
from pathlib import Path

from suite.storage import schema, sqlite
from suite.storage.sqlite import DamageError

_HIGHEST_PLAUSIBLE_VERSION = 255  # Any higher is a flipped bit.
_WRITE_VERSION_OFFSET = 18
_HIGHEST_WRITE_VERSION = 2

# Older versions of SQLite do not check the order of the keys in a table without rowids.
_SEAT_OUT_OF_ORDER = (
    "SELECT 1 FROM seats a WHERE NOT EXISTS "
    "(SELECT 1 FROM seats b WHERE b.game_id = a.game_id AND b.seat = a.seat)"
)


class NewerReleaseError(OSError):
    """The database has a version that this release does not know."""


def check_schema(connection: sqlite3.Connection) -> int:
    """Check that the tables match the stored version, and return it. This is quick."""
    try:
        version = schema.version(connection)
        if not 1 <= version <= _HIGHEST_PLAUSIBLE_VERSION:
            raise DamageError("the version is damaged")
        if version > len(schema.MIGRATIONS):
            raise NewerReleaseError
        if not schema.is_sound(connection, version):
            raise DamageError("the schema is damaged")
    except sqlite3.OperationalError as error:
        if str(error) == "unsupported file format":  # SQLite has no code for this bad header.
            raise DamageError(str(error)) from error
        raise
    return version


def check_contents(connection: sqlite3.Connection) -> None:
    """Check every page, index and reference. This reads the whole database."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError(verdict)
    if connection.execute(_SEAT_OUT_OF_ORDER).fetchone():
        raise DamageError("a seat is out of order")
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        raise DamageError("a seat has no game")


def check_header(path: Path) -> None:
    """Check the one byte whose damage SQLite reports as a read-only file.

    Close the file's connections first: on POSIX, closing a file drops the process's locks on it.
    """
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION_OFFSET)
        write_version = int.from_bytes(file.read(1))
    if write_version > _HIGHEST_WRITE_VERSION:
        raise DamageError("the header forbids writing")


def is_read_only_error(error: OSError) -> bool:
    """Return whether an outage is of the kind that `check_header` may explain."""
    return sqlite.result_code(error.__cause__) == sqlite3.SQLITE_READONLY
