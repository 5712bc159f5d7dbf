"""Edits to a deck's rows. Each returns new rows, so the old ones can be kept for Undo."""

from collections.abc import Callable, Collection, Iterable, Sequence

from suite.base.messages import Message
from suite.decks import checks
from suite.decks.pairs import MOTIF, Face, Faces
from suite.decks.reading import separators
from suite.decks.reading.grid import gathered

Rows = tuple[Faces, ...]
BLANK = Face(), Face()


def placed(rows: Rows, top: int, side: int, block: Sequence[Sequence[Face]]) -> Rows:
    """Paste `block` over the cells from row `top` and column `side`, adding rows as needed."""
    if any(len(faces) > 1 for faces in block):  # Whole pairs fit only from the first column.
        side = 0
    rows_to_add = top + len(block) - len(rows)
    grown = list(rows) + [BLANK] * rows_to_add
    for index, faces in enumerate(block, top):
        halves = list(grown[index])
        fitting = faces[: 2 - side]
        halves[side : side + len(fitting)] = fitting
        grown[index] = halves[0], halves[1]
    checks.check_size(len(grown))
    return tuple(grown)


def copied_cells(text: str) -> list[list[Face]]:
    """Read the tab-separated cells that a spreadsheet puts on the clipboard."""
    found = gathered(separators.rows(text, separators.named("\t")))
    block: list[list[Face]] = []
    for row in found:
        checks.check_size(row.number)
        # In a single column, empty cells are kept so that later ones stay beside their partners.
        if len(row.cells) == 1:
            skipped_rows = row.number - 1 - len(block)
            block += [[Face()]] * skipped_rows
        block.append([Face(cell) for cell in row.cells[:2]])
    return block


def cleared(rows: Rows, cells: Collection[tuple[int, int]]) -> Rows:
    """Empty these cells, each a row and a side, and remove the rows that are left blank."""

    def half(index: int, side: int) -> Face:
        return Face() if (index, side) in cells else rows[index][side]

    kept = ((half(index, 0), half(index, 1)) for index in range(len(rows)))
    return tuple(row for row in kept if row != BLANK)


def swapped(rows: Rows) -> Rows:
    return tuple((back, front) for front, back in rows)


def with_names_as_words(rows: Rows, translate: Callable[[str], str] = str) -> Rows:
    """Pair each picture with its own name, if it is paired with itself or with nothing.

    A drawing's name is kept in English, and `translate` gives the one that its card shows.
    """

    def named(front: Face, back: Face) -> Faces:
        if front.picture and back.shown in (front.picture, ""):
            name = translate(front.text) if front.picture.startswith(MOTIF) else front.text
            return front, Face(checks.clean(name.replace("_", " ")))
        return front, back

    return tuple(named(*row) for row in rows)


def faults(rows: Iterable[Faces]) -> dict[int, Message]:
    """Return what is wrong with each faulty row, by its number from 1. Blank rows pass."""
    return checks.faults((number, row) for number, row in enumerate(rows, 1) if row != BLANK)


def sound(rows: Rows) -> list[Faces]:
    """Return the rows that are valid pairs."""
    bad = faults(rows)
    return [row for number, row in enumerate(rows, 1) if row != BLANK and number not in bad]
