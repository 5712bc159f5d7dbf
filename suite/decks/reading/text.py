"""Lists in plain text: CSV and its relatives, and lines as people type them."""

import re
from itertools import islice

from suite.decks.reading import separators
from suite.decks.reading.grid import Grid, Row, gathered
from suite.decks.reading.separators import LINE, Separator

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)')
_BULLET = re.compile(
    r"^ *+(?:\d+[.)](?:[ \t]++|(?=[^\W\d]))|[-*+•][ \t]++(?:\[[ x]\] )?)(?=[^\s=:;|–—-])",
    re.MULTILINE,
)
_HEADING = re.compile(r"#+ ")


def read(text: str, mark: str = "", is_csv: bool = False) -> Grid:
    if hint := _EXCEL_HINT.match(text):
        text, mark = text[hint.end() :], mark or hint[1]
    lines = [line[0] for line in islice(LINE.finditer(text), 100)]
    items = [line for line in lines if not _HEADING.match(line)]
    if sum(bool(_BULLET.match(line)) for line in items) * 2 > len(items):
        text = _BULLET.sub("", text)
    separator = separators.named(mark) if mark else separators.likeliest(text, is_csv)
    rows = gathered(separators.rows(text, separator))
    if len(rows) == 1 and rows[0].filled > 2:  # A list typed along one line.
        words = filter(None, rows[0].cells)
        return Grid([Row(number, (word,)) for number, word in enumerate(words, 1)])
    if separator.pattern == "\t":
        rows = _without_padding(rows)
    elif separators.usual_width(rows) == 2 and any(len(row.cells) > 2 for row in rows):
        rows = _in_halves(rows, text, separator)
    return Grid([row._replace(heading=_is_heading(row, separator)) for row in rows])


def _without_padding(rows: list[Row]) -> list[Row]:
    """People line up their columns with as many tabs as it takes."""
    pairs = [row for row in rows if row.filled > 1]
    if len({row.filled for row in pairs}) == 1 < len({len(row.cells) for row in pairs}):
        return [r._replace(cells=tuple(filter(None, r.cells))) if r.filled > 1 else r for r in rows]
    return rows


def _in_halves(rows: list[Row], text: str, separator: Separator) -> list[Row]:
    """Among pairs, a further mark that is written as in a sentence belongs to the meaning."""
    halves = {row.number: row for row in separators.rows(text, separator, most=2)}

    def whole(row: Row) -> Row:
        rest = halves.get(row.number, row).cell(1)
        is_column = separator.by_program and re.search(r"\||[,;](?![ \d])|\D[,;]\d", rest)
        return row if is_column else halves.get(row.number, row)

    return [whole(row) if len(row.cells) > 2 else row for row in rows]


def _is_heading(row: Row, separator: Separator) -> bool:
    """`# of legs,4` is a pair, though."""
    first = row.cells[0]
    if row.filled == 1 and first.endswith(":"):
        return True
    is_pair = row.filled > 1 and separator.by_program and not first.startswith("##")
    return bool(_HEADING.match(first)) and not is_pair
