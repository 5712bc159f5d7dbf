"""Changes to a deck's rows. Each gives new rows, so that undoing is going back to the old."""

from collections.abc import Collection, Iterable, Sequence

from suite.base.messages import Message
from suite.decks import checks
from suite.decks.pairs import Face, Faces
from suite.decks.reading import separators
from suite.decks.reading.grid import gathered

Rows = tuple[Faces, ...]
BLANK = Face(), Face()


def placed(rows: Rows, top: int, side: int, block: Sequence[Sequence[Face]]) -> Rows:
    """With `block` laid over the cells from (`top`, `side`), as a spreadsheet pastes."""
    side = 0 if any(len(faces) > 1 for faces in block) else side
    grown = [*rows, *[BLANK] * (top + len(block) - len(rows))]
    for index, faces in enumerate(block, top):
        halves = list(grown[index])
        fitting = faces[: 2 - side]
        halves[side : side + len(fitting)] = fitting
        grown[index] = halves[0], halves[1]
    checks.check_size(len(grown))
    return tuple(grown)


def copied_cells(text: str) -> list[list[Face]]:
    """What a spreadsheet puts on the clipboard."""
    found = gathered(separators.rows(text, separators.named("\t")))
    block: list[list[Face]] = []
    for row in found:
        checks.check_size(row.number)
        # An empty cell in a column keeps the rest beside their partners.
        if len(row.cells) == 1:
            block += [[Face()]] * (row.number - 1 - len(block))
        block.append([Face(cell) for cell in row.cells[:2]])
    return block


def cleared(rows: Rows, cells: Collection[tuple[int, int]]) -> Rows:
    """Without these cells, and without the rows that this empties."""

    def half(index: int, side: int) -> Face:
        return Face() if (index, side) in cells else rows[index][side]

    kept = ((half(index, 0), half(index, 1)) for index in range(len(rows)))
    return tuple(row for row in kept if row != BLANK)


def swapped(rows: Rows) -> Rows:
    return tuple((back, front) for front, back in rows)


def with_names_as_words(rows: Rows) -> Rows:
    """Each picture that pairs with itself, or with nothing yet, pairs with its name instead."""

    def named(front: Face, back: Face) -> Faces:
        if front.picture and back.shown in (front.picture, ""):
            return front, Face(checks.clean(front.text.replace("_", " ")))
        return front, back

    return tuple(named(*row) for row in rows)


def faults(rows: Iterable[Faces]) -> dict[int, Message]:
    """By row number, from 1."""
    return checks.faults((number, row) for number, row in enumerate(rows, 1) if row != BLANK)


def sound(rows: Rows) -> list[Faces]:
    bad = faults(rows)
    return [row for number, row in enumerate(rows, 1) if row != BLANK and number not in bad]
