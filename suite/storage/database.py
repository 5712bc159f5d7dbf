"""The connection, and what happens when the disk lets it down: play always goes on."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from suite.base.messages import Message
from suite.storage import schema

FILE_NAME = "cardsuite.sqlite3"

T = TypeVar("T")

_LOCK_WAIT = 0.5  # Seconds. Another window holds the lock for well under a millisecond.
_OPEN_TRIES = 5
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNAVAILABLE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN),
)


class _NewerReleaseError(Exception):
    pass


def data_folder(override: str | os.PathLike[str] | None = None) -> Path:
    if chosen := override or os.environ.get("CARDSUITE_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    return user_data_path("card-suite", appauthor=False)


class Database:
    """Never raises for a fault of the disk or the file. It tells `report` instead, once."""

    def __init__(self, folder: Path, report: Callable[[Message], object]) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.lasting = True  # False when it lives in memory only.
        self.unread = False  # True when there is a file whose games are out of reach.
        self._report = report
        self._warned = False
        self._connection = self._open()

    def close(self) -> None:
        self._connection.close()

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._attempt(lambda: self._connection.execute(query, values).fetchall()) or []

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        """Run `change` as one transaction. None means that it could not be stored."""

        def transaction() -> T:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                return change(connection)

        return self._attempt(transaction)

    def execute(self, statement: str, values: Sequence[object] = ()) -> None:
        self.write(lambda connection: connection.execute(statement, values))

    def _attempt(self, action: Callable[[], T]) -> T | None:
        for _ in range(2):
            try:
                return action()
            except sqlite3.DatabaseError as error:
                if _code(error) in _UNAVAILABLE:
                    self.warn_unsaved(error)
                    break
                if not _is_damage(error):
                    raise
                self._connection.close()
                self._connection = self._replace_damaged()
        return None

    def _open(self, replace_damaged: bool = True) -> sqlite3.Connection:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            return self._open_patiently()
        except _NewerReleaseError:
            self._report(
                Message(
                    "Your games were saved by a newer Card Suite, so {path} is left untouched and "
                    "nothing is being saved. Update Card Suite to use it.",
                    path=self.path,
                )
            )
            return self._in_memory(copy_file=False)
        except (OSError, sqlite3.DatabaseError) as error:
            if replace_damaged and _is_damage(error):
                return self._replace_damaged()
            self.warn_unsaved(error)
            return self._in_memory(copy_file=True)

    def _open_patiently(self) -> sqlite3.Connection:
        # Two windows that make the file at once are refused at once, without the usual wait.
        for _ in range(_OPEN_TRIES - 1):
            try:
                return self._open_file()
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY:
                    raise
                time.sleep(0.05)
        return self._open_file()

    def _open_file(self) -> sqlite3.Connection:
        if self.path.exists():
            # Look before touching: closing a writable connection would rewrite the file.
            # A reader may fail where the writer will not, as when a journal needs rolling back.
            uri = f"{self.path.as_uri()}?mode=ro"
            with suppress(sqlite3.OperationalError), closing(_connect(uri)) as reader:
                _refuse_newer(reader)
        connection = _connect(self.path.as_uri())
        try:
            _refuse_newer(connection)
            # A commit then outlives the process without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            schema.migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _in_memory(self, copy_file: bool) -> sqlite3.Connection:
        """A stand-in for this run, with the stored games in it if they can still be read."""
        self.lasting = False
        for mode in ("mode=ro", "immutable=1") if copy_file else ():
            connection = _connect(":memory:")
            try:
                with closing(_connect(f"{self.path.as_uri()}?{mode}")) as file:
                    _refuse_newer(file)
                    file.backup(connection)
                schema.migrate(connection)
            except (sqlite3.DatabaseError, _NewerReleaseError):
                connection.close()
            else:
                return connection
        self.unread = os.path.exists(self.path)
        connection = _connect(":memory:")
        schema.migrate(connection)
        return connection

    def _replace_damaged(self) -> sqlite3.Connection:
        if not self.lasting:
            return self._in_memory(copy_file=False)
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(f"cardsuite-damaged-{stamp}.sqlite3")
        try:
            self.path.rename(aside)
            for suffix in ("-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        except OSError as error:
            self.warn_unsaved(error)
            return self._in_memory(copy_file=False)
        self._report(
            Message(
                "The file of saved games was damaged. It is kept as {path}, and a new one was "
                "started.",
                path=aside,
            )
        )
        return self._open(replace_damaged=False)

    def warn_unsaved(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            self._report(
                Message(
                    "You can play, but nothing is being saved: {folder} cannot be written "
                    "({cause}).",
                    folder=self.folder,
                    cause=getattr(error, "strerror", None) or error,
                )
            )


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, timeout=_LOCK_WAIT, isolation_level=None)
    # One garbled name must not fail a query over all of them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _refuse_newer(connection: sqlite3.Connection) -> None:
    if schema.version(connection) > len(schema.MIGRATIONS):
        raise _NewerReleaseError


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # The low byte is the kind.


def _is_damage(error: Exception) -> bool:
    lost_table = str(error).startswith(("no such table", "unsupported file format"))
    return _code(error) in _DAMAGED or lost_table
