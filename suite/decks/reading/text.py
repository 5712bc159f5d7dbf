"""Lists in plain text: CSV and its relatives, and lines as people type them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile

from suite.decks.checks import clean
from suite.decks.reading import ONE_COLUMN, delimited, separators
from suite.decks.reading.grid import MAX_COLUMNS, SAMPLE_ROWS, Document, Grid, Kind, Row, gathered

_LINE = re.compile(r"^[ \t,;]*+[^\s,;].*", re.MULTILINE)  # Not a spreadsheet's empty row.
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)')
_BULLET = re.compile(
    r"^[ \t]*+(?:\(?(\d{1,5})[.)\u3001](?:[ \t]++|(?=[^\W\d]))|(\d{1,5})- ++(?=[^\W\d])|[a-z]\) ++"
    r"|[-*+•][ \t]++(?:\[[ x]\] )?)(?=[^\s=:;|–—-])",
    re.MULTILINE,
)
_HEADING = re.compile(r"#+ ")
_SAMPLE_WIDTH = 1000
_AS_TYPED = {",": separators.TYPED_COMMA, ";": separators.TYPED_SEMICOLON}


def read(text: str, mark: str = "", suffix: str = "") -> Document:
    """Read a text list, split at `mark` or else at the likeliest separator."""
    if hint := _EXCEL_HINT.match(text):
        text, mark = text[hint.end() :], mark or hint[1]
    is_typed = suffix not in (".csv", ".tsv")
    if is_typed and _is_listed(text):
        text = _BULLET.sub("", text)
    text = _unfolded(text, mark)
    if mark:
        return Document(_grid(text, mark, suffix))
    lines = _sample(text)
    best, *others = separators.likely(lines)
    if best in _AS_TYPED and is_typed and _is_typed_with(best, text, lines):
        best = _AS_TYPED[best]
    grid = _grid(text, best, suffix)
    if best in _AS_TYPED and _has_longer_rows(grid.rows):  # As in `big,large,great`.
        others.append(_AS_TYPED[best])
    start = "\n".join(text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS])
    if best == ONE_COLUMN and _has_lines_in_twos(start):
        others.insert(0, separators.LINES)
    return Document(grid, [_grid(start, other, suffix) for other in others])


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that holds something, with its number."""
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def _unfolded(text: str, chosen: str) -> str:
    """Break a list that stands on one line, as in `cat, dog, bird` or `a:b; c:d; e:f`."""
    line = text.strip()
    if "\n" in line:
        return text
    mark = next((mark for mark in ";\t|," if mark in line and mark != chosen), "\n")
    return line.replace(mark, "\n") if line.count(mark) >= 2 else text


def _grid(text: str, mark: str, suffix: str) -> Grid:
    if mark in delimited.DELIMITERS:
        rows = gathered(delimited.rows(text, mark))
        if mark == "\t" and suffix != ".tsv":
            rows = _without_padding(rows)
    elif mark == separators.LINES:
        rows = gathered(_rows_of_two_lines(text))
    else:
        rows = _typed_rows(text, mark)
    comments = len(list(takewhile(lambda row: _HEADING.match(row.cells[0]), rows)))
    marked = [_marked(row, mark, is_at_top=n < comments) for n, row in enumerate(rows)]
    return Grid(marked, separator=mark)


def _typed_rows(text: str, mark: str) -> list[Row]:
    """Split each line at its first mark, or at more if nearly all lines have as many."""
    sample = (line for _, line in islice(lines_of(text), SAMPLE_ROWS))
    widths = Counter(len(separators.split(line.strip(), mark, MAX_COLUMNS)) for line in sample)
    del widths[1]
    usual = (width for width, count in widths.items() if count >= 0.8 * widths.total())
    most = 2 if mark == " " else next(usual, 2)
    return gathered(
        Row(number, tuple(map(clean, separators.split(line.strip(), mark, most))))
        for number, line in lines_of(text)
    )


def _rows_of_two_lines(text: str) -> Iterator[Row]:
    """Join each line with the one straight below it. A line with none stays alone."""
    lines = enumerate(text.split("\n"), 1)
    for number, front in lines:
        if front.strip():
            _, back = next(lines, (0, ""))
            yield Row(number, (clean(front), clean(back)))


def _has_lines_in_twos(text: str) -> bool:
    """Tell whether blank lines divide a text into blocks that mostly have two lines."""
    blocks = re.split(r"\n\s*\n", text.strip())
    twos = sum(block.count("\n") == 1 for block in blocks)
    return twos > max(1, len(blocks) / 2)


def _sample(text: str) -> list[str]:
    """Return the first lines, without headings or quoted cells, whose marks separate nothing."""
    start = text[: SAMPLE_ROWS * _SAMPLE_WIDTH]
    unquoted = re.sub(r'(?<![^\n\t,;| ])"(?:[^"]|"")*+"(?= *+(?:[\n\t,;|]|$))', "x", start)
    lines = (line[0][:_SAMPLE_WIDTH].strip() for line in _LINE.finditer(unquoted))
    kept = (line for line in lines if not _HEADING.match(line) and not line.endswith(":"))
    return list(islice(kept, SAMPLE_ROWS))


def _is_typed_with(mark: str, text: str, lines: Sequence[str]) -> bool:
    """Tell whether a person wrote this comma or semicolon: with a space, and no quoted cells."""
    has_quoted_cells = re.search(f'"{mark}|{mark} ?"', text)
    spaced = sum(line.partition(mark)[2].startswith(" ") for line in lines)
    return spaced * 2 > len(lines) and not has_quoted_cells


def _has_longer_rows(rows: Sequence[Row]) -> bool:
    """Tell whether a table of two columns has some rows with more."""
    widths = {len(row.cells) for row in rows if row.filled > 1 and row.kind is Kind.CELLS}
    return 2 in widths and any(row.filled > 2 for row in rows)


def _is_listed(text: str) -> bool:
    """Tell whether most lines start with a bullet, or with a number that counts them."""
    lines = [line[0] for line in islice(_LINE.finditer(text), 100) if not _HEADING.match(line[0])]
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


def _marked(row: Row, mark: str, is_at_top: bool) -> Row:
    """Mark a row such as `# Unit 1` as a heading, but not a record such as `# of legs,4`."""
    first = row.cells[0]
    is_record = mark in delimited.DELIMITERS and row.filled > 1 and not is_at_top
    if not _HEADING.match(first) or (is_record and not first.startswith("##")):
        return row
    return Row(row.number, (": ".join(filter(None, row.cells)).lstrip("# "),), Kind.HEADING)
