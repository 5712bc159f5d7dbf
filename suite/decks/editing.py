"""Edits to a deck's rows. Each returns new rows, so the old ones can be kept for Undo."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from suite.base.messages import Message
from suite.decks import checks
from suite.decks.pairs import BUILT_IN_SOUND, MOTIF, Face, Faces
from suite.decks.reading import delimited, formats
from suite.decks.reading.grid import gathered

Rows = tuple[Faces, ...]
BLANK = Face(), Face()

# A lone digit before a space is kept, as in `3 pigs`.
_NUMBERING = re.compile(r"^(?:\d{1,4} ?[.)-] ?|\d{2,3} |0\d+ ?)(?=[^\W\d])| ?\(\d{1,3}\)$")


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
        row = halves[0], halves[1]
        # A pair stays in its unit, and a new one joins the unit above it.
        in_place = grown[index - 1] if grown[index] == BLANK and index > 0 else grown[index]
        grown[index] = _in_unit(row, unit_of(fitting) or unit_of(in_place))
    checks.check_size(len(grown))
    return tuple(grown)


def copied_cells(text: str) -> list[list[Face]]:
    """Read the tab-separated cells that a spreadsheet puts on the clipboard."""
    found = gathered(delimited.rows(text, "\t"))
    block: list[list[Face]] = []
    for row in found:
        checks.check_size(row.number)
        # In a single column, empty cells are kept so that later ones stay beside their partners.
        if len(row.cells) == 1:
            skipped_rows = row.number - 1 - len(block)
            block += [[Face()]] * skipped_rows
        block.append([Face(cell) for cell in row.cells[:2]])
    return block


def is_typed_list(text: str) -> bool:
    """Tell whether pasted text is lines such as `cat = kedi`, and not a spreadsheet's cells."""
    if "\t" in text or "\n" not in text.strip():
        return False
    return formats.read_text(text).grid.width > 1


def cleared(rows: Rows, cells: Collection[tuple[int, int]]) -> Rows:
    """Empty these cells, each a row and a side, and remove the rows that are left blank."""

    def half(index: int, side: int) -> Face:
        return Face() if (index, side) in cells else rows[index][side]

    kept = (
        _in_unit((half(index, 0), half(index, 1)), unit_of(row)) for index, row in enumerate(rows)
    )
    return tuple(row for row in kept if row != BLANK)


def unit_of(faces: Iterable[Face]) -> str:
    return next((face.unit for face in faces if face.unit), "")


def with_unit(rows: Rows, indexes: Collection[int], unit: str) -> Rows:
    """Move the rows at `indexes` into a unit, or out of any if it is empty."""
    return tuple(_in_unit(row, unit) if index in indexes else row for index, row in enumerate(rows))


def _in_unit(row: Faces, unit: str) -> Faces:
    """Put a row in a unit, unless it is blank."""
    front, back = row
    if not (front.shown or back.shown):
        return BLANK
    return front._replace(unit=unit), back._replace(unit=unit)


def swapped(rows: Rows) -> Rows:
    return tuple((back, front) for front, back in rows)


def with_names_as_words(rows: Rows, translate: Callable[[str], str] = str) -> Rows:
    """Pair each picture with its own name, if it is paired with itself or with nothing.

    A drawing's name is kept in English, and `translate` gives the one that its card shows.
    """

    def named(front: Face, back: Face) -> Faces:
        if front.picture and back.shown in (front.shown, ""):
            is_ours = front.picture.startswith(MOTIF) or front.sound.startswith(BUILT_IN_SOUND)
            name = translate(front.text) if is_ours else front.text
            return front, Face(_as_word(name))
        return front, back

    return tuple(named(*row) for row in rows)


def _as_word(name: str) -> str:
    """Turn a file's name into a word, without numbering such as `03 ` or ` (1)`."""
    spaced = checks.clean(name.replace("_", " "))
    return _NUMBERING.sub("", spaced) or spaced


def faults(rows: Iterable[Faces]) -> dict[int, Message]:
    """Return what is wrong with each faulty row, by its number from 1. Blank rows pass."""
    return checks.faults((number, row) for number, row in enumerate(rows, 1) if row != BLANK)


def sound(rows: Rows) -> list[Faces]:
    """Return the rows that are valid pairs."""
    bad = faults(rows)
    return [row for number, row in enumerate(rows, 1) if row != BLANK and number not in bad]
