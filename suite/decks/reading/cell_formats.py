"""Finding how a sheet shows its numbers and dates, which calamine does not tell."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from itertools import product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from suite.decks.reading import number_formats
from suite.decks.reading.grid import MAX_COLUMNS

Place = tuple[int, int]  # A row from 1, and a column from 0.

_SYSTEM_DATES = 14, 22  # Built-in formats that differ from one computer to the next.


def as_shown(data: bytes, sheet: str, values: Mapping[Place, object]) -> dict[Place, str]:
    """Return the text that the workbook `data` shows for each of these values of `sheet`."""
    codes: dict[Place, str] = {}
    texts: dict[Place, str] = {}
    if values and not data.startswith(b"PK"):
        codes = _xls_codes(data, sheet, values)
    elif values:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            if "content.xml" in book.namelist():
                texts = _ods_texts(book, sheet, values)
            elif "xl/styles.xml" in book.namelist():
                codes = {at: code for at, code in _xlsx_codes(book, sheet) if at in values}
    return {
        place: texts.get(place) or number_formats.shown(value, codes.get(place, ""))
        for place, value in values.items()
    }


def _xls_codes(data: bytes, name: str, values: Mapping[Place, object]) -> dict[Place, str]:
    import xlrd  # noqa: PLC0415 - only this old format needs it.

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, on_demand=True, logfile=io.StringIO()
    )
    sheet = book.sheet_by_name(name)
    codes = {}
    for row, column in values:
        key = book.xf_list[sheet.cell_xf_index(row - 1, column)].format_key
        if key not in _SYSTEM_DATES and key in book.format_map:
            codes[row, column] = book.format_map[key].format_str or ""
    return codes


def _xlsx_codes(book: zipfile.ZipFile, name: str) -> Iterator[tuple[Place, str]]:
    styles = ElementTree.fromstring(book.read("xl/styles.xml"))
    known = number_formats.BUILT_IN | {
        int(custom.attrib["numFmtId"]): custom.get("formatCode", "")
        for custom in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    codes = [known.get(int(s.get("numFmtId", 0)), "") for s in styles.iterfind("{*}cellXfs/{*}xf")]
    if not any(codes):
        return
    number = 0
    with book.open(_sheet_path(book, name)) as file:
        for _, row in ElementTree.iterparse(file):
            if row.tag.endswith("}row"):
                number = int(row.get("r", number + 1))
                column = -1
                for cell in row:
                    column = _column(cell.get("r", ""), default=column + 1)
                    if (style := int(cell.get("s", 0))) < len(codes):
                        yield (number, column), codes[style]
                row.clear()


def _sheet_path(book: zipfile.ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    link = next(_attribute(sheet, "id") for sheet in sheets if sheet.get("name") == name)
    links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _column(reference: str, default: int) -> int:
    """Return the column of a reference such as `AB12`, from 0."""
    number = 0
    for letter in re.sub(r"[^A-Z]", "", reference):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1 if number else default


def _ods_texts(
    book: zipfile.ZipFile, name: str, values: Mapping[Place, object]
) -> dict[Place, str]:
    """Read the text that LibreOffice stores beside each value."""
    texts = {}
    last_row = max(row for row, _ in values)
    sheet, number = "", 1
    with book.open("content.xml") as file:
        for event, element in ElementTree.iterparse(file, ("start", "end")):
            if event == "start" and element.tag.endswith("}table"):
                sheet = _attribute(element, "name")
            elif event == "end" and element.tag.endswith("}table-row"):
                if sheet == name:
                    end = number + int(_attribute(element, "number-rows-repeated") or 1)
                    rows = range(number, min(end, last_row + 1))
                    for row, (column, text) in product(rows, _ods_cells(element)):
                        if (row, column) in values:
                            texts[row, column] = text
                    number = end
                element.clear()
    return texts


def _ods_cells(row: Element) -> Iterator[tuple[int, str]]:
    column = 0
    for cell in row:
        end = column + int(_attribute(cell, "number-columns-repeated") or 1)
        if text := " ".join("".join(line.itertext()) for line in cell.iterfind("{*}p")):
            yield from ((each, text) for each in range(column, min(end, MAX_COLUMNS)))
        column = end


def _attribute(element: Element, name: str) -> str:
    """Return an attribute by its name in any namespace, or "" if there is none."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")
