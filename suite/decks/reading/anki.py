"""Anki's plain-text export, which describes itself in `#key:value` lines at the top."""

import re

from suite.decks.checks import clean
from suite.decks.reading import text
from suite.decks.reading.grid import Document

_HEADER = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_TOP = re.compile(r"(?:#(?:[\w ]+:.*|[^\t\n]*)\n){1,20}")
_MARKS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}


def is_export(source: str) -> bool:
    return bool(_HEADER.match(source))


def read(source: str, mark: str = "") -> Document:
    """Read an export. `mark`, if given, replaces the separator that the file declares."""
    top = found[0] if (found := _TOP.match(source)) else ""
    keys = dict(_HEADER.findall(top))
    body = "\n" * top.count("\n") + source[len(top) :]
    declared = keys.get("separator", "")
    document = text.read(body, mark or _MARKS.get(declared.strip().lower(), declared), ".csv")
    columns = {
        key: int(value) - 1
        for key, value in keys.items()
        if key.endswith(" column") and re.fullmatch(r"\s*[1-9][0-9]?\s*", value)
    }
    names = keys["columns"].split(document.grid.separator or None) if "columns" in keys else []
    grid = document.grid._replace(
        header=False,
        names=tuple(map(clean, names)),
        spare=frozenset(columns.values()),
        unit_column=columns.get("deck column"),
        markup=keys.get("html", "true").strip().lower() != "false",
    )
    return document._replace(grid=grid)
