"""Reading a list: each format gives a grid of cells, and `pairing` finds the pairs in it."""

from typing import NamedTuple

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
TEXT_LISTS = (".csv", ".tsv", ".txt", ".md")
LISTS = (*TEXT_LISTS, *SPREADSHEETS)
SHARED = ".carddeck"
ONE_COLUMN = "\0"  # A separator that text never holds.


class Choices(NamedTuple):
    """How a person wants a list read. Whatever is left empty is worked out."""

    columns: tuple[int, ...] = ()  # The front's and the back's, from 0.
    separator: str = ""
    header: bool | None = None
    sheet: str = ""
    encoding: str = ""
