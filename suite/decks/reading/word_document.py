"""Tables in a Word document, or else its lines."""

import html
import io
from collections.abc import Iterator
from functools import partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from suite.base import archive
from suite.base.isolation import LimitError, run_isolated
from suite.base.messages import InputError
from suite.decks.checks import check_list_length, clean
from suite.decks.reading import markup, tables, text
from suite.decks.reading.grid import MAX_COLUMNS, Document, Kind, Row
from suite.decks.reading.tables import Table

MAX_UNPACKED = 30 << 20
MAX_TAGS = 1_500_000

_BREAKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_RAISED = {"superscript": "sup", "subscript": "sub"}


def read(data: bytes, mark: str = "") -> Document:
    """Read a .docx. Its XML is parsed in a child process, as a small file can make a huge tree."""
    with archive.explaining_damage(), archive.opened(data) as package:
        source = archive.member(package, "word/document.xml", MAX_UNPACKED)
    if source.count(b"<") > MAX_TAGS:
        raise InputError("the document is too large: the limit is {limit} tags", limit=MAX_TAGS)
    try:
        return run_isolated(partial(_read_body, source, mark))
    except LimitError as error:
        raise InputError("this file is too large or is damaged") from error


def _read_body(source: bytes, mark: str) -> Document:
    with archive.explaining_damage(ElementTree.ParseError, LookupError):
        root = ElementTree.parse(io.BytesIO(source)).getroot()
        blocks = list(_blocks(root))
    if any(block.tag.endswith("}tbl") for block in blocks):
        return Document(tables.numbered(tables.joined(list(map(_block, blocks)))))
    lines = "\n".join("## " * _is_heading(block) + _text(block) for block in blocks)
    check_list_length(len(lines))
    return text.read(lines, mark)


def _blocks(parent: Element) -> Iterator[Element]:
    """Yield the paragraphs and tables in their order, from inside any wrappers."""
    for element in parent:
        if element.tag.endswith(("}p", "}tbl")):
            yield element
        else:
            yield from _blocks(element)


def _block(element: Element) -> Table | Row:
    if element.tag.endswith("}tbl"):
        return Table([_row(row) for row in element.iterfind("{*}tr")])
    kind = Kind.HEADING if _is_heading(element) else Kind.OUTSIDE
    return Row(0, (clean(_text(element)),), kind)


def _row(row: Element) -> Row:
    cells = [""] * _count(row, "{*}trPr/{*}gridBefore")
    for cell in row.findall("{*}tc")[:MAX_COLUMNS]:
        cells.append(clean(" ".join(map(_text, cell.iterfind(".//{*}p")))))
        cells += [""] * (_count(cell, "{*}tcPr/{*}gridSpan") - 1)
    return Row(0, tuple(cells[:MAX_COLUMNS]))


def _text(paragraph: Element) -> str:
    parts = []
    for run in paragraph.iterfind(".//{*}r"):
        names = ((child, child.tag.rpartition("}")[2]) for child in run)
        words = "".join(c.text or "" if name == "t" else _BREAKS.get(name, "") for c, name in names)
        if tag := _RAISED.get(_value(run, "{*}rPr/{*}vertAlign")):
            words = markup.words(f"<{tag}>{html.escape(words)}</{tag}>")
        parts.append(words)
    return "".join(parts)


def _is_heading(paragraph: Element) -> bool:
    """Tell a heading by its style, whose name ends in its level in every language of Word."""
    style = _value(paragraph, "{*}pPr/{*}pStyle")
    return style == "Title" or (style[-1:].isdigit() and not style.startswith(("List", "Normal")))


def _count(element: Element, path: str) -> int:
    value = _value(element, path)
    return min(int(value), MAX_COLUMNS) if value.isdecimal() and len(value) < 5 else 0


def _value(element: Element, path: str) -> str:
    """Return the `val` of the setting at `path`, or "" if there is none."""
    setting = element.find(path)
    attributes = {} if setting is None else setting.attrib
    return next((value for name, value in attributes.items() if name.endswith("}val")), "")
