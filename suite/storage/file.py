"""The database file, which other windows may be using: making, migrating and repairing it."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from suite.base.deferred import deferred
from suite.storage import backup, integrity, schema, sqlite
from suite.storage.folder import is_local
from suite.storage.integrity import NewerReleaseError
from suite.storage.sqlite import DamageError

_salvage = deferred("suite.storage.salvage:salvage")

FILE_NAME = "cardsuite.sqlite3"
# A damaged file has this name until it is salvaged, so a repair that is cut short goes on later.
UNDER_REPAIR = "cardsuite-under-repair.sqlite3"
DAMAGED_PATTERN = "cardsuite-damaged-*.sqlite3"
_LOCK_NAME = "cardsuite.lock"
# Any one of these tells a data folder from the empty mount point that it may leave behind.
_OWN_FILES = (FILE_NAME, UNDER_REPAIR, backup.BACKUP_NAME, _LOCK_NAME)

T = TypeVar("T")


class FolderGoneError(OSError):
    """The data folder was there earlier, and its drive has been unplugged or unmounted."""


class Repair(NamedTuple):
    kept: Path | None  # Where the damaged file now is. None if the file was missing.
    games: int  # In the new file.
    restored: int  # How many of those came from the backup.


class DatabaseFile:
    def __init__(self, folder: Path, repaired: Callable[[Repair], object]) -> None:
        self.path = folder / FILE_NAME
        self._folder = folder
        self._under_repair = folder / UNDER_REPAIR
        self._repaired = repaired
        self._connection: sqlite3.Connection | None = None
        self._must_reconnect = False
        self._opened: object = None  # The identity of the file that was last opened.
        self._folder_was_there = False

    def use(self, action: Callable[[sqlite3.Connection], T]) -> T:
        """Run `action`. If it meets damage, repair the file and run it again.

        Raises OSError during an outage. Any other exception is a bug, and leaves the file alone.
        """
        try:
            return self._run(action)
        except DamageError:
            self.repair(self._opened)
        try:
            return self._run(action)
        except DamageError as error:  # Even in a new file, so the disk itself is failing.
            raise OSError(str(error)) from error

    def repair(self, damaged_file: object) -> None:
        """Replace the file with this identity by a rebuilt one. Raises OSError during an outage."""
        self.close()
        self._require_folder()
        with sqlite.classified_errors(), self._exclusive():
            not_yet_replaced = self.path.exists() and sqlite.identity(self.path) == damaged_file
            if not_yet_replaced:
                self.path.rename(self._under_repair)
            self._make()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def copy_to_memory(self) -> sqlite3.Connection:
        """Copy as much as can be read without writing or waiting, which may be nothing."""

        def copy(options: str, target: sqlite3.Connection) -> None:
            with closing(sqlite.connect(sqlite.uri(self.path, options))) as source:
                integrity.check_schema(source)
                sqlite.copy(source, target)
            if target.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamageError("the copy is damaged")
            schema.migrate(target)

        def rebuild(target: sqlite3.Connection) -> None:
            _salvage(self.path if self.path.exists() else self._under_repair, target)
            backup.restore_into(target, self._folder)

        ways: list[Callable[[sqlite3.Connection], None]] = [
            lambda target: copy("mode=ro", target),
            lambda target: copy("mode=ro&immutable=1", target),  # Needs no lock.
            rebuild,
        ]
        for fill in ways:
            target = sqlite.connect(sqlite.MEMORY)
            try:
                with sqlite.classified_errors():
                    fill(target)
            except (OSError, DamageError) as error:
                target.close()
                if isinstance(error, NewerReleaseError):
                    break
            else:
                return target
        empty = sqlite.connect(sqlite.MEMORY)
        schema.migrate(empty)
        return empty

    def _run(self, action: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with sqlite.classified_errors():
                result = action(self._current_connection())
        except OSError as error:
            # The connection may be cut off for good, but until replaced it keeps the log readable.
            self._must_reconnect = True
            if integrity.is_read_only_error(error) and self.path.exists():
                self.close()
                integrity.check_header(self.path)
            raise
        if sqlite.identity(self.path) != self._opened:
            raise BlockingIOError("another window is repairing the file")
        return result

    def _current_connection(self) -> sqlite3.Connection:
        if sqlite.identity(self.path) != self._opened:
            self.close()
        if self._connection is None or self._must_reconnect:
            fresh = self._open()
            self.close()
            self._connection = fresh
            self._must_reconnect = False
        return self._connection

    def _require_folder(self) -> None:
        """Make the folder on first use. Raise FolderGoneError if it was there and no longer is."""
        if any((self._folder / name).exists() for name in _OWN_FILES):
            self._folder_was_there = True
        elif self._folder_was_there:
            raise FolderGoneError("the folder has gone")
        else:
            self._folder.mkdir(parents=True, exist_ok=True)

    def _open(self) -> sqlite3.Connection:
        self._require_folder()
        if not self.path.exists() or self._under_repair.exists():
            with self._exclusive():
                self._folder_was_there = True
                self._make()
        self._opened = sqlite.identity(self.path)
        # Look before touching: closing a writable connection would rewrite a newer release's file.
        # A reader may fail where the writer will not, as when a journal needs rolling back.
        with suppress(sqlite3.OperationalError), closing(self._connect("ro")) as reader:
            integrity.check_schema(reader)
        connection = self._connect("rw")
        try:
            version = integrity.check_schema(connection)
            # With a write-ahead log a commit need not wait for the disk, but it needs one computer.
            local = is_local(self._folder)
            connection.execute(f"PRAGMA journal_mode = {'WAL' if local else 'DELETE'}")
            connection.execute(f"PRAGMA synchronous = {'NORMAL' if local else 'FULL'}")
            if version < len(schema.MIGRATIONS):
                self._migrate(connection, version)
        except BaseException:
            connection.close()
            raise
        return connection

    def _connect(self, mode: str) -> sqlite3.Connection:
        return sqlite.connect(sqlite.uri(self.path, f"mode={mode}"))

    def _migrate(self, connection: sqlite3.Connection, version: int) -> None:
        with sqlite.write_transaction(connection):
            if schema.version(connection) != version:  # Another window got here first.
                return
            with (
                closing(self._connect("ro")) as old,
                self._new_file(self._free_name(f"version-{version}")) as copy,
            ):
                sqlite.copy(old, copy)
            schema.migrate(connection)

    def _make(self) -> None:
        """Make the file if there is none, from any file under repair and any backup."""
        repairing = self._under_repair.exists()
        restored = 0
        if not self.path.exists():
            for end, log in sqlite.files_of(self.path).items():
                if repairing:  # A log must follow its database.
                    log.replace(f"{self._under_repair}{end}")
                else:
                    log.unlink()
            with self._new_file(self.path) as new:
                if repairing:
                    _salvage(self._under_repair, new)
                else:
                    schema.migrate(new)
                restored = backup.restore_into(new, self._folder)
        kept = self._set_damaged_file_aside() if repairing else None
        if kept or restored:
            with closing(self._connect("rw")) as new:
                (games,) = new.execute("SELECT count(DISTINCT game_id) FROM seats").fetchone()
            self._repaired(Repair(kept, games, restored))

    def _set_damaged_file_aside(self) -> Path:
        kept = self._free_name("damaged")
        for end, file in sqlite.files_of(self._under_repair).items():
            file.rename(f"{kept}{end}")
        return kept

    @contextmanager
    def _new_file(self, path: Path) -> Iterator[sqlite3.Connection]:
        """Open an empty database, which is moved to `path` only once it is complete."""
        draft = self.path.with_suffix(".part")
        try:
            draft.unlink(missing_ok=True)
            with closing(sqlite.connect(sqlite.uri(draft, "mode=rwc"))) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")
                yield connection
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _free_name(self, kind: str) -> Path:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        return self.path.with_stem(f"{self.path.stem}-{kind}-{stamp}")

    @contextmanager
    def _exclusive(self) -> Iterator[None]:
        """Keep other windows from making or replacing the file. A kill frees SQLite's lock."""
        with closing(sqlite.connect(sqlite.uri(self._folder / _LOCK_NAME, "mode=rwc"))) as lock:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
            yield
