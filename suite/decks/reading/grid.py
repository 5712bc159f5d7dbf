"""The cells of a list, whatever its format."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from suite.decks.checks import MAX_PAIRS, check_list_length, check_size

MAX_COLUMNS = 50
MAX_ROWS = 2 * MAX_PAIRS  # With room for headings and faulty rows.
SAMPLE_ROWS = 300  # Enough to judge a reading by.


class Kind(Enum):
    """What a row is, as far as its format tells."""

    CELLS = auto()
    HEADING = auto()
    HEADER = auto()  # Of a table after the first.
    OUTSIDE = auto()  # Text around the table, or a row of some other table.


class Row(NamedTuple):
    number: int  # As an editor or a spreadsheet shows it.
    cells: tuple[str, ...]
    kind: Kind = Kind.CELLS

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def with_cells(self, changes: Mapping[int, str]) -> "Row":
        """Return this row with the cells in some columns replaced, or added."""
        width = max(len(self.cells), max(changes, default=-1) + 1)
        return self._replace(cells=tuple(changes.get(n, self.cell(n)) for n in range(width)))


class Grid(NamedTuple):
    rows: list[Row]
    header: bool | None = None  # Whether the first row names the columns, if the format tells.
    names: tuple[str, ...] = ()  # Of the columns, if the format keeps them apart from the rows.
    spare: frozenset[int] = frozenset()  # Columns that the format says hold no cards.
    unit_column: int | None = None
    markup: bool | None = None  # Whether the cells are HTML, if the format tells.
    separator: str = ""  # What a text was split at.
    sheet: str = ""  # Where in a workbook it is from.

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def mended(self, changes: Mapping[int, Mapping[int, str]]) -> "Grid":
        """Return this grid with some cells replaced. `changes` are by row number, then column."""
        rows = [r.with_cells(changes[r.number]) if r.number in changes else r for r in self.rows]
        return self._replace(rows=rows)


class Document(NamedTuple):
    """What a format's reader makes of a file."""

    grid: Grid
    rivals: Sequence[Grid] = ()  # The first rows by other likely separators, or of other sheets.
    sheets: Sequence[str] = ()  # Of a workbook; the first is the one that was read.
    encoding: str = ""  # Of a text file.
    files: Mapping[str, bytes] = {}  # The media in an archive, by name.


def gathered(rows: Iterable[Row]) -> list[Row]:
    """Collect the rows that are not empty. Raises InputError as soon as they are too much."""
    kept: list[Row] = []
    length = 0
    for row in rows:
        if row.filled:
            kept.append(row)
            length += sum(map(len, row.cells))
            check_list_length(length)
            if len(kept) > MAX_ROWS:
                check_size(len(kept))
    return kept
