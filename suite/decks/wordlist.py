"""Word lists: one column for identical pairs, or two for unlike ones."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, shortened
from suite.decks.headers import is_header
from suite.decks.pairs import MIN_PAIRS

MAX_PAIRS = 1000
MAX_CELL = 80
MAX_CHARACTERS = textfile.MAX_BYTES
SEPARATORS = ("\t", ";", ",")
SPACED_SIGN = "="  # As in `cat = kedi` or `cat - kedi`.
ONE_COLUMN = "\0"  # A separator that text never holds.

_MAX_TITLE_ROWS = 5
_SIGN = re.compile(r" = |(?<!\d) [-–—] ")  # A dash after a number is a minus.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f\u200b]"
)  # With a terminal's colour codes.


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class WordList:
    """A list as it was read, before its pairs are checked."""

    skipped: list[Row]  # Titles and a header.
    rows: list[Row]  # All of one width, 1 or 2; a missing half is an empty cell.
    extra_columns: bool

    def check(self) -> None:
        """Raise InputError for the first row that cannot become a pair."""
        lines: dict[str, int] = {}
        for line, cells in self.rows:
            if not all(cells):
                text = shortened("".join(cells))
                raise InputError('row {row} has only one half: "{text}"', row=line, text=text)
            for cell in cells:
                if len(cell) > MAX_CELL:
                    raise InputError(
                        "row {row} is too long for a card: the limit is {limit} characters",
                        row=line,
                        limit=MAX_CELL,
                    )
                if lines.setdefault(cell, line) != line:
                    raise same_face(lines[cell], line, cell)
        check_enough(len(self.rows))


def same_face(first: int, second: int, text: str) -> InputError:
    return InputError(
        'rows {first} and {second} would show the same face: "{text}"',
        first=first,
        second=second,
        text=shortened(text),
    )


def check_enough(pairs: int) -> None:
    if pairs < MIN_PAIRS:
        raise InputError(
            "a deck needs at least {least} pairs; this has {found}", least=MIN_PAIRS, found=pairs
        )


def parse(text: str, separator: str | None = None, skip: int | None = None) -> WordList:
    """Read a list. The separator and the rows to skip at the top are guessed unless given."""
    if len(text) > MAX_CHARACTERS:
        raise InputError("the list is too large: the limit is 1 MiB")
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text):  # Excel's own hint.
        text, separator = text[declared.end() :], separator or declared[1]
    separator = separator or _guess_separator(text)
    if separator == SPACED_SIGN:
        rows = _split("\n".join(_SIGN.sub("\t", line, 1) for line in text.split("\n")), "\t")
    else:
        rows = _split(text, separator)
    if len(rows) == 1 and _width(rows[0]) > 2:  # A list typed along one line.
        rows = [Row(number, (cell,)) for number, cell in enumerate(filter(None, rows[0].cells), 1)]
    if skip is None:
        skip = _guess_titles(rows)
    body = rows[skip:]
    if len(body) > MAX_PAIRS:
        raise _too_many_rows()
    columns = _used_columns(body)
    kept = [
        Row(row.line, tuple(row.cells[c] if c < len(row.cells) else "" for c in columns[:2]))
        for row in body
    ]
    return WordList(rows[:skip], kept, extra_columns=len(columns) > 2)


def _too_many_rows() -> InputError:
    return InputError("the list is too long: the limit is {limit} pairs", limit=MAX_PAIRS)


def _split(text: str, separator: str) -> list[Row]:
    """The rows that hold something, each with the line it starts on."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for fields in reader:
            cells = tuple(map(_clean, fields))
            is_comment = "".join(cells[:1]).startswith("# ") and not any(cells[1:])
            if any(cells) and not is_comment:
                rows.append(Row(line, cells))
            if len(rows) > MAX_PAIRS + _MAX_TITLE_ROWS + 1:
                raise _too_many_rows()
            if reader.line_num > line and text.count('"') % 2:
                raise csv.Error
            line = reader.line_num + 1
    except csv.Error:
        raise InputError("row {row} is too long, or its quote never ends", row=line) from None
    return rows


def _clean(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


def _guess_separator(text: str) -> str:
    """The separator that splits most rows, if any splits enough of them to be meant."""
    lines = [line for line in re.sub(r'"[^"]*"', "_", text).split("\n") if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in SEPARATORS}
    if sum(bool(_SIGN.search(line)) for line in lines) > max(len(lines) / 2, *counts.values()):
        return SPACED_SIGN
    best = max(SEPARATORS, key=counts.__getitem__)
    # Words may hold a comma ("Paris, Texas"), but hardly a tab or a semicolon.
    return best if best != "," or counts[best] * 3 > len(lines) else ONE_COLUMN


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _could_be_title(row: Row) -> bool:
    """A lone word in lower case is more likely a pair with a half missing."""
    text = "".join(row.cells)
    return _width(row) == 1 and (" " in text or not text[0].islower())


def _guess_titles(rows: list[Row]) -> int:
    """Titles are set off by a gap, or are lone cells above pairs. A header may follow them."""
    if len(rows) <= MIN_PAIRS:
        return 0
    top = rows[: min(_MAX_TITLE_ROWS, len(rows) - MIN_PAIRS)]
    gaps = [i for i in range(1, len(rows)) if rows[i].line > rows[i - 1].line + 1]
    set_off = gaps[0] if len(gaps) == 1 and gaps[0] <= min(2, len(top)) else 0
    if max(map(_width, rows[len(top) :])) > 1:
        headers = [index for index, row in enumerate(top) if is_header(row.cells)]
        if headers and headers[0] <= set_off:
            return headers[0] + 1
        titles = next((n for n, row in enumerate(top) if not _could_be_title(row)), len(top))
    else:
        titles = set_off or int(rows[0].cells[0].endswith(":"))
    return titles + (titles < len(top) and is_header(rows[titles].cells))


def _used_columns(rows: list[Row]) -> list[int]:
    """The columns with words in them, without a leading one that only numbers the rows."""
    columns = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if len(columns) > 2:
        first = ["".join(row.cells[columns[0] : columns[0] + 1]) for row in rows]
        if any(first == [str(start + n) for n in range(len(rows))] for start in (0, 1)):
            return columns[1:]
    return columns
