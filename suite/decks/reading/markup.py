"""Turning cells of HTML and Anki's marks into what a card shows."""

import html
import re
from contextlib import suppress
from urllib.parse import unquote

from suite.decks.checks import clean
from suite.decks.reading.grid import Grid, Kind, Row

SOUND = re.compile(r"\[sound:([^][]+)\]")

_ANY_MARK = re.compile(r"[<&[{*]")
_LIKELY = re.compile(r"</?[a-z][a-z0-9]*(?: [^<>]*|/)?>|&#?\w{2,8};|\{\{c\d+::|\*\*\w", re.I)
_FROM_A_PROGRAM = re.compile(r"<(?:br|div|span|img|font|ruby|su[bp])\b|&nbsp;|\{\{c\d+::", re.I)
_IMAGE = re.compile(r"""<img\b[^<>]*?\bsrc=(?:"([^"<>]+)"|'([^'<>]+)'|([^\s<>]+))""", re.I)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.I)
_TAG = re.compile(r"<(style|script|rp)\b[^<>]*>[^<]*|</?[a-z!][^<>]*>", re.I)
_BOLD = re.compile(r"\*\*(\w[^*]*)(?<! )\*\*")
_RUBY = re.compile(r"<rt\b[^<>]*>([^<]*)", re.I)
# Anki writes a reading in brackets after its kanji, and a space before them.
_FURIGANA = re.compile(r" ?([\u3005\u3400-\u9fff]{1,20})\[(?!sound:)([^][]{1,40})\]")
_CLOZE = re.compile(r"\{\{c\d{1,3}::((?:(?!\{\{c\d|::|\}\}).){0,500})(?:::([^{}]{0,200}))?\}\}")
_RAISED = re.compile(r"<(su[bp])\b[^<>]*>((?:(?!<su[bp]).){0,100}?)</su[bp]>", re.I)
_SMALL_FORMS = {
    "sup": ("^", "0123456789+-−=()abdehinrstxy", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᵈᵉʰⁱⁿʳˢᵗˣʸ"),
    "sub": ("_", "0123456789+-−=()aeinox", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢₙₒₓ"),
}


def seems_marked(row: Row, columns: tuple[int, ...]) -> bool:
    return any(_LIKELY.search(row.cell(column)) for column in columns)


def seems_exported(grid: Grid) -> bool:
    """Tell whether a program wrote the markup, as opposed to a list that is about tags."""
    marked = [cell for row in grid.rows for cell in row.cells if _FROM_A_PROGRAM.search(cell)]
    shown = sum(bool(words(cell) or _picture(cell)) for cell in marked)
    return shown * 2 > len(marked)


def removed(grid: Grid) -> Grid:
    """Replace each cell with its words, or else its picture's name. Sound marks stay.

    A picture beside words goes to a new last column, so that either can be chosen.
    """
    width = grid.width
    front = next(column for column in range(width + 1) if column not in grid.spare)
    back = next(column for column in range(front + 1, width + 3) if column not in grid.spare)

    def plain(row: Row) -> Row:
        if row.kind is Kind.HEADING:
            return row
        if answers := [cloze[1] for cloze in _CLOZE.finditer(row.cell(front))]:
            question = _CLOZE.sub(lambda cloze: f"[{cloze[2] or '…'}]", row.cell(front))
            row = row.with_cells({front: question, back: ", ".join(answers)})
        changes = {}
        for column, cell in enumerate(row.cells):
            if _ANY_MARK.search(cell):
                text, picture = words(cell), _picture(cell)
                if picture and SOUND.sub("", text).strip():
                    changes[column] = text
                    changes.setdefault(max(width, back + 1), picture)
                else:
                    changes[column] = picture + text
        return row.with_cells(changes) if changes else row

    return grid._replace(rows=[row for row in map(plain, grid.rows) if row.filled])


def words(field: str) -> str:
    """Return the text that a browser would show for `field`."""
    field = _CLOZE.sub(r"\1", field)
    field = _RUBY.sub(r"(\1)", _FURIGANA.sub(r"\1(\2)", field))
    field = _BOLD.sub(r"\1", _RAISED.sub(_small_form, field))
    return clean(_unescaped(_TAG.sub("", _BREAK.sub(" ", field))))


def _picture(field: str) -> str:
    image = _IMAGE.search(field)
    name = clean(unquote(_unescaped("".join(image.groups(""))))) if image else ""
    return "" if "//" in name or name.startswith("data:") else name


def _small_form(found: re.Match[str]) -> str:
    """Write a superscript or subscript in small characters, or as in `2^(k/2)` if some lack one."""
    sign, usual, small = _SMALL_FORMS[found[1].lower()]
    text = _unescaped(_TAG.sub("", found[2])).strip()
    if set(text) <= set(usual):
        return text.translate(str.maketrans(usual, small))
    return html.escape(f"{sign}{text}" if len(text) == 1 else f"{sign}({text})")


def _unescaped(text: str) -> str:
    with suppress(ValueError):  # A character's number of thousands of digits.
        return html.unescape(text)
    return text
