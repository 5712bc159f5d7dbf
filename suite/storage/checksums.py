"""Finds a finished game that has changed since the backup, which SQLite's own checks cannot.

The backup has one extra table, with a checksum for each finished game. Players' names are left out
of it, because they may rightly change.
"""

import logging
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from suite.storage import integrity, schema, sqlite
from suite.storage.sqlite import DamageError

# A game's id and the time of its last save, which together tell one version of it from any other.
Save = tuple[int, float]

_FINISHED_GAMES = (
    "SELECT g.id, g.played_at, g.*, seat, computer, outcome, turns, pairs, recalled, lucky, "
    "lapses, streak, s.hints, helped, portrait "
    "FROM games g CROSS JOIN seats s ON game_id = id WHERE +finished = 1 {also} ORDER BY id, seat"
)

_log = logging.getLogger(__name__)


def calculate(connection: sqlite3.Connection) -> dict[Save, int]:
    """Return the checksum of each finished game."""
    return _checksums(connection.execute(_FINISHED_GAMES.format(also="")))


def store(connection: sqlite3.Connection, checksums: dict[Save, int]) -> None:
    """Write the checksums into a copy that is to become the backup."""
    with sqlite.write_transaction(connection):
        connection.execute("DROP TABLE IF EXISTS checksums")
        connection.execute("CREATE TABLE checksums (id, played_at, checksum)")
        rows = ((*save, checksum) for save, checksum in checksums.items())
        connection.executemany("INSERT INTO checksums VALUES (?, ?, ?)", rows)


def compare(checksums: dict[Save, int], backup: Path) -> None:
    """Raise DamageError if a game differs from an intact copy of the same save in the backup."""
    if not backup.exists():
        return
    try:
        with (
            sqlite.classified_errors(),
            closing(sqlite.connect(sqlite.uri(backup, "mode=ro"))) as connection,
        ):
            altered = _find_altered(checksums, connection)
    except (OSError, DamageError) as error:
        _log.info("%s cannot be compared with: %r", backup, error)
        return
    if altered is not None:
        raise DamageError(f"game {altered} has changed since the backup")


def _find_altered(checksums: dict[Save, int], backup: sqlite3.Connection) -> int | None:
    is_current_version = integrity.check_schema(backup) == len(schema.MIGRATIONS)
    columns = [column[1] for column in backup.execute("PRAGMA table_info(checksums)")]
    if not is_current_version or columns != ["id", "played_at", "checksum"]:
        return None
    for game_id, played_at, recorded in backup.execute("SELECT * FROM checksums").fetchall():
        save = game_id, played_at
        if save in checksums and checksums[save] != recorded:
            rows = backup.execute(_FINISHED_GAMES.format(also="AND id = ?"), (game_id,))
            backup_is_intact = _checksums(rows).get(save) == recorded
            if backup_is_intact:
                return int(game_id)
    return None


def _checksums(rows: Iterable[tuple[int, float]]) -> dict[Save, int]:
    checksums: dict[Save, int] = {}
    for row in rows:  # One for each seat.
        save = row[0], row[1]
        checksums[save] = zlib.crc32(ascii(row).encode(), checksums.get(save, 0))
    return checksums
