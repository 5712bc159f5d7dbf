"""Reading a list: each format gives a grid of cells, and `readings` finds the pairs in it."""

from typing import NamedTuple

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
ANKI_PACKAGES = (".apkg", ".colpkg")
WEB_PAGES = (".html", ".htm")
TEXT_LISTS = (".csv", ".tsv", ".txt", ".md")
DOCUMENTS = (*SPREADSHEETS, *ANKI_PACKAGES, *WEB_PAGES, ".docx", ".json", ".jsonl")
LISTS = (*TEXT_LISTS, *DOCUMENTS)
SHARED = ".carddeck"
ONE_COLUMN = "\0"  # A separator that text never holds.
NO_SEPARATOR = "none"  # Its name on the command line.


class Choices(NamedTuple):
    """How a person wants a list read. Whatever is left empty is worked out."""

    columns: tuple[int, ...] = ()  # The front's and the back's, from 0.
    separator: str = ""
    header: bool | None = None
    sheet: str = ""
    encoding: str = ""
    keep_markup: bool | None = None
