"""Reads and writes that go on through an outage: what cannot be written yet is kept in memory."""

import logging
import sqlite3
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from suite.base.messages import Message
from suite.storage import backup, checksums, integrity, pictures, sqlite
from suite.storage.file import DatabaseFile, FolderGoneError, Repair
from suite.storage.folder import wrappable
from suite.storage.integrity import NewerReleaseError

# Called with a topic and its message. A message of None withdraws the one on OUTAGE.
ProblemReporter = Callable[[str, Message | None], object]
OUTAGE, DAMAGE = "outage", "damage"

# Games that are only in the stand-in get ids from here up, so none is taken for one in the file.
_STAND_IN_IDS = 1_000_000_000

_log = logging.getLogger(__name__)


class Change(NamedTuple):
    """One transaction. It must do no harm if it is applied twice."""

    apply: Callable[[sqlite3.Connection], object]
    key: Hashable = None  # While it waits, a later change with this key takes its place.
    minor: bool = False  # Whether it can be lost without a word.
    # Whether it deletes or replaces a game, a name or a deck. Such a change is made in the backup
    # too, and the pictures that it leaves unused are removed.
    deletes: bool = False


class Database:
    """Queues changes for the file. In an outage, reads go to a stand-in in memory that has them."""

    def __init__(self, folder: Path, report: ProblemReporter) -> None:
        self.folder = folder
        self.pictures = pictures.PictureFiles(folder)
        self.outage: OSError | None = None
        self.needs_check = True  # Set by each write, and cleared by whoever starts a check.
        self._report = report
        self._file = DatabaseFile(folder, self._report_repair)
        self._changes: dict[Hashable, Change] = {}
        self._stand_in: sqlite3.Connection | None = None
        self._batch: list[Change] | None = None

    @property
    def unsaved(self) -> bool:
        """Whether closing now would lose a game, a deck or an edit."""
        return any(not change.minor for change in self._changes.values())

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        def fetch(connection: sqlite3.Connection) -> list[Any]:
            return connection.execute(query, values).fetchall()

        if self.outage is None:
            try:
                return self._file.use(fetch)
            except OSError as error:
                self._set_outage(error)
        return fetch(self._stand_in or self._make_stand_in())

    def write(self, change: Change) -> None:
        if self._batch is not None:
            self._batch.append(change)
            return
        if self._stand_in:
            _transact(change, self._stand_in)
        self._changes[change.key or object()] = change
        if self.outage is None:
            self.flush()

    def delete(self, statement: str, values: Sequence[object] = ()) -> None:
        """Write one statement that deletes or replaces something. See `Change.deletes`."""
        self.write(Change(lambda connection: connection.execute(statement, values), deletes=True))

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Hold back the changes written inside the block, and make them one transaction at its end.

        Reads inside the block do not see them. A deletion is still a transaction of its own,
        because it alone is repeated in the backup. Blocks may be nested.
        """
        if self._batch is not None:
            yield
            return
        changes = self._batch = []
        try:
            yield
        finally:
            self._batch = None
            # Changes that must wait keep their keys, so that later ones can take their places.
            for change in changes if self.outage else _combined(changes):
                self.write(change)

    def flush(self) -> None:
        """Write all that waits. During an outage, the owner calls this now and then."""
        try:
            if self.pictures.waiting or not self._changes:
                self._file.use(_probe_reading)
            self.pictures.write_waiting()
            for key, change in list(self._changes.items()):
                self._store(key, change)
            # Another window may have removed a picture just before our change referred to it.
            self.pictures.write_waiting()
            self.pictures.waiting.clear()
        except OSError as error:
            self._set_outage(error)
        else:
            self._set_outage(None)

    def check(self) -> None:
        """Check the whole file in this thread, and repair it if it is damaged."""

        def check(connection: sqlite3.Connection) -> None:
            _probe_writing(connection)
            integrity.check_contents(connection)
            checksums.compare(checksums.calculate(connection), self.folder / backup.BACKUP_NAME)

        try:
            self._file.use(check)
        except OSError as error:
            self._set_outage(error)

    def repair(self, damaged_file: object) -> None:
        """Rebuild the file with this identity, in which a check has found damage."""
        try:
            self._file.repair(damaged_file)
        except OSError as error:
            self._set_outage(error)

    def remove_unused_pictures(self, names: Collection[str]) -> None:
        """Delete those of these pictures that no deck or game names at this moment."""

        def remove(connection: sqlite3.Connection) -> None:
            with sqlite.write_transaction(connection):
                self.pictures.remove_unused(names, connection)

        try:
            if names:
                self._file.use(remove)
        except OSError as error:
            _log.info("Unused pictures stay until the next check: %s", error)

    def close(self) -> None:
        self._file.close()
        self._drop_stand_in()

    def _store(self, key: Hashable, change: Change) -> None:
        try:
            if change.deletes:
                self._store_deletion(change)
            else:
                self._file.use(partial(_transact, change))
        except OSError:
            raise
        except Exception:  # A bug of ours, which must not hold up the changes behind it.
            del self._changes[key]
            raise
        del self._changes[key]
        self.needs_check = True

    def _store_deletion(self, change: Change) -> None:
        def delete(connection: sqlite3.Connection) -> set[str]:
            """Return the pictures that were in use before, and no longer are."""
            with sqlite.write_transaction(connection):
                before = pictures.names_in_use(connection) if self.pictures.exist() else set()
                change.apply(connection)
                backup.mark_deletion(connection)
                return before - pictures.names_in_use(connection) if before else set()

        unused = self._file.use(delete)
        self._file.use(_empty_log)
        backup.repeat_deletion(self.folder, change.apply)
        self.remove_unused_pictures(unused)

    def _make_stand_in(self) -> sqlite3.Connection:
        connection = self._stand_in = self._file.copy_to_memory()
        connection.execute("DELETE FROM sqlite_sequence")
        connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (_STAND_IN_IDS,))
        for change in self._changes.values():
            _transact(change, connection)
        return connection

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _set_outage(self, error: OSError | None) -> None:
        was_out = self.outage is not None
        self.outage = error
        if error is None:
            self._drop_stand_in()
            if was_out:
                self._report(OUTAGE, None)
        elif not was_out:
            self._report(OUTAGE, self._explain(error))

    def _explain(self, error: OSError) -> Message:
        if isinstance(error, NewerReleaseError):
            return Message(
                "Your games were saved by a newer Card Suite, so {path} is left untouched and "
                "nothing is being saved. Update Card Suite to use it.",
                path=wrappable(self._file.path),
            )
        cause: object = error.strerror or error
        if isinstance(error, FolderGoneError):
            cause = Message("the folder has gone; its drive may be disconnected")
        return Message(
            "Nothing can be saved in {folder} just now ({cause}). Play on: while this window is "
            "open, everything is kept and will be saved as soon as it can be.",
            folder=wrappable(self.folder),
            cause=cause,
        )

    def _report_repair(self, repair: Repair) -> None:
        self.needs_check = True
        if repair.kept:
            message = Message(
                "The file of saved games was damaged, and has been rebuilt. "
                "Games recovered: {games}. The damaged file is kept as {path}.",
                games=repair.games,
                path=wrappable(repair.kept),
            )
        else:
            message = Message("The file of saved games was missing, and has been rebuilt.")
        if repair.restored:
            message = Message(
                "{repair} Games restored from the latest backup: {restored}.",
                repair=message,
                restored=repair.restored,
            )
        self._report(DAMAGE, message)


def _combined(changes: Sequence[Change]) -> Iterator[Change]:
    """Join each run of changes that delete nothing into one change."""

    def apply_all(run: Sequence[Change], connection: sqlite3.Connection) -> None:
        for change in run:
            change.apply(connection)

    for deletes, group in groupby(changes, key=lambda change: change.deletes):
        run = list(group)
        if deletes:
            yield from run
        else:
            yield Change(partial(apply_all, run), minor=all(change.minor for change in run))


def _transact(change: Change, connection: sqlite3.Connection) -> None:
    with sqlite.write_transaction(connection):
        change.apply(connection)


def _empty_log(connection: sqlite3.Connection) -> None:
    """Empty the write-ahead log, which still has what was deleted, unless someone is reading it."""
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _probe_reading(connection: sqlite3.Connection) -> None:
    connection.execute("SELECT 1 FROM settings").fetchall()


def _probe_writing(connection: sqlite3.Connection) -> None:
    """Write nothing, which is enough to show up a header that forbids writing."""
    connection.execute("DELETE FROM settings WHERE FALSE")
