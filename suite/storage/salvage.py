"""Getting every row that can still be read out of a damaged database."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from suite.games.seats import MOST_SEATS
from suite.storage import schema, sqlite

# The tables, each with the condition that selects its Nth row. Games come before their seats.
_TABLES = {
    "settings": "rowid = ?",
    "decks": "rowid = ?",
    "bookmarks": "rowid = ?",
    "friends": "rowid = ?",
    "classes": "rowid = ?",
    "rounds": "rowid = ?",
    "games": "rowid = ?",
    "seats": f"game_id = ?1 / {MOST_SEATS} AND seat = ?1 % {MOST_SEATS}",
}
_LONGEST_GAP = 20_000  # Rows missing in a run, after which a table is taken to have ended.


def salvage(damaged: Path, target: sqlite3.Connection) -> None:
    """Fill an empty database, to the latest version. The damaged one is only ever copied."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        for end, file in sqlite.files_of(damaged).items():
            shutil.copyfile(file, f"{copy}{end}")
        number = _restore_schema(copy)
        with closing(_open(copy)) as source, target:
            source.execute("PRAGMA synchronous = OFF")
            target.execute("BEGIN")
            schema.migrate(target, number)
            in_this_version = {name for _, name, _ in schema.sound_definitions(number)}
            for table in filter(in_this_version.__contains__, _TABLES):
                for row in _readable_rows(source, table):
                    places = ",".join("?" * len(row))
                    with suppress(sqlite3.IntegrityError):  # A repeat, or a row with a hole in it.
                        target.execute(f"INSERT INTO {table} VALUES ({places})", row)
            schema.migrate(target)


@contextmanager
def _past_damage() -> Iterator[None]:
    """Ignore whatever damaged data makes SQLite raise. A failing disk postpones the salvage."""
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
        if sqlite.result_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise


def _open(copy: Path) -> sqlite3.Connection:
    connection = sqlite.connect(sqlite.uri(copy, "mode=rw"))
    connection.execute("PRAGMA writable_schema = ON")  # Also passes over a wrong file length.
    return connection


def _restore_schema(copy: Path) -> int:
    """Give the copy a sound first page, with the header and the schema. Returns its version."""
    found: list[Any] = []
    page_size = 4096
    with _past_damage(), closing(_open(copy)) as connection:
        found = connection.execute("SELECT type, name, sql, rootpage FROM sqlite_master").fetchall()
        page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        connection.execute("PRAGMA journal_mode = DELETE")  # Brings the log's pages into the file.
    definitions = {row[:3] for row in found}
    number = max(  # The version that has most in common with what was found; the later in a tie.
        range(len(schema.MIGRATIONS), 0, -1),
        key=lambda version: len(schema.sound_definitions(version) & definitions),
    )
    model = copy.with_name("model")
    with closing(sqlite3.connect(model, isolation_level=None)) as connection:
        connection.execute(f"PRAGMA page_size = {page_size}")
        schema.migrate(connection, number)
        connection.execute("PRAGMA writable_schema = ON")
        pages = [row[3] for row in found]
        for _, name, sql, page in found:
            # Tables start on the first pages, each on its own: as in the model, unless vacuumed.
            if page in range(2, len(found) + 2) and pages.count(page) == 1:
                move = "UPDATE sqlite_master SET rootpage = ? WHERE name = ? OR sql = ?"
                connection.execute(move, (page, name, sql))
    first_page = bytearray(model.read_bytes()[:page_size])
    first_page[28:32] = bytes(4)  # With no count of pages, SQLite goes by the file's length.
    with copy.open("r+b") as file:
        file.write(first_page)
    return number


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[Any]:
    """Scan a table. If a bad page stops the scan, ask for each row by its key instead."""
    with _past_damage():
        yield from source.execute(f"SELECT * FROM {table} NOT INDEXED")
        return
    query = f"SELECT * FROM {table} WHERE {_TABLES[table]}"
    number = last_found = 0
    while number < last_found + _LONGEST_GAP:
        number += 1
        with _past_damage():
            if row := source.execute(query, (number,)).fetchone():
                last_found = number
                yield row
