"""The backup: the latest copy of the database that passed a check. A repair draws on it.

Only suite.storage.checkup replaces it. Between checks, each deletion is repeated in it.
"""

import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from suite.storage import integrity, schema, sqlite
from suite.storage.sqlite import DamageError

BACKUP_NAME = "cardsuite-backup.sqlite3"
DRAFT_PATTERN = "cardsuite-backup-*.part"  # Copies that are still being made or checked.
_LOCK_WAIT = 0.1  # Long enough for a check to read the backup's checksums.

_log = logging.getLogger(__name__)

# The games for which the backup is the better source. A finished game no longer changes, so that is
# all of them, but for untouched deals and for games that have been played on since.
_GAMES_TO_RESTORE = """
    CREATE TEMP TABLE wanted AS SELECT id FROM backup.games old
    WHERE finished OR (
        (moves != '[]' OR party != '{}' OR round_id IS NOT NULL)
        AND NOT EXISTS (
            SELECT 1 FROM main.games new
            WHERE new.id = old.id AND new.seed = old.seed AND new.played_at > old.played_at
            AND (SELECT count(*) FROM main.seats WHERE game_id = old.id)
                = (SELECT count(*) FROM backup.seats WHERE game_id = old.id)
        )
    )
"""
_GAMES_THAT_DIFFER = """
    CREATE TEMP TABLE restored AS SELECT id FROM wanted WHERE id IN (
        SELECT id FROM (SELECT * FROM backup.games EXCEPT SELECT * FROM main.games)
        UNION SELECT game_id FROM (SELECT * FROM backup.seats EXCEPT SELECT * FROM main.seats)
        UNION SELECT game_id FROM (SELECT * FROM main.seats EXCEPT SELECT * FROM backup.seats)
    )
"""
_RESTORE = (
    _GAMES_TO_RESTORE,
    _GAMES_THAT_DIFFER,
    "DELETE FROM main.games WHERE id IN restored",
    "INSERT INTO main.games SELECT * FROM backup.games WHERE id IN restored",
    "INSERT INTO main.seats SELECT * FROM backup.seats WHERE game_id IN restored",
    # A row whose id was garbled is now a second copy of its game, with no seats.
    "DELETE FROM main.games WHERE id NOT IN (SELECT game_id FROM main.seats) "
    "AND seed IN (SELECT seed FROM backup.games)",
    "DELETE FROM main.decks WHERE NOT json_valid(cards) AND id IN (SELECT id FROM backup.decks)",
    "INSERT OR IGNORE INTO main.decks SELECT * FROM backup.decks",
    "INSERT OR IGNORE INTO main.bookmarks SELECT * FROM backup.bookmarks",
    "INSERT OR IGNORE INTO main.friends SELECT * FROM backup.friends",
    "INSERT OR IGNORE INTO main.classes SELECT * FROM backup.classes",
    "DELETE FROM main.rounds WHERE NOT json_valid(deal) AND id IN (SELECT id FROM backup.rounds)",
    "INSERT OR IGNORE INTO main.rounds SELECT * FROM backup.rounds",
    "INSERT OR IGNORE INTO main.settings SELECT * FROM backup.settings",
)


def restore_into(target: sqlite3.Connection, folder: Path) -> int:
    """Add to `target` what the backup has and it lacks. Return the number of games restored.

    A backup that is absent, damaged or from a newer release adds nothing.
    """
    if not (folder / BACKUP_NAME).exists():
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "backup")
        for end, file in sqlite.files_of(folder / BACKUP_NAME).items():
            shutil.copyfile(file, f"{copy}{end}")
        try:
            _check_and_migrate(copy)
        except (DamageError, integrity.NewerReleaseError) as error:
            _log.warning("The backup in %s cannot be used: %r", folder, error)
            return 0
        target.execute("ATTACH ? AS backup", (sqlite.uri(copy, "mode=ro"),))
        try:
            with target:
                target.execute("BEGIN")
                for statement in _RESTORE:
                    target.execute(statement)
            return int(target.execute("SELECT count(*) FROM restored").fetchone()[0])
        finally:
            target.execute("DETACH backup")


def repeat_deletion(folder: Path, delete: Callable[[sqlite3.Connection], object]) -> None:
    """Make a deletion in the backup too. If that fails, remove the backup altogether."""
    for draft in folder.glob(DRAFT_PATTERN):
        with suppress(OSError):  # It is in use on Windows, and its maker will discard it.
            draft.unlink()
    path = folder / BACKUP_NAME
    if not path.exists():
        return
    try:
        with (
            sqlite.classified_errors(),
            closing(sqlite.connect(sqlite.uri(path, "mode=rw"), _LOCK_WAIT)) as connection,
        ):
            version = integrity.check_schema(connection)
            with sqlite.write_transaction(connection):
                if version < len(schema.MIGRATIONS):
                    schema.migrate(connection)
                delete(connection)
    except (OSError, DamageError) as error:
        _log.warning("Removing %s, because a deletion failed in it: %r", path, error)
        for file in sqlite.files_of(path).values():
            file.unlink(missing_ok=True)


def mark_deletion(connection: sqlite3.Connection) -> None:
    """Record that something is being deleted, which outdates every copy made before now."""
    connection.execute(
        "REPLACE INTO settings VALUES ('deletion', ?)", (f'"{os.urandom(8).hex()}"',)
    )


def deletion_mark(connection: sqlite3.Connection) -> object:
    """Return a value that changes with each deletion."""
    return connection.execute("SELECT value FROM settings WHERE name = 'deletion'").fetchall()


def _check_and_migrate(path: Path) -> None:
    integrity.check_header(path)
    with (
        sqlite.classified_errors(),
        closing(sqlite.connect(sqlite.uri(path, "mode=rw"))) as connection,
    ):
        integrity.check_schema(connection)
        integrity.check_contents(connection)
        with sqlite.write_transaction(connection):
            schema.migrate(connection)
