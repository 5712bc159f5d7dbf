"""CSV and TSV, read by the standard library."""

import csv
import re
from collections.abc import Iterator

from suite.base.spreadsheets import from_text
from suite.decks.checks import clean
from suite.decks.reading.grid import MAX_COLUMNS, Row

DELIMITERS = "\t", "|", ",", ";"

_MAX_RECORD_LINES = 100  # So a quote that is never closed cannot swallow the list.
_QUOTED = re.compile(r'\s*"([^"]*)"\s*')


def rows(text: str, delimiter: str) -> Iterator[Row]:
    """Yield the records that hold something. A line that is not valid CSV is split as it stands."""
    lines = text.split("\n")
    next_record = 0
    for index, line in enumerate(lines):
        if index < next_record or not line.strip(" " + delimiter):
            continue
        record = (f"{line}\n" for line in lines[index : index + _MAX_RECORD_LINES])
        reader = csv.reader(record, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = [from_text(cell) for cell in next(reader)]
            next_record = index + reader.line_num
        except csv.Error:  # A person has typed quotes, as in: "Hamlet" author
            cells = [_unquoted(cell) for cell in line.split(delimiter, MAX_COLUMNS)]
        yield Row(index + 1, tuple(map(clean, cells[:MAX_COLUMNS])))


def _unquoted(cell: str) -> str:
    return quoted[1] if (quoted := _QUOTED.fullmatch(cell)) else cell
