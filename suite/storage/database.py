"""Reads and writes that never fail and never wait: what cannot be written yet is kept."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from suite.base.messages import Message
from suite.storage.file import DatabaseFile, NewerReleaseError

# A report is a topic and its message. None takes back the one on OUTAGE.
Report = Callable[[str, Message | None], object]
OUTAGE, DAMAGE = "outage", "damage"

# Games that are only in the stand-in get ids from here up, so none is taken for one in the file.
_STAND_IN_IDS = 1_000_000_000


class Change(NamedTuple):
    """One transaction. It must do no harm if it is applied twice."""

    apply: Callable[[sqlite3.Connection], object]
    key: Hashable = None  # While it waits, a later change with this key takes its place.
    minor: bool = False  # Whether it can be lost without a word.
    stored: Callable[[], object] | None = None  # Called once it is in the file.


class Database:
    """Changes queue for the file. During an outage, reads go to a copy in memory that has them."""

    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.outage: OSError | None = None
        self._report = report
        self._file = DatabaseFile(folder, self._repaired)
        self._changes: dict[Hashable, Change] = {}
        self._attachments: dict[Path, bytes] = {}
        self._stand_in: sqlite3.Connection | None = None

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
        self._changes[change.key or object()] = change
        if self._stand_in:
            _transact(change, self._stand_in)
        if self.outage is None:
            self.flush()

    def execute(self, statement: str, values: Sequence[object] = ()) -> None:
        self.write(Change(lambda connection: connection.execute(statement, values)))

    def attach(self, path: Path, data: bytes) -> None:
        """Write a file ahead of the next change, which may then refer to it."""
        self._attachments[path] = data

    def attachment(self, path: Path) -> bytes:
        return self._attachments.get(path) or path.read_bytes()

    def flush(self) -> None:
        """Write all that waits. During an outage this is for the owner to call, now and then."""
        stored = []
        try:
            if not self._changes or self._attachments:
                self._file.use(
                    lambda connection: connection.execute("SELECT 1 FROM settings").fetchall()
                )
            for path in list(self._attachments):
                _write_whole(path, self._attachments[path])
                del self._attachments[path]
            for key, change in list(self._changes.items()):
                self._store(key, change)
                stored.append(change.stored)
        except OSError as error:
            self._set_outage(error)
        else:
            self._set_outage(None)
            for action in filter(None, stored):
                action()

    def close(self) -> None:
        self._file.close()
        self._drop_stand_in()

    def _store(self, key: Hashable, change: Change) -> None:
        try:
            self._file.use(partial(_transact, change))
        except OSError:
            raise
        except Exception:  # A fault of ours, which must not hold up the changes behind it.
            del self._changes[key]
            raise
        del self._changes[key]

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
        before, self.outage = self.outage, error
        if error is None:
            self._drop_stand_in()
        if bool(before) != bool(self.outage):
            self._report(OUTAGE, self._explain(error) if error else None)

    def _explain(self, error: OSError) -> Message:
        if isinstance(error, NewerReleaseError):
            return Message(
                "Your games were saved by a newer Card Suite, so {path} is left untouched and "
                "nothing is being saved. Update Card Suite to use it.",
                path=self._file.path,
            )
        return Message(
            "Nothing can be saved in {folder} just now ({cause}). Play on: while this window is "
            "open, everything is kept and will be saved as soon as it can be.",
            folder=self.folder,
            cause=error.strerror or error,
        )

    def _repaired(self, kept: Path, games: int) -> None:
        message = Message(
            "The file of saved games was damaged, and has been rebuilt. Games that came through: "
            "{games}. The damaged file is kept as {path}.",
            games=games,
            path=kept,
        )
        self._report(DAMAGE, message)


def _transact(change: Change, connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        change.apply(connection)


def _write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
