"""The full check of a data folder. It has its own connections, so any thread may run it.

It copies the database and checks the copy. That holds no lock for long, and the copy that then
becomes the backup is the very one that passed.
"""

import logging
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from suite.storage import backup, checksums, integrity, pictures, sqlite
from suite.storage.file import DAMAGED_PATTERN, FILE_NAME
from suite.storage.sqlite import DamageError

_LOCK_WAIT = 0.2
_STEPS_BETWEEN_POLLS = 100_000  # Of SQLite's virtual machine: a few milliseconds.
_ABANDONED_AFTER = 3600  # The age in seconds of a draft whose maker must have been killed.

_log = logging.getLogger(__name__)


class Findings(NamedTuple):
    damaged_file: tuple[int, int] | None = None  # The file's identity, if it is damaged.
    backed_up: bool = False
    unused_pictures: frozenset[str] = frozenset()


def examine(folder: Path, cancelled: Callable[[], bool] = lambda: False) -> Findings:
    """Check the database, and renew the backup if it is sound. An outage gives no findings."""
    draft = folder / backup.DRAFT_PATTERN.replace("*", os.urandom(4).hex())
    identity = None
    try:
        identity = sqlite.identity(folder / FILE_NAME)
        _remove_abandoned_drafts(folder)
        with sqlite.classified_errors():
            return _examine(folder, identity, draft, cancelled)
    except DamageError as error:
        _log.info("The database in %s is damaged: %s", folder, error)
        return Findings(damaged_file=identity)
    except OSError as error:
        if not cancelled():
            _log.warning("The database in %s was not checked or backed up: %s", folder, error)
        return Findings()
    except sqlite3.OperationalError as error:
        if sqlite.result_code(error) != sqlite3.SQLITE_INTERRUPT:
            raise
        return Findings()
    finally:
        with suppress(OSError):
            draft.unlink()


def _examine(
    folder: Path, identity: object, draft: Path, cancelled: Callable[[], bool]
) -> Findings:
    path = folder / FILE_NAME
    with closing(sqlite.connect(sqlite.uri(path, "mode=rw"), _LOCK_WAIT)) as live:
        _copy(live, draft, cancelled)
        integrity.check_header(draft)
        with closing(_open_draft(draft)) as copy:
            copy.set_progress_handler(cancelled, _STEPS_BETWEEN_POLLS)
            integrity.check_schema(copy)
            integrity.check_contents(copy)
            sums = checksums.calculate(copy)
            checksums.compare(sums, folder / backup.BACKUP_NAME)
            checksums.store(copy, sums)
            mark = backup.deletion_mark(copy)
            unused = _unused_pictures(folder, copy)
            copy.execute("VACUUM")  # Free pages may hold what an earlier release deleted.
        # Under the write lock, a deletion comes either before this test or after the new backup.
        with sqlite.write_transaction(live):
            is_current = backup.deletion_mark(live) == mark and sqlite.identity(path) == identity
            if is_current:
                Path(folder, f"{backup.BACKUP_NAME}-journal").unlink(missing_ok=True)
                draft.replace(folder / backup.BACKUP_NAME)
    return Findings(backed_up=is_current, unused_pictures=unused)


def _copy(live: sqlite3.Connection, draft: Path, cancelled: Callable[[], bool]) -> None:
    with closing(_open_draft(draft)) as copy, live:
        if live.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            # Each move would restart the copying. One long read prevents that, and blocks nobody.
            live.execute("BEGIN")
        integrity.check_schema(live)
        sqlite.copy(live, copy, cancelled)


def _open_draft(draft: Path) -> sqlite3.Connection:
    """Open a private copy in such a way that it is one file, with no log or journal beside it."""
    connection = sqlite.connect(sqlite.uri(draft, "mode=rwc"))
    try:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("PRAGMA journal_mode = OFF")
    except BaseException:
        connection.close()
        raise
    return connection


def _unused_pictures(folder: Path, connection: sqlite3.Connection) -> frozenset[str]:
    if any(folder.glob(DAMAGED_PATTERN)):  # They may belong to decks that a repair could not save.
        return frozenset()
    stored = pictures.names_on_disk(folder)
    return frozenset(stored - pictures.names_in_use(connection) if stored else ())


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(backup.DRAFT_PATTERN):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
