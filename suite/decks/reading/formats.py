"""Telling a list's format, and handing it to its reader."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.decks.checks import MAX_BYTES, check_list_length
from suite.decks.reading import SHARED, SPREADSHEETS, Choices, anki, markdown, text
from suite.decks.reading.grid import Grid

_WORKBOOK_STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ANKI = Message('Anki packages are not read: in Anki, export "Notes in Plain Text" and open that')
_DOCUMENT = Message('documents are not read: copy the list, and choose "Paste or Type Words"')
_OTHER_SHEET = Message("this kind of spreadsheet is not read: export it as Excel or CSV")
_ARCHIVE = Message("archives are not read: unpack it, and open the list or folder in it")
_NOT_READ = {
    **dict.fromkeys((".apkg", ".colpkg", ".anki2"), _ANKI),
    **dict.fromkeys((".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".pptx"), _DOCUMENT),
    **dict.fromkeys((".html", ".htm", ".xml", ".json"), _DOCUMENT),
    **dict.fromkeys((".numbers", ".gsheet"), _OTHER_SHEET),
    **dict.fromkeys((".zip", ".rar", ".7z", ".gz"), _ARCHIVE),
}
DECK_FILES = (*SPREADSHEETS, SHARED, *_NOT_READ)  # No shedding game has these suffixes.


class Document(NamedTuple):
    grid: Grid
    sheets: Sequence[str] = ()  # Of a workbook; the first is the one that was read.
    encoding: str = ""  # Of a text file.


def load(path: PurePath) -> bytes:
    """Read a list's bytes. Raises InputError, with advice, for a format that is not supported."""
    suffix = path.suffix.lower()
    if way_out := _NOT_READ.get(suffix):
        raise InputError("{kind}: {way_out}", kind=suffix, way_out=way_out)
    return textfile.read_bytes(str(path), MAX_BYTES)


def read_file(data: bytes, suffix: str, choices: Choices) -> Document:
    if data.startswith(_WORKBOOK_STARTS):
        from suite.decks.reading import spreadsheet  # noqa: PLC0415 - a heavy library.

        return Document(*spreadsheet.read(data, choices.sheet))
    encoding = choices.encoding or textfile.encoding_of(data)
    grid = read_text(textfile.decode(data, encoding), choices.separator, suffix.lower())
    return Document(grid, encoding=encoding)


def read_text(source: str, separator: str = "", suffix: str = "") -> Grid:
    check_list_length(len(source))
    if anki.is_export(source):
        return anki.read(source, separator)
    if suffix in (".md", ".markdown") or markdown.has_table(source):
        return markdown.read(source, separator)
    return text.read(source, separator, suffix)
