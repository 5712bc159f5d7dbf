"""Making one grid of the tables in a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from suite.decks.reading.grid import Grid, Kind, Row, gathered


class Table(NamedTuple):
    rows: list[Row]
    has_header: bool | None = None

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def joined(blocks: Sequence[Table | Row]) -> Grid:
    """Join the tables of the commonest width. A Row among `blocks` is a heading or other text."""
    tables = [block for block in blocks if isinstance(block, Table) and block.rows]
    sizes: Counter[int] = Counter()
    for table in tables:
        sizes[table.width] += len(table.rows)
    width = max(sizes, key=sizes.__getitem__, default=0)
    first = next((table for table in tables if table.width == width), Table([]))

    def rows() -> Iterator[Row]:
        for block in blocks:
            if isinstance(block, Row):
                yield block
            elif block.width != width:
                yield from (row._replace(kind=Kind.OUTSIDE) for row in block.rows)
            elif block.has_header and block is not first:
                yield from (row._replace(kind=Kind.HEADER) for row in block.rows[:1])
                yield from block.rows[1:]
            else:
                yield from block.rows

    is_header_blank = first.has_header and not first.rows[0].filled
    return Grid(gathered(rows()), header=False if is_header_blank else first.has_header)


def numbered(grid: Grid) -> Grid:
    """Number the rows from 1, for a format that has no line numbers."""
    numbers = count(1)
    return grid._replace(rows=[row._replace(number=next(numbers)) for row in grid.rows])
