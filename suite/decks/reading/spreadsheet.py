"""Workbooks from Excel and LibreOffice."""

import io
import logging
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from suite.base.isolation import LimitError, run_isolated
from suite.base.messages import InputError, shortened
from suite.decks.checks import clean
from suite.decks.reading import cell_formats
from suite.decks.reading.cell_formats import Place
from suite.decks.reading.grid import (
    MAX_COLUMNS,
    MAX_ROWS,
    SAMPLE_ROWS,
    Document,
    Grid,
    Row,
    gathered,
)

_log = logging.getLogger(__name__)

_MAX_UNPACKED = 100 << 20
_MAX_RIVALS = 3


def read(data: bytes, wanted: str = "") -> Document:
    """Read the sheet `wanted`, or else the first that holds anything, as its cells show.

    The work is done in a child process, because calamine allocates every cell up to the furthest
    one and aborts if it cannot.
    """
    try:
        document = run_isolated(partial(_read_workbook, data, wanted))
    except LimitError as error:
        raise _too_large() from error
    if wanted or len(document.sheets) < 2:
        return document
    try:  # In a process of their own, so that a bad sheet does not spoil the one that was read.
        rivals = run_isolated(partial(_read_samples, data, document.sheets[1:]))
    except (LimitError, InputError) as error:
        _log.info("The other sheets cannot be offered: %r", error)
        return document
    return document._replace(rivals=rivals)


def _read_workbook(data: bytes, wanted: str) -> Document:
    with _explaining_errors(data):
        _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if wanted and wanted not in book.sheet_names:
            raise InputError(
                'there is no sheet "{name}"; the sheets are: {names}',
                name=shortened(wanted),
                names=shortened(", ".join(names), 200),
            )
        for name in [wanted] if wanted else names:
            grid = _grid(data, book.get_sheet_by_name(name), MAX_ROWS + 1)
            if grid.rows or wanted:
                return Document(grid, sheets=[name, *(other for other in names if other != name)])
    return Document(Grid([]), sheets=names)


def _read_samples(data: bytes, names: Sequence[str]) -> list[Grid]:
    with _explaining_errors(data):
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = (_grid(data, book.get_sheet_by_name(name), SAMPLE_ROWS) for name in names)
        return list(islice((grid for grid in grids if grid.rows), _MAX_RIVALS))


def _grid(data: bytes, sheet: CalamineSheet, most_rows: int) -> Grid:
    values: dict[Place, object] = {}
    rows = gathered(islice(_rows(sheet, values), most_rows))
    changes: dict[int, dict[int, str]] = {}
    for (number, column), text in cell_formats.as_shown(data, sheet.name, values).items():
        changes.setdefault(number, {})[column] = clean(text)
    return Grid(rows, sheet=sheet.name).mended(changes)


def _rows(sheet: CalamineSheet, values: dict[Place, object]) -> Iterator[Row]:
    """Yield the filled rows one at a time. Each number and date is also put in `values`."""
    if sheet.start is None:
        return
    _, first_column = sheet.start
    margin = [""] * first_column  # calamine leaves out the empty columns on the left.
    for number, found in enumerate(sheet.iter_rows(), 1):
        if found.count("") < len(found):
            cells = [*margin, *found][:MAX_COLUMNS]
            values |= {(number, n): c for n, c in enumerate(cells) if not isinstance(c, str)}
            yield Row(number, tuple(clean(str(cell)) for cell in cells))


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
