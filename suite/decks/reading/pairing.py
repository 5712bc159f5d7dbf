"""From a grid to pairs: settling the header and the columns, and checking each row."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from suite.base.messages import InputError, Message, shortened
from suite.base.names import fitted_name
from suite.decks import checks
from suite.decks.pairs import MIN_PAIRS, Faces, Languages
from suite.decks.reading import Choices, columns, headers, headings, media
from suite.decks.reading.columns import Column
from suite.decks.reading.grid import SAMPLE_ROWS, Grid, Kind, Row
from suite.decks.reading.media import MediaFinder


class Pairing(NamedTuple):
    """The pairs found in a grid, how it was read, and what was left out."""

    columns: tuple[int, int]  # The same one twice gives identical pairs.
    other_columns: Sequence[tuple[int, ...]]  # Other likely choices, best first.
    unused: list[int]  # The other columns that hold something.
    has_header: bool
    is_header_sure: bool
    languages: Languages
    pairs: dict[int, Faces]  # By row number, as are the next two.
    passed_over: dict[int, Message]  # Headings and the header.
    faults: dict[int, Message]
    missing_sounds: list[str]

    @property
    def left_out(self) -> dict[int, Message]:
        return dict(sorted((self.passed_over | self.faults).items(), key=lambda item: item[0]))


def pair_up(grid: Grid, choices: Choices, finder: MediaFinder) -> Pairing:
    """Find the pairs in a grid, by `choices` and otherwise in the likeliest way."""
    width = grid.width
    if any(column >= width for column in choices.columns):
        wanted = max(choices.columns) + 1
        raise InputError(
            "there is no column {column}: the last is {last}", column=wanted, last=width
        )
    rows = grid.rows if grid.header is False else headings.marked(grid.rows)
    rows, header, verdict = _with_header_marked(rows, grid.header, choices.header)
    body = [row for row in rows if row.kind is Kind.CELLS]
    names = Row(0, header or grid.names)

    used = [n for n in range(width) if n not in grid.spare and any(row.cell(n) for row in body)]
    sample = _sample(body)
    filled = [Column.of(place, names.cell(place), sample) for place in used]
    chosen, *other_columns = [choices.columns] if choices.columns else columns.likely(filled)
    front, back = chosen[0], chosen[-1]
    others = [column for column in filled if column.place not in chosen]
    sounds = next((column.place for column in others if column.is_sounds), None)
    unit_column = grid.unit_column
    if unit_column is None and (category := columns.of_units(others)):
        unit_column = category.place
    units = _units(rows, unit_column, names)

    pairs: dict[int, Faces] = {}
    missing_sounds = []
    faults = {
        #: A table here has rows and columns.
        row.number: Message('not in the table: "{text}"', text=_excerpt(row))
        for row in rows
        if row.kind is Kind.OUTSIDE
    }
    for row in body:
        cells = row.cell(front), row.cell(back)
        if sounds is not None and row.cell(sounds) and cells[0]:
            cells = f"{cells[0]}[sound:{media.split_sound(row.cell(sounds))[1]}]", cells[1]
        try:
            first, second = map(finder.face, cells)
        except InputError as error:
            faults[row.number] = error
            continue
        pairs[row.number] = first._replace(unit=units.get(row.number, "")), second
        for cell, face in zip(cells, (first, second), strict=True):
            if not face.sound and (name := media.split_sound(cell)[1]):
                missing_sounds.append(name)
    faults |= checks.faults(pairs.items())
    pairs = {number: pair for number, pair in pairs.items() if number not in faults}
    checks.check_size(len(pairs))
    return Pairing(
        columns=(front, back),
        other_columns=other_columns,
        unused=[column.place for column in others if column.place != sounds],
        has_header=verdict.is_header,
        is_header_sure=verdict.is_sure,
        languages=(headers.language(names.cell(front)), headers.language(names.cell(back))),
        pairs=pairs,
        passed_over=_passed_over(rows),
        faults=faults,
        missing_sounds=list(dict.fromkeys(missing_sounds)),
    )


def _with_header_marked(
    rows: list[Row], declared: bool | None, chosen: bool | None
) -> tuple[list[Row], tuple[str, ...], headers.Verdict]:
    """Mark the header wherever it is repeated. Also returns its cells, and the verdict on it."""
    body = [row for row in rows if row.kind is Kind.CELLS]
    known = declared if chosen is None else chosen
    if known is None and len(body) > MIN_PAIRS:
        verdict = headers.judge(body[:SAMPLE_ROWS])
    else:
        verdict = headers.Verdict(bool(known))
    header = body[0].cells if verdict.is_header and body else ()
    marked = [row._replace(kind=Kind.HEADER) if row.cells == header else row for row in rows]
    return marked, header, verdict


def _sample(rows: Sequence[Row]) -> list[Row]:
    """Take rows from the start, the middle and the end, in runs so that numbering still shows."""
    if len(rows) <= 3 * SAMPLE_ROWS:
        return list(rows)
    starts = 0, (len(rows) - SAMPLE_ROWS) // 2, len(rows) - SAMPLE_ROWS
    return [row for start in starts for row in rows[start : start + SAMPLE_ROWS]]


def _units(rows: Sequence[Row], column: int | None, names: Row) -> Mapping[int, str]:
    """Return each row's unit by its number. A list that is all one unit has none."""
    units = {}
    unit = ""
    for row in rows:
        if row.kind is Kind.HEADING and column is None:
            unit = headings.name(row)
        elif row.kind is Kind.CELLS:
            if column is not None and (cell := row.cell(column)):  # It may be written only once.
                unit = f"{names.cell(column)} {cell}".strip() if cell.isdecimal() else cell
            units[row.number] = unit
    # Of Anki's `Turkish::Animals`, the last level is enough.
    fitted = {unit: fitted_name(unit.rpartition("::")[2]) for unit in set(units.values()) if unit}
    is_divided = len(set(units.values())) > 1
    return {number: fitted[unit] for number, unit in units.items() if unit and is_divided}


def _passed_over(rows: Sequence[Row]) -> dict[int, Message]:
    passed = {}
    for row in rows:
        if row.kind is Kind.HEADING:
            passed[row.number] = Message('a heading: "{text}"', text=_excerpt(row))
        elif row.kind is Kind.HEADER:
            passed[row.number] = Message('the header: "{text}"', text=_excerpt(row))
    return passed


def _excerpt(row: Row) -> str:
    return shortened(" / ".join(filter(None, row.cells)), 50)
