"""Anki's plain-text export, which describes itself in `#key:value` lines at the top."""

import html
import re
from contextlib import suppress

from suite.decks.checks import clean
from suite.decks.reading import separators
from suite.decks.reading.grid import Grid, Row, gathered

_HEADER = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_TOP = re.compile(r"(?:#(?:[\w ]+:.*|[^\t\n]*)\n){1,20}")
_MARKS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_IMAGE = re.compile(r"""<img\b[^<>]*?\bsrc=(?:"([^"<>]+)"|'([^'<>]+)'|([^\s<>]+))""", re.I)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.I)
_TAG = re.compile(r"<(style|script)\b[^<>]*>[^<]*|</?[a-z!][^<>]*>", re.I)
_MARKUP = re.compile(r"[<&[]")
_SOUND = re.compile(r"\[sound:[^][]*\]")


def is_export(text: str) -> bool:
    return bool(_HEADER.match(text))


def read(text: str, mark: str = "") -> Grid:
    """Read an export. `mark`, if given, replaces the separator that the file declares."""
    top = found[0] if (found := _TOP.match(text)) else ""
    keys = dict(_HEADER.findall(top))
    body = "\n" * top.count("\n") + text[len(top) :]
    declared = keys.get("separator", "")
    mark = mark or _MARKS.get(declared.strip().lower(), declared)
    separator = (
        separators.Separator(re.escape(mark), by_program=True)
        if mark
        else separators.likeliest(body, is_csv=True)
    )
    is_html = keys.get("html", "true").strip().lower() != "false"
    rows = gathered(
        Row(row.number, tuple(_plain(cell, is_html) for cell in row.cells))
        for row in separators.rows(body, separator)
    )
    spare = (value.strip() for key, value in keys.items() if key.endswith(" column"))
    spare_columns = frozenset(int(n) - 1 for n in spare if n.isdecimal() and len(n) < 4)
    return Grid(rows, header=False, spare=spare_columns)


def _plain(field: str, is_html: bool) -> str:
    """Return a field's text without markup, or the name of its picture."""
    if not _MARKUP.search(field):
        return field
    field = _SOUND.sub("", field)
    if is_html:
        image = _IMAGE.search(field)
        field = "".join(image.groups("")) if image else _TAG.sub("", _BREAK.sub(" ", field))
        with suppress(ValueError):  # A character's number of thousands of digits.
            field = html.unescape(field)
    return clean(field)
