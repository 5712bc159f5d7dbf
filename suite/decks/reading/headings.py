"""Telling the titles and headings in a list from pairs that have lost a half."""

import re
from collections.abc import Sequence

from suite.decks.pairs import MIN_PAIRS
from suite.decks.reading import headers
from suite.decks.reading.grid import SAMPLE_ROWS, Kind, Row

_MAX_TITLES = 2
_NUMBERED = re.compile(r"(\w+) \d+\b")


def marked(rows: Sequence[Row]) -> list[Row]:
    """Return `rows` with their headings marked."""
    cells = [row for row in rows if row.kind is Kind.CELLS]
    has_pairs = sum(row.filled > 1 for row in cells) * 2 > len(cells)
    fronts = [_text(row) for row in cells[:SAMPLE_ROWS] if row.filled > 1]
    are_lower_case = sum(not front[0].isupper() for front in fronts) > 0.8 * len(fronts)
    are_sections_rare = sum(map(_names_section, cells)) * 2 < len(cells)
    titles = _titles(cells, has_pairs)

    def is_heading(row: Row, follows_gap: bool) -> bool:
        if row.number in titles or (are_sections_rare and _names_section(row)):
            return True
        text = _text(row)
        if row.filled > 1:
            return False
        is_set_off = follows_gap and (" " in text or not text[0].islower())
        stands_out = are_lower_case and text[0].isupper() and bool(row.cells[0])
        return text.endswith(":") or (has_pairs and (is_set_off or stands_out))

    result: list[Row] = []
    for row in rows:
        above = result[-1] if result else None
        follows_gap = above is None or above.kind is Kind.HEADING or row.number > above.number + 1
        is_new = row.kind is Kind.CELLS and is_heading(row, follows_gap)
        result.append(row._replace(kind=Kind.HEADING) if is_new else row)
    return result


def name(row: Row) -> str:
    """Return a heading as the name of a unit."""
    return ": ".join(filter(None, row.cells)).strip("#=*-[]: ")


def _text(row: Row) -> str:
    return next(filter(None, row.cells), " ")


def _names_section(row: Row) -> bool:
    """Tell whether a row is one such as `Unit 3 - Pets`."""
    found = _NUMBERED.match(row.cell(0)) if row.filled <= 2 else None
    return found is not None and headers.role(found[1]) is headers.Role.UNIT


def _titles(rows: Sequence[Row], has_pairs: bool) -> set[int]:
    """Return the numbers of the rows above a header, or above the only gap in one column."""
    most = min(_MAX_TITLES, len(rows) - MIN_PAIRS)
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    set_off = gaps[0] if len(gaps) == 1 and gaps[0] <= most else 0
    if set_off and has_pairs:
        is_above_header = headers.judge(rows[set_off : set_off + SAMPLE_ROWS]) == (True, True)
        set_off = set_off if is_above_header else 0
    return {row.number for row in rows[:set_off]}
