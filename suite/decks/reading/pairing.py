"""The one step from a grid to pairs: choosing the columns and the header, and checking rows."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from suite.base.messages import InputError, Message, shortened
from suite.decks import checks
from suite.decks.pairs import MIN_PAIRS, Face, Faces
from suite.decks.reading import Choices, headers
from suite.decks.reading.grid import Grid, Row

_SAMPLE = 2000


class Pairing(NamedTuple):
    """The pairs found in a grid, how it was read, and what was left out."""

    columns: tuple[int, int]  # The same one twice gives identical pairs.
    has_header: bool
    unused: list[int]  # The other columns that hold something.
    pairs: dict[int, Faces]  # By row number, as are the next two.
    passed_over: dict[int, Message]  # Headings and the header.
    faults: dict[int, Message]

    @property
    def left_out(self) -> dict[int, Message]:
        return dict(sorted((self.passed_over | self.faults).items(), key=lambda item: item[0]))


def pair_up(grid: Grid, choices: Choices, face: Callable[[str], Face] = Face) -> Pairing:
    """Find the pairs in a grid. `face` turns a cell into a face, or raises InputError."""
    if any(column >= grid.width for column in choices.columns):
        wanted = max(choices.columns) + 1
        raise InputError(
            "there is no column {column}: the last is {last}", column=wanted, last=grid.width
        )
    rows = [row for row in grid.rows if not row.heading]
    titles = headers.titles(rows) if grid.header is None else 0
    headings = [*rows[:titles], *(row for row in grid.rows if row.heading)]
    passed = {row.number: Message('a heading: "{text}"', text=_excerpt(row)) for row in headings}
    rows = rows[titles:]
    has_header = grid.header if choices.header is None else choices.header
    if has_header is None:
        has_header = len(rows) > MIN_PAIRS and _starts_with_header(rows)
    header = rows[0].cells if has_header and rows else ()
    for row in rows:
        if row.cells == header:  # It may stand above every section.
            passed[row.number] = Message('the header: "{text}"', text=_excerpt(row))
    rows = [row for row in rows if row.cells != header]

    used = [n for n in range(grid.width) if n not in grid.spare and any(r.cell(n) for r in rows)]
    chosen = choices.columns or _likeliest(rows, used, header)[:2] or (0,)
    front, back = chosen[0], chosen[-1]
    pairs: dict[int, Faces] = {}
    faults: dict[int, Message] = {}
    for row in rows:
        try:
            pairs[row.number] = face(row.cell(front)), face(row.cell(back))
        except InputError as error:
            faults[row.number] = error
    faults |= checks.faults(pairs.items())
    pairs = {number: pair for number, pair in pairs.items() if number not in faults}
    checks.check_size(len(pairs))
    unused = [column for column in used if column not in chosen]
    return Pairing((front, back), has_header, unused, pairs, passed, faults)


def _excerpt(row: Row) -> str:
    return shortened(" / ".join(filter(None, row.cells)), 50)


def _starts_with_header(rows: Sequence[Row]) -> bool:
    top, *rest = rows
    names_numbers = top.filled > 2 and not top.cell(0).isdecimal() and _is_numbering(rest, 0)
    return names_numbers or headers.is_header(top.cells)


def _likeliest(rows: Sequence[Row], used: Sequence[int], header: Sequence[str]) -> list[int]:
    """Return the columns likely to hold cards: not mostly empty, row numbers or constant."""
    rows = rows[:: 1 + len(rows) // _SAMPLE]
    wide = [row for row in rows if sum(bool(row.cell(column)) for column in used) > 1]
    if len(wide) * 3 <= len(rows):
        return sorted(used, key=lambda column: -_filled(rows, column))[:1]
    columns = list(used)

    def is_aside(_: Sequence[Row], column: int) -> bool:
        return column < len(header) and headers.is_about_the_pair(header[column])

    for is_spare in (is_aside, _is_sparse, _is_numbering, _is_constant):
        for column in [column for column in columns if is_spare(wide, column)]:
            if len(columns) > 2:
                columns.remove(column)
    return columns


def _filled(rows: Sequence[Row], column: int) -> int:
    return sum(bool(row.cell(column)) for row in rows)


def _is_sparse(rows: Sequence[Row], column: int) -> bool:
    return _filled(rows, column) * 2 <= len(rows)


def _is_numbering(rows: Sequence[Row], column: int) -> bool:
    """Tell whether a column numbers the rows: it comes first, and its numbers mostly rise."""
    cells = [row.cell(column).rstrip(".)") for row in rows]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20]
    rises = sum(a < b for a, b in pairwise(numbers))
    is_first = not any(any(row.cells[:column]) for row in rows)
    return is_first and len(numbers) > max(1, 0.9 * len(rows)) and rises >= 0.7 * (len(numbers) - 1)


def _is_constant(rows: Sequence[Row], column: int) -> bool:
    return len(rows) > 1 and len({row.cell(column) for row in rows}) == 1
