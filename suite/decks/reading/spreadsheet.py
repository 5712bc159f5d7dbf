"""Workbooks from Excel and LibreOffice."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from suite.base.messages import InputError
from suite.decks.checks import clean
from suite.decks.reading.grid import MAX_COLUMNS, Grid, Row, gathered

_MOST_UNPACKED = 100 << 20
_MOST_CELLS = 5_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,8})"[^>]*(?<!/)>')


def read(data: bytes, wanted: str = "") -> tuple[Grid, list[str]]:
    """One sheet, by default the first that holds anything, and the names of all: its own first."""
    with _refusing():
        if zipfile.is_zipfile(io.BytesIO(data)):
            _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in [wanted] if wanted else names:
            cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = gathered(
                Row(number, tuple(map(_text, row[:MAX_COLUMNS])))
                for number, row in enumerate(cells, 1)
            )
            if rows or wanted:
                return Grid(rows), sorted(names, key=lambda other: other != name)
    return Grid([]), names


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt):
        raise
    except PasswordError:
        raise InputError("this spreadsheet has a password: save a copy without one") from None
    except BaseException:  # The reader is in Rust, whose panics are not an Exception.
        raise InputError("this file is damaged, or is no spreadsheet: save it as CSV") from None


def _check_size(data: bytes) -> None:
    """The reader sets aside memory for every cell up to the furthest one."""
    too_large = InputError("the spreadsheet is too large: copy the list to a new one")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNPACKED:
            raise too_large
        for name in archive.namelist():
            if "worksheets/" in name and (cells := _FILLED_CELL.findall(archive.read(name))):
                letters = max({column for column, _ in cells}, key=lambda c: (len(c), c))
                columns = sum((code - 64) * 26**n for n, code in enumerate(reversed(letters)))
                if columns * max(int(row) for _, row in cells) > _MOST_CELLS:
                    raise too_large


def _text(value: object) -> str:
    match value:
        case float():
            return f"{value:.15g}"
        case time(second=0):
            return f"{value:%H:%M}"
        case datetime(second=0):
            return f"{value:%Y-%m-%d %H:%M}"
    return clean(str(value)) if value != "" else ""
