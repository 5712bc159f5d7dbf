"""Getting every row that can still be read out of a damaged database."""

import shutil
import sqlite3
import struct
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from suite.games.seats import MOST_SEATS
from suite.storage import schema, sqlite


class _Table(NamedTuple):
    name: str
    nth: str  # How to ask for its Nth row.
    leaf: bytes = b""  # The first byte of the pages that hold its rows, if it has many,
    fits: str = ""  # and what tells those rows from others on such pages.


# Games come before the seats that refer to them.
_TABLES = (
    _Table("settings", "rowid = ?"),
    _Table("decks", "rowid = ?"),
    _Table("games", "rowid = ?", b"\x0d", "typeof(seed) = 'integer'"),
    _Table(
        "seats",
        f"game_id = ?1 / {MOST_SEATS} AND seat = ?1 % {MOST_SEATS}",
        b"\x0a",
        f"+seat BETWEEN 0 AND {MOST_SEATS} AND typeof(name) = 'text'",
    ),
)
_LONGEST_GAP = 20_000  # Rows missing in a run, after which a table is taken to have ended.


def salvage(damaged: Path, target: sqlite3.Connection) -> None:
    """Fill an empty database, to the latest version. The damaged one is only ever copied."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        for end, file in sqlite.files_of(damaged).items():
            shutil.copyfile(file, f"{copy}{end}")
        with copy.open("rb") as start:
            header = start.read(100)
        number = _restore_schema(copy)
        with closing(_open(copy)) as source, target:
            source.execute("PRAGMA synchronous = OFF")
            target.execute("BEGIN")
            schema.migrate(target, number)
            for table in _TABLES:
                for row in _rows(source, table, partial(_leaves, copy, header, source)):
                    with suppress(sqlite3.IntegrityError):  # A repeat, or a row with a hole in it.
                        target.execute(
                            f"INSERT INTO {table.name} VALUES ({','.join('?' * len(row))})", row
                        )
            schema.migrate(target)


@contextmanager
def _past_damage() -> Iterator[None]:
    """A disk that fails is no damage: it must put the salvage off, not thin it."""
    try:
        yield
    except sqlite.FAILURES as error:
        if sqlite.kind(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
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
    number = max(
        range(len(schema.MIGRATIONS), 0, -1),
        key=lambda number: len(schema.sound_definitions(number) & {row[:3] for row in found}),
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


def _rows(
    source: sqlite3.Connection, table: _Table, leaves: Callable[[bytes], list[int]]
) -> Iterator[Any]:
    """A scan stops at the first bad page. Rows beyond it are then asked for one by one, and those
    under a bad page are read by taking each page in turn for the table's first."""
    with _past_damage():
        yield from source.execute(f"SELECT * FROM {table.name} NOT INDEXED")
        return
    number = last_found = 0
    while (number := number + 1) <= last_found + _LONGEST_GAP:
        with _past_damage():
            if row := source.execute(
                f"SELECT * FROM {table.name} WHERE {table.nth}", (number,)
            ).fetchone():
                last_found = number
                yield row
    for page in leaves(table.leaf) if table.leaf else ():
        with _past_damage():
            source.execute(
                "UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (page, table.name)
            )
            source.execute("PRAGMA writable_schema = RESET")
            source.execute("PRAGMA writable_schema = ON")
            yield from source.execute(
                f"SELECT * FROM {table.name} NOT INDEXED WHERE {table.fits}"
            ).fetchall()


def _leaves(copy: Path, header: bytes, source: sqlite3.Connection, kind: bytes) -> list[int]:
    """The pages of a kind, but not the free ones: those may hold games that were deleted."""
    size = source.execute("PRAGMA page_size").fetchone()[0]
    with copy.open("rb") as file:

        def page(number: int, length: int) -> bytes:
            file.seek((number - 1) * size)
            return file.read(length)

        pages, free = range(2, copy.stat().st_size // size + 1), set()
        trunk = int.from_bytes(header[32:36])
        while trunk in pages and trunk not in free:
            following, count, *listed = struct.unpack(f">{size // 4}I", page(trunk, size))
            free |= {trunk, *listed[:count]}
            trunk = following
        return [number for number in pages if number not in free and page(number, 1) == kind]
