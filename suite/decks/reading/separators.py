"""The marks that stand between the halves of a pair, and splitting lines at them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from suite.decks.checks import clean
from suite.decks.reading import ONE_COLUMN
from suite.decks.reading.grid import MAX_COLUMNS, Row

DASH, SPACES = " - ", "  "
LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)

_FILLED_LINE = re.compile(r"^[ \t,;]*+\S.*", re.MULTILINE)  # Not a spreadsheet's empty row.
_SAMPLE_LINES, _SAMPLE_WIDTH = 300, 2000
_DECIMAL = re.compile(r"\s*[-−]?\d+,\d+\s*")


class Separator(NamedTuple):
    pattern: str
    by_program: bool = False  # A program quotes a cell that holds the mark; a person does not.
    chosen: str = ""  # A mark that someone has asked for splits even what looks like a minus.

    def split(self, line: str, most: int = MAX_COLUMNS) -> list[str]:
        cells = re.split(self.pattern, line, maxsplit=most - 1)
        return line.rsplit(self.chosen, 1) if self.chosen and len(cells) == 1 else cells


# The less likely a mark is to be part of a word or a meaning, the earlier it stands.
KNOWN = {
    "\t": Separator("\t", by_program=True),
    "|": Separator(r"\|", by_program=True),
    ";": Separator(";", by_program=True),
    "=": Separator(r"<[-=]++>|(?<![<>!=])=++>?+(?! *[?,;_])|(?<!-)-++>|[→↔]"),
    DASH: Separator(r"(?<!\d) [-–—]+ | [-–—]+ (?![\d(])|(?<=[^\d ])[–—]"),  # But not a minus.
    ":": Separator(r"(?<!\d):(?!//)|(?<=\d):(?!\d)|\uff1a"),  # But not a time or a link.
    SPACES: Separator(r"(?<=[^\s,;])(?:\s{2,}+|[\t\u3000])(?=\S)"),
    "\uff0c": Separator("\uff0c"),
    "\uff1b": Separator("\uff1b"),
    "\u061b": Separator("\u061b"),  # Arabic's semicolon, and its comma.
    "\u060c": Separator("\u060c"),
    ",": Separator(",", by_program=True),
    ONE_COLUMN: Separator(ONE_COLUMN, by_program=True),
}
_IN_PROSE = {";": r";(?! )", ",": r",(?! )"}  # Each mark where no space follows it.


def named(mark: str) -> Separator:
    """Return the separator for a mark that the user or the file has named."""
    return KNOWN.get(mark, Separator(re.escape(mark)))._replace(chosen=mark)


def likeliest(text: str, is_csv: bool) -> Separator:
    """Guess the separator: the first known mark that splits nearly as many lines as any."""
    unquoted = re.sub(r'"[^"]*"', "_", text[: _SAMPLE_LINES * _SAMPLE_WIDTH])
    found = (line[0][:_SAMPLE_WIDTH].strip() for line in _FILLED_LINE.finditer(unquoted))
    lines = [line for line in islice(found, _SAMPLE_LINES) if not line.startswith("##")]
    order = list(KNOWN)
    if is_csv:
        order.insert(order.index(";") + 1, ",")
    elif all(map(_DECIMAL.fullmatch, lines)):
        return KNOWN[ONE_COLUMN]
    if not _share(_IN_PROSE[";"], lines):  # As in `big - large; great`.
        order.remove(";")
        order.insert(order.index("\uff0c"), ";")
    shares = {mark: _share(KNOWN[mark].pattern, lines) for mark in order}
    best = max(shares.values())
    if best * 3 <= len(lines):  # A few words may hold any mark, as "Paris, Texas" does.
        return KNOWN["\t" if shares["\t"] else ONE_COLUMN]
    mark = next(mark for mark in order if shares[mark] >= best * 0.8)
    if mark in _IN_PROSE:
        for pattern in (_IN_PROSE[mark], f"{mark} "):  # `big,büyük, iri`, and `half, 0,5`.
            if _is_only_meant(pattern, mark, lines):
                return Separator(pattern, by_program=True)
    return KNOWN[mark]


def rows(text: str, separator: Separator, most: int = MAX_COLUMNS) -> Iterator[Row]:
    """Split text into rows. Only quotes around a whole cell are removed; it may span lines."""
    end = rf"(?:({separator.pattern})|$)"
    cell = re.compile(rf' *+"((?:[^"]|"")*+)" *{end}|(.*?){end}', re.MULTILINE)
    position = 0
    counted = 0  # How far into the text the lines have been counted.
    number = 1
    filled = _FILLED_LINE if separator.by_program else LINE
    while line := filled.search(text, position):
        number += text.count("\n", counted, line.start())
        counted, position = line.span()
        if separator.by_program and '"' in line[0]:
            cells, position = _quoted_cells(cell, text, line.start())
        else:
            cells = separator.split(line[0], most)
        yield Row(number, tuple(map(clean, cells[:MAX_COLUMNS])))


def usual_width(found: Sequence[Row]) -> int:
    """Return the commonest number of cells in a row, or the smaller in a tie."""
    widths = Counter(len(row.cells) for row in found if row.filled > 1)
    return min(widths, key=lambda width: (-widths[width], width), default=1)


def _quoted_cells(cell: re.Pattern[str], text: str, position: int) -> tuple[list[str], int]:
    cells: list[str] = []
    while len(cells) < MAX_COLUMNS and (match := cell.match(text, position)):
        quoted, mark, bare, other_mark = match.groups()
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        position = match.end()
        if not (mark or other_mark):
            break
    return cells, position


def _share(pattern: str, lines: Sequence[str]) -> int:
    """Count the lines in which `pattern` occurs."""
    return sum(bool(re.search(pattern, line)) for line in lines)


def _is_only_meant(pattern: str, mark: str, lines: Sequence[str]) -> bool:
    """Whether `mark` is written in this one way in every line, and in another way besides."""
    marked = [line for line in lines if mark in line]
    others = [re.sub(pattern, "", line) for line in marked]
    if pattern.endswith(" "):
        fits = not any(re.search(rf"(?<!\d){mark}|{mark}(?!\d)", line) for line in others)
    else:
        fits = not any(re.search(rf"\d{mark}\d", line) and f"{mark} " in line for line in marked)
    return fits and _share(pattern, marked) == len(marked) and _share(mark, others) > 0
