"""The least that makes an Anki package, old or new, or a Word document."""

import json
import sqlite3
from contextlib import closing

from suite.decks.reading.anki_package import zstd
from tests.zips import zipped

_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def collection(notes, new, fields=("Front", "Back")):
    """`notes` are each a deck's name and then the fields."""
    decks = list(dict.fromkeys(deck for deck, *_ in notes))
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE notes (id, mid, flds); CREATE TABLE cards (nid, did)")
        for number, (deck, *cells) in enumerate(notes):
            database.execute("INSERT INTO notes VALUES (?, 7, ?)", [number, "\x1f".join(cells)])
            database.execute("INSERT INTO cards VALUES (?, ?)", [number, decks.index(deck)])
        if new:
            database.executescript(
                "CREATE TABLE fields (ntid, ord, name); CREATE TABLE decks (id, name)"
            )
            database.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
            names = (deck.replace("::", "\x1f") for deck in decks)
            database.executemany("INSERT INTO decks VALUES (?, ?)", enumerate(names))
        else:
            models = {7: {"flds": [{"name": name} for name in fields]}}
            named = {number: {"name": deck} for number, deck in enumerate(decks)}
            database.execute("CREATE TABLE col (models, decks)")
            database.execute(
                "INSERT INTO col VALUES (?, ?)", list(map(json.dumps, (models, named)))
            )
        database.commit()
        return database.serialize()


def apkg(notes, media, new, **options):
    files = {str(number): data for number, data in enumerate(media.values())}
    if not new:
        index = json.dumps(dict(enumerate(media)))
        return zipped(
            files | {"media": index, "collection.anki2": collection(notes, new, **options)}
        )

    def first_field(value):
        return bytes([10, len(value)]) + value

    files["media"] = b"".join(first_field(first_field(name.encode()) + b"\x10\1") for name in media)
    files["collection.anki21b"] = collection(notes, new, **options)
    decoy = collection([("Default", "Please update Anki", "")], new=False)
    packed = {name: zstd.compress(data) for name, data in files.items()}
    return zipped(packed | {"collection.anki2": decoy})


def docx(*blocks):
    body = f"<w:document {_WORD}><w:body>{''.join(blocks)}</w:body></w:document>"
    return zipped({"word/document.xml": body})


def paragraph(text, style="Normal"):
    """A caret begins a superscript."""
    base, _, raised = text.partition("^")
    up = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'
    runs = f"<w:r><w:t>{base}</w:t></w:r><w:r>{up}<w:t>{raised}</w:t></w:r>"
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'


def table(*rows):
    lines = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{line}</w:tr>' for line in lines)}</w:tbl>"
