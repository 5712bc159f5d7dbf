"""The cells of a list, whatever its format."""

from collections.abc import Iterable
from typing import NamedTuple

from suite.decks.checks import MAX_PAIRS, check_size

MAX_COLUMNS = 50
MAX_ROWS = 2 * MAX_PAIRS  # With room for headings and faulty rows.


class Row(NamedTuple):
    number: int  # As an editor or a spreadsheet shows it.
    cells: tuple[str, ...]
    heading: bool = False  # Whether its format marks it as no pair.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class Grid(NamedTuple):
    rows: list[Row]
    header: bool | None = None  # Whether the first row names the columns, if the format tells.
    spare: frozenset[int] = frozenset()  # Columns that the format says hold no cards.

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def with_cell(self, index: int, column: int, text: str) -> "Grid":
        row = self.rows[index]
        cells = [row.cell(n) for n in range(max(len(row.cells), column + 1))]
        cells[column] = text
        mended = Row(row.number, tuple(cells))
        return self._replace(rows=[*self.rows[:index], mended, *self.rows[index + 1 :]])


def gathered(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something. It stops at once past the limit."""
    kept: list[Row] = []
    for row in rows:
        if row.filled:
            kept.append(row)
            if len(kept) > MAX_ROWS:
                check_size(len(kept))
    return kept
