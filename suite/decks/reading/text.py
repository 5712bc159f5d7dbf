"""Lists in plain text: CSV and its relatives, and lines as people type them."""

import re
from itertools import islice, pairwise

from suite.decks.reading import separators
from suite.decks.reading.grid import Grid, Row, gathered
from suite.decks.reading.separators import LINE, Separator

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)')
_BULLET = re.compile(
    r"^[ \t]*+(?:\(?(\d{1,5})[.)\u3001](?:[ \t]++|(?=[^\W\d]))|(\d{1,5})- ++(?=[^\W\d])|[a-z]\) ++"
    r"|[-*+•][ \t]++(?:\[[ x]\] )?)(?=[^\s=:;|–—-])",
    re.MULTILINE,
)
_HEADING = re.compile(r"#+ ")
_SECTION = re.compile(r"(unit|lesson|chapter|week|part|section|lektion|kapitel|ünite) \d+", re.I)


def read(text: str, mark: str = "", suffix: str = "") -> Grid:
    """Read a text list. The separator is guessed unless `mark` gives it."""
    if hint := _EXCEL_HINT.match(text):
        text, mark = text[hint.end() :], mark or hint[1]
    is_typed = suffix not in (".csv", ".tsv")
    if is_typed and _is_listed(text):
        text = _BULLET.sub("", text)
    separator = separators.named(mark) if mark else separators.likeliest(text, suffix == ".csv")
    rows = gathered(separators.rows(text, separator))
    if len(rows) == 1 and rows[0].filled > 2:  # A list typed along one line.
        words = filter(None, rows[0].cells)
        return Grid([Row(number, (word,)) for number, word in enumerate(words, 1)])
    widths = {len(row.cells) for row in rows if row.filled > 1}
    is_prose = not separator.by_program or separator.pattern in (",", ", ", ";", "; ")
    if separator.pattern == "\t":
        rows = rows if suffix == ".tsv" else _without_padding(rows)
    elif 2 in widths and len(widths) > 1 and (is_prose or separators.usual_width(rows) == 2):
        rows = _in_halves(rows, text, separator)
    sections = sum(bool(_SECTION.fullmatch(row.cells[0])) for row in rows) * 2 < len(rows)
    return Grid([row._replace(heading=_is_heading(row, separator, sections)) for row in rows])


def _is_listed(text: str) -> bool:
    """Whether most lines start with a bullet, or with a number that counts them."""
    lines = [line[0] for line in islice(LINE.finditer(text), 100) if not _HEADING.match(line[0])]
    bullets = list(filter(None, map(_BULLET.match, lines)))
    numbers = [int(found[1] or found[2]) for found in bullets if found[1] or found[2]]
    counting = sum(later in (earlier + 1, 1) for earlier, later in pairwise(numbers))
    return len(bullets) * 2 > len(lines) and counting * 2 >= len(numbers) - 1


def _without_padding(rows: list[Row]) -> list[Row]:
    """Remove the empty cells that come from lining up columns with several tabs."""
    pairs = [row for row in rows if row.filled > 1]
    equally_filled = len({row.filled for row in pairs}) == 1
    widths_differ = len({len(row.cells) for row in pairs}) > 1
    if equally_filled and widths_differ:
        return [r._replace(cells=tuple(filter(None, r.cells))) if r.filled > 1 else r for r in rows]
    return rows


def _in_halves(rows: list[Row], text: str, separator: Separator) -> list[Row]:
    """Split over-long rows only once, where the further marks read as punctuation."""
    halves = {row.number: row for row in separators.rows(text, separator, most=2)}

    def whole(row: Row) -> Row:
        rest = halves.get(row.number, row).cell(1)
        is_column = separator.by_program and re.search(r"\||[,;](?![ \d])|\D[,;]\d", rest)
        return row if is_column else halves.get(row.number, row)

    return [whole(row) if len(row.cells) > 2 else row for row in rows]


def _is_heading(row: Row, separator: Separator, sections: bool) -> bool:
    """Tell whether a row is a heading, such as `Animals:` or `# Unit 1`, but not `# of legs,4`."""
    first = row.cells[0]
    if (row.filled == 1 and first.endswith(":")) or (sections and _SECTION.fullmatch(first)):
        return True
    is_pair = (
        row.filled > 1 and separator.by_program and row.number > 1 and not first.startswith("##")
    )
    return bool(_HEADING.match(first)) and not is_pair
