"""A deck's words as a CSV file for a spreadsheet."""

import csv
import io

from suite.base.spreadsheets import as_text
from suite.decks.pairs import MemoryDeck

CSV = ".csv"


def as_csv(deck: MemoryDeck) -> bytes:
    """Write a row for each pair. A picture or a sound is written as its name."""
    has_units = bool(deck.unit_names)
    text = io.StringIO()
    # Quoted, because a spreadsheet in much of Europe would otherwise split a cell at a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    # In English in every language, because the list reader knows these words.
    writer.writerow(["Front", "Back", "Unit"] if has_units else ["Front", "Back"])
    for front, back in deck.faces:
        cells = [front.text, back.text, front.unit] if has_units else [front.text, back.text]
        writer.writerow(map(as_text, cells))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to take it for UTF-8.
