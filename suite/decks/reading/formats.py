"""Telling a list's format, and handing it to its reader."""

import re
from pathlib import PurePath

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.decks.checks import MAX_BYTES, check_list_length
from suite.decks.reading import (
    ANKI_PACKAGES,
    DOCUMENTS,
    SHARED,
    WEB_PAGES,
    Choices,
    anki,
    markdown,
    records,
    text,
    web_page,
)
from suite.decks.reading.grid import Document

MAX_PACKAGE_BYTES = 200 << 20
MAX_LINES = 1_100_000  # Excel may write out all of a sheet's 1,048,576 rows, empty or not.

_WORKBOOK_STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\s*(?:\[\s*)?(?:\{\s*"[^"\n]*"\s*:|\[\s*\[\s*")')
_PAGE_START = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_TABLE_LINE = re.compile(r"^[ \t]*<table\b", re.IGNORECASE | re.MULTILINE)

_DOCUMENT = Message("this kind of document is not read: copy the list, and paste it")
_OTHER_SHEET = Message("this kind of spreadsheet is not read: export it as Excel or CSV")
_ARCHIVE = Message("archives are not read: unpack it, and open the list or folder in it")
_NOT_READ = {
    **dict.fromkeys((".pdf", ".doc", ".odt", ".rtf", ".pages", ".pptx"), _DOCUMENT),
    **dict.fromkeys((".xml", ".anki2"), _DOCUMENT),
    **dict.fromkeys((".numbers", ".gsheet"), _OTHER_SHEET),
    **dict.fromkeys((".zip", ".rar", ".7z", ".gz"), _ARCHIVE),
}
DECK_FILES = (*DOCUMENTS, SHARED, *_NOT_READ)  # No shedding game has these suffixes.


def load(path: PurePath) -> bytes:
    """Read a list's bytes. Raises InputError, with advice, for a format that is not supported."""
    suffix = path.suffix.lower()
    if way_out := _NOT_READ.get(suffix):
        raise InputError("{kind}: {way_out}", kind=suffix, way_out=way_out)
    limit = MAX_PACKAGE_BYTES if suffix in ANKI_PACKAGES else MAX_BYTES
    return textfile.read_bytes(str(path), limit)


def read_file(data: bytes, suffix: str, choices: Choices) -> Document:
    """Read a file's cells. The readers of archives are loaded only when they are needed."""
    suffix = suffix.lower()
    if suffix in ANKI_PACKAGES:
        from suite.decks.reading import anki_package  # noqa: PLC0415

        return anki_package.read(data)
    if suffix == ".docx":
        from suite.decks.reading import word_document  # noqa: PLC0415

        return word_document.read(data, choices.separator)
    if data.startswith(_WORKBOOK_STARTS):
        from suite.decks.reading import spreadsheet  # noqa: PLC0415

        return spreadsheet.read(data, choices.sheet)
    encoding = choices.encoding or textfile.encoding_of(data)
    document = read_text(textfile.decode(data, encoding), choices.separator, suffix)
    return document._replace(encoding=encoding)


def read_text(source: str, separator: str = "", suffix: str = "") -> Document:
    """Read text in the format that its suffix or its beginning shows."""
    check_list_length(len(source))
    if anki.is_export(source):
        return anki.read(source, separator)
    if suffix in (".json", ".jsonl") or (not separator and _JSON_START.match(source)):
        return records.read(source)
    is_page = _PAGE_START.match(source) or _TABLE_LINE.search(source)
    if suffix in WEB_PAGES or (not separator and is_page and web_page.has_table(source)):
        return web_page.read(source)
    if not separator and source.lstrip().startswith("<?xml"):
        raise InputError("{kind}: {way_out}", kind="XML", way_out=_DOCUMENT)
    if source.count("\n") > MAX_LINES:
        raise InputError("the list is too long: the limit is {limit} lines", limit=MAX_LINES)
    if suffix in (".md", ".markdown") or markdown.has_table(source):
        return markdown.read(source, separator)
    return text.read(source, separator, suffix)
