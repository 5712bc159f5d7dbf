"""The one step after every format: the best reading of a document, and the doubts about it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from suite.base.messages import Message
from suite.decks.pairs import Faces
from suite.decks.reading import ONE_COLUMN, Choices, markup
from suite.decks.reading.grid import SAMPLE_ROWS, Document, Grid
from suite.decks.reading.media import MediaFinder
from suite.decks.reading.pairing import Pairing, pair_up

MAX_ALTERNATIVES = 5
SAMPLE_PAIRS = 2

_MANY_LEFT_OUT = 0.2  # As a share of the rows.

Edits = Mapping[int, Mapping[int, str]]  # Corrected text, by row number and column.


class Doubt(NamedTuple):
    """A reason why a reading may be wrong."""

    cause: Message
    changes: Sequence[Choices] = ()  # Each sets only what another likely reading would change.


class Reading(NamedTuple):
    grid: Grid  # As it was paired: mended, and without markup unless that is kept.
    pairing: Pairing
    doubts: list[Doubt]  # Empty if the reading is sure.


class Sample(NamedTuple):
    """The first pairs that some choices give."""

    choices: Choices
    pairs: list[Faces]


def best(
    document: Document, choices: Choices, finder: MediaFinder, edits: Edits | None = None
) -> Reading:
    """Read a document in the likeliest way. What `choices` settles is obeyed, and not doubted."""
    grid = _prepared(document.grid, choices).mended(edits or {})
    pairing = pair_up(grid, choices, finder)
    return Reading(grid, pairing, list(_doubts(document, choices, pairing)))


def samples(
    document: Document, choices: Choices, finder: MediaFinder, reading: Reading
) -> list[Sample]:
    """Return samples of `reading` and of the other likely ones, taking each doubt in turn."""
    shown = list(reading.pairing.pairs.values())
    found = [Sample(choices, shown[:SAMPLE_PAIRS])]
    turns = zip_longest(*(doubt.changes for doubt in reading.doubts))
    changes = [change for turn in turns for change in turn if change is not None]
    for change in changes[:MAX_ALTERNATIVES]:
        other = _changed(choices, change)
        grid = _grid_for(document, change)
        grid = _prepared(grid._replace(rows=grid.rows[:SAMPLE_ROWS]), other)
        if all(column < grid.width for column in other.columns):
            pairs = list(pair_up(grid, other, finder).pairs.values())
            # Show where it differs, if it begins as the best reading does.
            differing = [pair for pair in pairs if pair not in shown[:SAMPLE_ROWS]]
            is_alike = pairs[:SAMPLE_PAIRS] == shown[:SAMPLE_PAIRS]
            found.append(Sample(other, (differing * is_alike + pairs)[:SAMPLE_PAIRS]))
    return found[:1] + [sample for sample in found[1:] if sample.pairs]


def _changed(choices: Choices, change: Choices) -> Choices:
    unset = Choices()
    fields = {
        name: value for name, value in change._asdict().items() if value != getattr(unset, name)
    }
    if change.separator or change.sheet:  # Other cells have other columns.
        fields["columns"] = ()
    return choices._replace(**fields)


def _grid_for(document: Document, change: Choices) -> Grid:
    rivals = (
        r for r in document.rivals if (r.separator, r.sheet) == (change.separator, change.sheet)
    )
    return next(rivals, document.grid)


def _removes_markup(grid: Grid, choices: Choices) -> bool:
    if choices.keep_markup is not None:
        return not choices.keep_markup
    return markup.seems_exported(grid) if grid.markup is None else grid.markup


def _prepared(grid: Grid, choices: Choices) -> Grid:
    return markup.removed(grid) if _removes_markup(grid, choices) else grid


def _is_exercise(pairing: Pairing) -> bool:
    """Tell whether the backs begin with `a.`, `b.` and `c.`, as answers to be matched up do."""
    backs = [back.text for front, back in islice(pairing.pairs.values(), 3) if back != front]
    return [text[:2].lower().replace(")", ".") for text in backs] == ["a.", "b.", "c."]


def _doubts(document: Document, choices: Choices, pairing: Pairing) -> Iterator[Doubt]:
    grid = document.grid
    if changes := [Choices(separator=r.separator) for r in document.rivals if r.separator]:
        if grid.separator == ONE_COLUMN:
            yield Doubt(Message("this column may hold both cards of each pair"), changes)
        else:
            yield Doubt(Message("the lines can be split in another way"), changes)
    if pairing.other_columns:
        changes = [Choices(columns=columns) for columns in pairing.other_columns]
        yield Doubt(Message("other columns may hold the cards"), changes)
    if not pairing.is_header_sure:
        change = Choices(header=not pairing.has_header)
        yield Doubt(Message("the first row may be a header or a pair"), [change])
    is_markup_open = grid.markup is None and choices.keep_markup is None
    if is_markup_open and any(markup.seems_marked(row, pairing.columns) for row in grid.rows):
        change = Choices(keep_markup=_removes_markup(grid, choices))
        yield Doubt(Message("some cells seem to hold formatting codes"), [change])
    if changes := [Choices(sheet=rival.sheet) for rival in document.rivals if rival.sheet]:
        yield Doubt(Message("another sheet may hold the list"), changes)
    if _is_exercise(pairing):
        yield Doubt(Message("the backs are lettered as in an exercise, so they may be shuffled"))
    left_out, rows = len(pairing.faults), len(pairing.faults) + len(pairing.pairs)
    if left_out > max(1, _MANY_LEFT_OUT * rows):
        yield Doubt(Message("{count} of {rows} rows were left out", count=left_out, rows=rows))
