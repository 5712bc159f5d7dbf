"""Anki's .apkg: a zip of an SQLite collection and its media, in Zstandard since Anki 2.1.50."""

import io
import json
import sqlite3
import sys
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import partial

from suite.base import archive
from suite.base.isolation import LimitError, run_isolated
from suite.base.messages import InputError
from suite.decks.checks import MAX_BYTES, clean
from suite.decks.reading.grid import MAX_COLUMNS, MAX_ROWS, Document, Grid, Row, gathered

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_COLLECTION = 64 << 20
MAX_MEDIA_FILE = 20 << 20

# Newest first. Beside a newer one, the oldest holds only a note that asks to update Anki.
_COLLECTIONS = "collection.anki21b", "collection.anki21", "collection.anki2"
_SEPARATOR = "\x1f"  # Between a note's fields, and between the levels of a deck's name.
_LENGTH_DELIMITED = 2  # A wire type of Protocol Buffers.


def read(data: bytes) -> Document:
    """Read a package's notes. SQLite opens the collection in a child process, within limits."""
    with archive.explaining_damage(zstd.ZstdError, IndexError, TypeError, AttributeError):
        package = archive.opened(data)
        name = next((name for name in _COLLECTIONS if name in package.namelist()), "")
        media = _Media(package, is_compressed=name == _COLLECTIONS[0])
        collection = media.unpack(name, MAX_COLLECTION)
    try:
        return Document(run_isolated(partial(_read_notes, collection)), files=media)
    except LimitError as error:
        raise InputError("this file is too large or is damaged") from error


class _Media(Mapping[str, bytes]):
    """A package's pictures and sounds by name. Looking one up unpacks it, or raises InputError."""

    def __init__(self, package: zipfile.ZipFile, is_compressed: bool) -> None:
        self._package = package
        self._is_compressed = is_compressed
        self._members: dict[str, str] = {}
        if "media" in package.namelist():
            index = self.unpack("media", MAX_BYTES // 2)
            names = _listed_names(index) if is_compressed else json.loads(index or b"{}")
            self._members = {clean(name): member for member, name in names.items()}

    def unpack(self, member: str, limit: int) -> bytes:
        data = archive.member(self._package, member, limit)
        if not (self._is_compressed and data):
            return data
        with zstd.ZstdFile(io.BytesIO(data)) as file:
            return archive.read_within(file, limit)

    def __getitem__(self, name: str) -> bytes:
        member = self._members[name]
        with archive.explaining_damage(zstd.ZstdError):
            return self.unpack(member, MAX_MEDIA_FILE)

    def __contains__(self, name: object) -> bool:
        return name in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)


def _listed_names(index: bytes) -> dict[str, str]:
    """Read the newer media index: a protobuf list of entries, whose first field is the name."""
    entries = zip(range(archive.MAX_MEMBERS), _first_fields(index), strict=False)
    return {str(member): next(_first_fields(entry), b"").decode() for member, entry in entries}


def _first_fields(message: bytes) -> Iterator[bytes]:
    """Yield the values of field 1 that a protobuf message begins with."""
    stream = io.BytesIO(message)
    while stream.read(1) == bytes([1 << 3 | _LENGTH_DELIMITED]):
        length = 0
        for shift in range(0, 28, 7):  # Seven bits a byte, the lowest first.
            byte = stream.read(1)[0]
            length |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        yield stream.read(length)


def _read_notes(collection: bytes) -> Grid:
    """Make a row of each note's fields, with its deck's name in the last column."""
    errors = sqlite3.Error, TypeError, AttributeError
    with archive.explaining_damage(*errors), closing(_connected(collection)) as database:
        fields, decks = _names(database)
        deck_of = dict(database.execute("SELECT nid, did FROM cards"))
        query = "SELECT id, mid, flds FROM notes ORDER BY id LIMIT ?"
        notes = database.execute(query, [MAX_ROWS + 1]).fetchall()
        rows = gathered(
            Row(number, tuple(map(clean, text.split(_SEPARATOR)[: MAX_COLUMNS - 1])))
            for number, (_, _, text) in enumerate(notes, 1)
        )
        last = max([2, *(len(row.cells) for row in rows)])
        units = [clean(decks.get(deck_of.get(note), "")) for note, _, _ in notes]
        layouts = {tuple(map(clean, fields.get(note_type, ()))) for _, note_type, _ in notes}
    return Grid(
        [row.with_cells({last: units[row.number - 1]}) for row in rows],
        header=False,
        names=layouts.pop() if len(layouts) == 1 else (),
        spare=frozenset({last}),
        unit_column=last,
        markup=True,
    )


def _connected(collection: bytes) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    # Bytes 18 and 19 ask for a write-ahead log, which a database in memory cannot have.
    database.deserialize(collection[:18] + b"\1\1" + collection[20:])
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))  # Anki's own.
    if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
        raise sqlite3.DatabaseError  # Anki makes none, and one could be an endless query.
    return database


def _names(database: sqlite3.Connection) -> tuple[dict[int, list[str]], dict[int | None, str]]:
    """Return the field names of each note type, and the name of each deck, both by id."""
    fields: dict[int, list[str]] = {}
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields.setdefault(note_type, []).append(name)
        decks = database.execute("SELECT id, name FROM decks")
        return fields, {deck: name.replace(_SEPARATOR, "::") for deck, name in decks}
    types, named = map(json.loads, database.execute("SELECT models, decks FROM col").fetchone())
    for note_type, model in types.items():
        fields[int(note_type)] = [field["name"] for field in model["flds"]]
    return fields, {int(deck): details["name"] for deck, details in named.items()}
