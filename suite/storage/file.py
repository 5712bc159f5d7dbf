"""The database file, which other windows may be using: making, migrating and repairing it."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from suite.storage import schema, sqlite
from suite.storage.folder import is_on_network
from suite.storage.salvage import salvage

FILE_NAME = "cardsuite.sqlite3"
# A damaged file has this name until it is salvaged, so a repair that is cut short goes on later.
UNDER_REPAIR = "cardsuite-under-repair.sqlite3"

T = TypeVar("T")


class NewerReleaseError(OSError):
    pass


class DatabaseFile:
    def __init__(self, folder: Path, repaired: Callable[[Path, int], object]) -> None:
        """`repaired` is told where a damaged file is kept, and how many games came through."""
        self.path = folder / FILE_NAME
        self._under_repair = folder / UNDER_REPAIR
        self._repaired = repaired
        self._connection: sqlite3.Connection | None = None
        self._doubtful = False
        self._opened: object = None  # The identity of the file that was last opened.

    def use(self, action: Callable[[sqlite3.Connection], T]) -> T:
        """Run `action`, and again after a repair if need be. OSError during an outage."""
        try:
            try:
                return self._run(action)
            except sqlite.FAILURES as error:
                if sqlite.is_outage(error):
                    raise
            self.close()
            with self._alone():
                if self._identity() == self._opened:  # Or another window has replaced it already.
                    self.path.rename(self._under_repair)
                self._make()
            return self._run(action)
        except sqlite3.OperationalError as error:
            # The connection may be cut off for good, but until replaced it keeps the log readable.
            self._doubtful = True
            if sqlite.is_outage(error):
                raise OSError(str(error)) from error
            raise

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def copy_to_memory(self) -> sqlite3.Connection:
        """As much of the database as can be read without writing or waiting, which may be none."""

        def copied(options: str, target: sqlite3.Connection) -> None:
            with closing(sqlite.connect(sqlite.uri(self.path, options))) as source:
                _check(source)
                sqlite.copy(source, target)
            if target.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the copy is damaged")
            schema.migrate(target)

        ways: list[Callable[[sqlite3.Connection], None]] = [
            lambda target: copied("mode=ro", target),
            lambda target: copied("mode=ro&immutable=1", target),  # Needs no lock.
            lambda target: salvage(self.path if self.path.exists() else self._under_repair, target),
        ]
        for way in ways:
            try:
                way(target := sqlite.connect(sqlite.MEMORY))
                return target
            except sqlite.FAILURES as error:
                target.close()
                if isinstance(error, NewerReleaseError):
                    break
        schema.migrate(target := sqlite.connect(sqlite.MEMORY))
        return target

    def _run(self, action: Callable[[sqlite3.Connection], T]) -> T:
        if self._identity() != self._opened:
            self.close()
        if self._connection is None or self._doubtful:
            fresh = self._open()
            self.close()
            self._connection, self._doubtful = fresh, False
        result = action(self._connection)
        if self._identity() != self._opened:
            raise BlockingIOError("another window is repairing the file")
        return result

    def _identity(self) -> object:
        with suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_dev, status.st_ino
        return None

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists() or self._under_repair.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._alone():
                self._make()
        self._opened = self._identity()
        # Look before touching: closing a writable connection would rewrite a newer release's file.
        # A reader may fail where the writer will not, as when a journal needs rolling back.
        with suppress(sqlite3.OperationalError), closing(self._connect("ro")) as reader:
            _check(reader)
        connection = self._connect("rw")
        try:
            number = _check(connection)
            # With a write-ahead log a commit need not wait for the disk, but it needs one computer.
            shared = is_on_network(self.path.parent)
            connection.execute(f"PRAGMA journal_mode = {'DELETE' if shared else 'WAL'}")
            connection.execute(f"PRAGMA synchronous = {'FULL' if shared else 'NORMAL'}")
            if number < len(schema.MIGRATIONS):
                self._migrate(connection, number)
        except BaseException:
            connection.close()
            raise
        return connection

    def _connect(self, mode: str) -> sqlite3.Connection:
        return sqlite.connect(sqlite.uri(self.path, f"mode={mode}"))

    def _migrate(self, connection: sqlite3.Connection, number: int) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if schema.version(connection) == number:  # Another window may have got here first.
                with (
                    closing(self._connect("ro")) as old,
                    self._new_file(f"version-{number}") as copy,
                ):
                    sqlite.copy(old, copy)
                schema.migrate(connection)

    def _make(self) -> None:
        """Make the file if there is none, out of the one under repair if there is such a one."""
        damaged = self._under_repair if self._under_repair.exists() else None
        if not self.path.exists():
            for end, file in sqlite.files_of(self.path).items():  # A log must follow its database.
                file.replace(f"{damaged}{end}") if damaged else file.unlink()
            with self._new_file() as new:
                salvage(damaged, new) if damaged else schema.migrate(new)
        if damaged:
            kept = self._free_name("damaged")
            for end, file in sqlite.files_of(damaged).items():
                file.rename(f"{kept}{end}")
            with closing(self._connect("rw")) as new:
                (games,) = new.execute("SELECT count(DISTINCT game_id) FROM seats").fetchone()
            self._repaired(kept, games)

    @contextmanager
    def _new_file(self, kind: str = "") -> Iterator[sqlite3.Connection]:
        """A database that gets its name only once it is whole: ours, or a copy of some kind."""
        partial = self.path.with_suffix(".part")
        try:
            partial.unlink(missing_ok=True)
            with closing(sqlite.connect(sqlite.uri(partial, "mode=rwc"))) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")
                yield connection
            partial.replace(self._free_name(kind) if kind else self.path)
        finally:
            partial.unlink(missing_ok=True)

    def _free_name(self, kind: str) -> Path:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        return self.path.with_stem(f"{self.path.stem}-{kind}-{stamp}")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep other windows from making or replacing the file. A kill frees SQLite's lock."""
        with closing(
            sqlite.connect(sqlite.uri(self.path.with_suffix(".lock"), "mode=rwc"))
        ) as lock:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
            yield


def _check(connection: sqlite3.Connection) -> int:
    """The version, if the tables are what it says that they are."""
    number = schema.version(connection)
    if len(schema.MIGRATIONS) < number < 256:  # Any higher is a flipped bit.
        raise NewerReleaseError
    if number not in range(1, 256) or not schema.is_sound(connection, number):
        raise sqlite3.DatabaseError("the schema is damaged")
    return number
