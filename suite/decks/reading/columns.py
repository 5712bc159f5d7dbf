"""Ranking a list's columns by how likely they are to hold the cards."""

import re
from collections.abc import Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from suite.decks.pairs import MAX_WORDS
from suite.decks.reading import headers, media
from suite.decks.reading.grid import Row
from suite.decks.reading.headers import Role

_MAX_RANKED = 6
_NO_WORD = re.compile(r"[\d\s.,:/+-]+|https?://.*|[0-9a-f-]{24,}|true|false", re.IGNORECASE)


class Column(NamedTuple):
    place: int
    name: str
    cells: list[str]  # Those that are filled, of a sample of the rows.
    rows: int  # In that sample.

    @classmethod
    def of(cls, place: int, name: str, rows: Sequence[Row]) -> "Column":
        return cls(place, name, [row.cell(place) for row in rows if row.cell(place)], len(rows))

    @property
    def role(self) -> Role:
        return headers.role(self.name)

    @property
    def is_sounds(self) -> bool:
        return bool(self.cells) and all(map(media.is_only_sound, self.cells))

    @property
    def is_sparse(self) -> bool:
        return len(self.cells) * 2 <= self.rows and self.role is not Role.CARD

    @property
    def is_constant(self) -> bool:
        return len(self.cells) > 1 and len(set(self.cells)) == 1

    @property
    def is_numbering(self) -> bool:
        """Whether it holds whole numbers that mostly rise by little, as row numbers do."""
        cells = [cell.rstrip(".)") for cell in self.cells]
        numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
        steps = sum(0 < later - earlier <= 5 for earlier, later in pairwise(numbers))
        return len(numbers) > max(1, 0.9 * self.rows) and steps >= 0.7 * (len(numbers) - 1)

    @property
    def is_words(self) -> bool:
        return sum(not _NO_WORD.fullmatch(cell) for cell in self.cells) * 2 > len(self.cells)

    @property
    def is_varied(self) -> bool:
        return len(set(self.cells)) * 2 > len(self.cells)

    @property
    def is_grouped(self) -> bool:
        """Whether a few values each stand in one run of rows, as categories do."""
        return not self.is_varied and len(list(groupby(self.cells))) == len(set(self.cells)) > 1

    @property
    def merit(self) -> tuple[bool, bool, bool, bool, Role, int]:
        """A key that is greatest for the column which is likeliest to hold cards."""
        fits = sum(len(cell) <= MAX_WORDS for cell in self.cells) * 2 > len(self.cells)
        is_filled = len(self.cells) * 2 > self.rows
        return is_filled, self.is_words, self.is_varied, fits, self.role, -self.place


def likely(columns: Sequence[Column]) -> list[tuple[int, ...]]:
    """Return the likely choices of front and back, best first. More than one is a question."""
    if len(columns) < 2:
        return [(columns[0].place if columns else 0,)]
    first = columns[0]

    def is_useful(column: Column) -> bool:
        numbers_rows = column is first and column.is_numbering
        is_aside = column.role <= Role.ASIDE or column.is_sounds
        return not (numbers_rows or is_aside or column.is_sparse or column.is_constant)

    ranked = sorted(columns, key=lambda column: (is_useful(column), column.merit), reverse=True)
    useful = [column.place for column in ranked if is_useful(column)][:_MAX_RANKED]
    if len(useful) >= 2:
        backs = [column.place for column in columns if headers.is_back(column.name)]

        def order(place: int) -> tuple[bool, int]:
            return place in backs, place

        front = min(useful[:2], key=order)
        pairs = [tuple(sorted(pair, key=order)) for pair in combinations(useful, 2)]
        weak = {c.place for c in columns if not (c.is_words and c.is_varied)} - set(useful[:2])
        return sorted(pairs, key=lambda pair: (len(weak.intersection(pair)), front not in pair))
    best, second = ranked[:2]
    both, alone = tuple(sorted((best.place, second.place))), (best.place,)
    are_both_numbers = second.is_numbering and not best.is_words  # As in a table of squares.
    if second.is_sounds or are_both_numbers:
        return [both]
    is_a_half = len(second.cells) * 3 > second.rows
    return [both, alone] if is_a_half and second.role > Role.ASIDE else [alone, both]


def of_units(others: Sequence[Column]) -> Column | None:
    """Find the column that sorts the pairs into units, among those that are not on the cards."""
    named = [column for column in others if column.role is Role.UNIT]
    unnamed = [column for column in others if not column.name and column.is_words]
    found = named or [column for column in unnamed if column.is_grouped]
    return max(found, key=lambda column: (not column.is_constant, column.is_words), default=None)
