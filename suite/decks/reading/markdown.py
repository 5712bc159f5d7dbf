"""Tables and lists in Markdown."""

import re
from collections.abc import Iterator

from suite.decks.checks import clean
from suite.decks.reading import separators, text
from suite.decks.reading.grid import MAX_COLUMNS, Grid, Row, gathered

_RULE = re.compile(r"^(?=.*\|)[ |:]*+-[- |:]*$", re.MULTILINE)
_MARKED = re.compile(
    r"(?<![\w*\\])(\*{1,3}|_{1,2}|`)(?=\S)([^*_`\n]{1,200})(?<=\S)\1(?![\w*])"
    r"|\[([^][\n]{1,200})\]\([^()\n]{0,500}\)"
)
_FRONT_MATTER = re.compile(r"---\n(?:.*\n){1,30}?---\n")
_PICTURE = re.compile(r"!\[[^][\n]{0,200}\]\(([^()\n]{1,500})\)")


def has_table(source: str) -> bool:
    return "|" in source and bool(_RULE.search(source))


def read(source: str, mark: str = "") -> Grid:
    """Read the tables in a document. With no table, or with a separator `mark`, read its lines."""
    if settings := _FRONT_MATTER.match(source):
        source = "\n" * settings[0].count("\n") + source[settings.end() :]
    source = re.sub(r"<br ?/?>", " ", source)
    source = _MARKED.sub(lambda found: found[2] or found[3], _PICTURE.sub(r"\1", source))
    if mark or not has_table(source):
        return text.read(source, mark)
    rows: list[Row] = []
    headers = above = lines = 0  # `lines` are those of this table so far.
    for row in gathered(_rows(source)):
        if row.heading:
            lines = 0
        elif row.number == above + 1:
            lines += 1
        else:
            lines = 1
        above = row.number
        if not _RULE.fullmatch("|".join(row.cells) + "|"):
            rows.append(row)
        elif lines == 2 and rows:
            headers += 1
            rows[-1] = rows[-1]._replace(heading=headers > 1)  # A later table's header.
    return Grid(rows, header=headers > 0)


def _rows(source: str) -> Iterator[Row]:
    for number, (line,), _ in separators.rows(source, separators.named("\n")):
        cells = re.split(
            r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"), maxsplit=MAX_COLUMNS - 1
        )
        yield Row(number, tuple(clean(cell.replace("\\|", "|")) for cell in cells), "|" not in line)
