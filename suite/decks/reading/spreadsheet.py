"""Workbooks from Excel and LibreOffice."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from functools import partial

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from suite.base.isolation import LimitError, run_isolated
from suite.base.messages import InputError
from suite.decks.checks import check_list_length, clean
from suite.decks.reading.grid import MAX_COLUMNS, Grid, Row, gathered

_MAX_UNPACKED = 100 << 20


def read(data: bytes, wanted: str = "") -> tuple[Grid, list[str]]:
    """Read the sheet `wanted`, or else the first that holds anything.

    Returns its cells and the names of all sheets, its own first. The work is done in a child
    process, because calamine allocates every cell up to the furthest one and aborts if it cannot.
    """
    try:
        return run_isolated(partial(_read_workbook, data, wanted))
    except LimitError as error:
        raise _too_large() from error


def _read_workbook(data: bytes, wanted: str) -> tuple[Grid, list[str]]:
    with _explaining_errors(data):
        _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in [wanted] if wanted else names:
            rows = gathered(_rows(book.get_sheet_by_name(name)))
            if rows or wanted:
                return Grid(rows), [name, *(other for other in names if other != name)]
    return Grid([]), names


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    """Yield the filled rows one at a time, and stop once they hold more text than a list may."""
    if sheet.start is None:
        return
    _, first_column = sheet.start
    margin = [""] * first_column  # calamine leaves out the empty columns on the left.
    length = 0
    for number, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") < len(values):
            cells = tuple(map(_text, [*margin, *values][:MAX_COLUMNS]))
            length += sum(map(len, cells))
            check_list_length(length)
            yield Row(number, cells)


@contextmanager
def _explaining_errors(data: bytes) -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt):
        raise
    except MemoryError:
        raise _too_large() from None
    except PasswordError:
        raise InputError("this spreadsheet has a password: save a copy without one") from None
    except BaseException as error:  # The reader is in Rust, whose panics are not an Exception.
        # calamine's own limit on cells has no error type, and in an .ods not even a message.
        if "limit exceeded" in str(error).lower() or _is_ods(data):
            raise _too_large() from None
        raise InputError("this file is damaged, or is no spreadsheet: save it as CSV") from None


def _check_unpacked_size(data: bytes) -> None:
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED:
                raise _too_large()


def _is_ods(data: bytes) -> bool:
    return b"META-INF/manifest.xml" in data  # A zip's file names are not compressed.


def _too_large() -> InputError:
    return InputError(
        "the spreadsheet is too large, has a stray cell far from the rest, or is damaged: "
        "copy the list to a new one"
    )


def _text(value: object) -> str:
    match value:
        case float():
            return f"{value:.15g}"
        case time(second=0):
            return f"{value:%H:%M}"
        case datetime(second=0):
            return f"{value:%Y-%m-%d %H:%M}"
    return clean(str(value)) if value != "" else ""
