"""Tables in HTML."""

import html
import re
from html.parser import HTMLParser

from suite.base.messages import InputError
from suite.decks.checks import check_size, clean
from suite.decks.reading import markup, tables
from suite.decks.reading.grid import MAX_COLUMNS, MAX_ROWS, Document, Kind, Row
from suite.decks.reading.tables import Table

MAX_TAGS = 300_000

_TABLE = re.compile(r"<table\b", re.IGNORECASE)
_ROW = re.compile(r"<tr\b", re.IGNORECASE)
_CELL = re.compile(r"<t[dh]\b", re.IGNORECASE)
_HEADINGS = "h1", "h2", "h3", "h4", "h5", "h6", "caption"


def has_table(source: str) -> bool:
    return bool(_TABLE.search(source) and _CELL.search(source))


def read(source: str) -> Document:
    """Read a page's tables and headings. Raises InputError if it has no table, or is too large."""
    if not has_table(source):
        #: A table here has rows and columns.
        raise InputError("there is no table in this page: copy the list, and paste it")
    if source.count("<") > MAX_TAGS:
        raise InputError("the document is too large: the limit is {limit} tags", limit=MAX_TAGS)
    if (rows := len(_ROW.findall(source))) > MAX_ROWS:
        check_size(rows)
    parser = _TableParser()
    try:
        parser.feed(source + "</table>")  # `close` can take quadratic time on a damaged page.
    except (AssertionError, ValueError):  # How HTMLParser reports a declaration it cannot read.
        raise InputError("this file is damaged") from None
    return Document(tables.numbered(tables.joined(parser.blocks))._replace(markup=True))


class _TableParser(HTMLParser):
    """Collects tables, whose cells stay HTML, and headings. End tags may be left out."""

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Table | Row] = []
        self._rows: list[Row] = []
        self._cells: list[str] = []
        self._has_header: bool | None = None
        self._has_data = False  # Whether the table has had a <td>.
        self._content: list[str] | None = None  # Of the open cell or heading.
        self._spans: tuple[int, int] | None = None  # The open cell's columns and rows.
        self._merged: dict[int, tuple[str, int]] = {}  # A cell from above and its rows, by column.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self._end_table()
        elif tag == "tr":
            self._end_row()
        elif tag in ("td", "th"):
            self._end_cell()
            self._has_data |= tag == "td"
            self._content = []
            self._spans = _span(dict(attrs).get("colspan")), _span(dict(attrs).get("rowspan"))
        elif tag in _HEADINGS and self._spans is None:
            self._content = []
        elif self._content is not None:
            self._content.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        if tag == "table":
            self._end_table()
        elif tag in ("td", "th"):
            self._end_cell()
        elif tag in _HEADINGS and self._spans is None and self._content is not None:
            self.blocks.append(Row(0, (markup.words("".join(self._content)),), Kind.HEADING))
            self._content = None
        elif self._content is not None:
            self._content.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self._content is not None:
            self._content.append(html.escape(data, quote=False))

    def _end_cell(self) -> None:
        if self._spans is not None and len(self._cells) < MAX_COLUMNS:
            columns, rows = self._spans
            content = clean("".join(self._content or ()))
            self._add_merged_cells()
            if rows > 1:
                self._merged[len(self._cells)] = content, rows - 1
            self._cells += [content, *[""] * (min(columns, MAX_COLUMNS) - 1)]
        self._content = self._spans = None

    def _add_merged_cells(self) -> None:
        while (column := len(self._cells)) in self._merged:
            content, rows = self._merged.pop(column)
            if rows > 1:
                self._merged[column] = content, rows - 1
            self._cells.append(content)

    def _end_row(self) -> None:
        self._end_cell()
        if self._cells:
            self._add_merged_cells()
            if not self._rows and not self._has_data and all(self._cells[1:]):
                self._has_header = True
            self._rows.append(Row(0, tuple(self._cells[:MAX_COLUMNS])))
        self._cells = []

    def _end_table(self) -> None:
        self._end_row()
        self.blocks.append(Table(self._rows, self._has_header))
        self._rows, self._merged = [], {}
        self._has_header, self._has_data = None, False


def _span(value: str | None) -> int:
    return min(int(value), MAX_ROWS) if value and re.fullmatch(r"[1-9][0-9]{0,5}", value) else 1
