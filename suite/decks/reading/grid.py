"""The cells of a list, whatever its format."""

from collections.abc import Iterable, Mapping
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

    def mended(self, changes: Mapping[int, Mapping[int, str]]) -> "Grid":
        """Return this grid with some cells replaced. `changes` are by row number, then column."""

        def changed(row: Row, cells: Mapping[int, str]) -> Row:
            columns = range(max(len(row.cells), max(cells) + 1))
            return Row(row.number, tuple(cells.get(n, row.cell(n)) for n in columns))

        rows = [changed(r, changes[r.number]) if r.number in changes else r for r in self.rows]
        return self._replace(rows=rows)


def gathered(rows: Iterable[Row]) -> list[Row]:
    """Collect the rows that are not empty. Raises InputError as soon as there are too many."""
    kept: list[Row] = []
    for row in rows:
        if row.filled:
            kept.append(row)
            if len(kept) > MAX_ROWS:
                check_size(len(kept))
    return kept
