"""Tables and lists in Markdown."""

import re

from suite.decks.checks import clean
from suite.decks.reading import tables, text
from suite.decks.reading.grid import MAX_COLUMNS, Document, Kind, Row, gathered
from suite.decks.reading.tables import Table

_RULE = re.compile(r"^(?=.*\|)[ |:]*+-[- |:]*$", re.MULTILINE)
_MARKED = re.compile(
    r"(?<![\w*\\])(\*{1,3}|_{1,2}|`)(?=\S)([^*_`\n]{1,200})(?<=\S)\1(?![\w*])"
    r"|\[([^][\n]{1,200})\]\([^()\n]{0,500}\)"
)
_FRONT_MATTER = re.compile(r"---\n(?:.*\n){1,30}?---\n")
_PICTURE = re.compile(r"!\[[^][\n]{0,200}\]\(([^()\n]{1,500})\)")


def has_table(source: str) -> bool:
    return "|" in source and bool(_RULE.search(source))


def read(source: str, mark: str = "") -> Document:
    """Read the tables in a document. With no table, or with a separator `mark`, read its lines."""
    if settings := _FRONT_MATTER.match(source):
        source = "\n" * settings[0].count("\n") + source[settings.end() :]
    source = re.sub(r"<br ?/?>", " ", source)
    source = _MARKED.sub(lambda found: found[2] or found[3], _PICTURE.sub(r"\1", source))
    if mark or not has_table(source):
        return text.read(source, mark)
    blocks: list[Table | Row] = []
    above = 0
    for row in gathered(_row(number, line.strip()) for number, line in text.lines_of(source)):
        table = blocks[-1] if blocks and row.number == above + 1 else None
        above = row.number
        if row.kind is not Kind.CELLS:
            blocks.append(row)
        elif _RULE.fullmatch("|".join(row.cells) + "|"):
            if isinstance(table, Table) and len(table.rows) == 1:
                blocks[-1] = table._replace(has_header=True)
        elif isinstance(table, Table):
            table.rows.append(row)
        else:
            blocks.append(Table([row], has_header=False))
    return Document(tables.joined(blocks))


def _row(number: int, line: str) -> Row:
    if line.startswith("#") and "|" not in line:
        return Row(number, (clean(line.strip("# ")),), Kind.HEADING)
    if "|" not in line:
        return Row(number, (clean(line.strip("-*_=")),), Kind.OUTSIDE)
    cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"), maxsplit=MAX_COLUMNS)
    return Row(number, tuple(clean(cell.replace("\\|", "|")) for cell in cells[:MAX_COLUMNS]))
