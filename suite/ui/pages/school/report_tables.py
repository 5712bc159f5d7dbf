"""A class's report as tables of text, which the dialog, the CSV file and the PDF all show."""

import codecs
import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from suite.base.spreadsheets import as_text
from suite.decks.pairs import BUILT_IN, CLASSIC, Pair
from suite.games.memory.class_report import MixUp, RoundReport
from suite.games.memory.lesson import RoundSummary
from suite.ui.style.direction import fill, without_marks
from suite.ui.style.language import (
    card_name,
    clock,
    count_pairs,
    date_and_time,
    joined,
    translate,
    translated,
    variant_name,
)


class Duration(NamedTuple):
    """Shown as 2:05, but saved as seconds, since a spreadsheet would read that as hours."""

    seconds: float

    def __str__(self) -> str:
        return clock(self.seconds)


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


def pairs_table(report: RoundReport) -> Table:
    headings = (
        #: Pairs of matching cards, not couples.
        translate("Report", "Pair"),
        translate("Report", "Missed by"),
        translate("Report", "Not found by"),
        translate("Report", "Mistaken for"),
    )
    rows = [
        (pair_name(pair), missed_by, not_found_by, joined(map(_mix_up_text, mistaken_for)))
        for pair, missed_by, not_found_by, mistaken_for in report.pairs
    ]
    return Table(headings, rows)


def pupils_table(report: RoundReport) -> Table:
    headings = (
        translate("Report", "Pupil"),
        #: Pairs of matching cards, not couples.
        translate("Report", "Pairs"),
        #: A turn is one player's go, not a round of a class.
        translate("Report", "Turns"),
        #: How long the game took.
        translate("Report", "Time"),
        translate("Report", "Missed pairs"),
    )
    names = {entry.pair: pair_name(entry.pair) for entry in report.pairs}
    rows = [
        (name, found, turns, Duration(seconds), joined(names[pair] for pair in missed))
        for name, found, turns, seconds, missed in report.pupils
    ]
    return Table(headings, rows)


def pair_name(pair: Pair) -> str:
    front, back = map(card_name, pair)
    return front if front == back else fill("{} – {}", front, back)


def round_subject(round_: RoundSummary) -> str:
    """Say what a round was played with: its deck, its units, its size, and whether face up."""
    face_up = [variant_name("face_up")] if round_.face_up else []
    is_ours = round_.deck_id.startswith(BUILT_IN) or round_.deck_id in (deck.id for deck in CLASSIC)
    deck = translated(round_.deck_name) if is_ours else round_.deck_name
    return joined([deck, *round_.units, count_pairs(round_.pairs), *face_up])


def round_title(round_: RoundSummary) -> str:
    return fill("{} · {}", date_and_time(round_.started_at), round_subject(round_))


def as_csv(tables: Iterable[Table], separator: str) -> bytes:
    """Return a spreadsheet of `tables`, with an empty row between one and the next."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    for number, table in enumerate(tables):
        if number > 0:
            writer.writerow([])
        writer.writerows(map(_csv_cell, row) for row in (table.headings, *table.rows))
    return codecs.BOM_UTF8 + text.getvalue().encode()  # Without the mark, Excel garbles accents.


def _csv_cell(cell: object) -> object:
    if isinstance(cell, Duration):
        return round(cell.seconds)
    return as_text(without_marks(cell)) if isinstance(cell, str) else cell


def _mix_up_text(mix_up: MixUp) -> str:
    return fill("{} ({})", card_name(mix_up.card), mix_up.pupils)
