"""Small spreadsheets that ask for vast memory get a quick answer, under a cap of 600 MiB."""

import sys
import time
from functools import partial
from pathlib import Path

import pytest

from suite.base import isolation
from tests.commands.running import python
from tests.workbooks import ods, xlsb, xlsx
from tests.zips import zipped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap needs Linux")

FIXTURES = Path(__file__).parent.parent / "fixtures"
PAIRS = [("cat", "kedi"), ("dog", "köpek")]
CELLS = {(r, c): text for r, pair in enumerate(PAIRS) for c, text in enumerate(pair)}
PRINTED = "cat\tkedi\ndog\tköpek\n"

# The last line on standard error is the peak of this process and of its child together, in MiB.
READ_UNDER_CAP = """
import re, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
from suite.cli.cardsuite import main
status = main(["deck", "read", sys.argv[1]])
own = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
print((own + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) >> 10, file=sys.stderr)
sys.exit(status)
"""


def row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def cell(text="", times=1):
    start = f'<table:table-cell table:number-columns-repeated="{times}"'
    if not text:
        return start + "/>"
    return f'{start} office:value-type="string"><text:p>{text}</text:p></table:table-cell>'


def ods_with(*rows):
    return ods({"Words": PAIRS}, more_rows="".join(rows))


def ods_with_stray(column):
    return ods_with(row(cell(), 999_990), row(cell(times=column - 1) + cell("x")))


@pytest.fixture
def read(tmp_path):
    def read_under_cap(name, data):
        (path := tmp_path / name).write_bytes(data)
        result = python(READ_UNDER_CAP, path)
        *notes, peak = result.stderr.splitlines()
        assert int(peak) < 450  # This leaves room for a window.
        return result.returncode, result.stdout, "\n".join(notes)

    return read_under_cap


TOO_LARGE = {
    "far-row.ods": lambda: ods_with_stray(column=60),
    "far-corner.ods": lambda: ods_with_stray(column=16_384),
    "repeated-rows.ods": lambda: ods_with(row(cell("x", 50), 1_000_000)),
    "repeated-text.ods": lambda: ods_with(row(cell("x" * 100_000, 50), 10_000)),
    "much-text.ods": lambda: ods_with(row(cell("x" * 100_000), 200)),
    "far-row.xlsx": lambda: xlsx({"Words": PAIRS}, stray="BZ1000000"),
    "far-corner.xlsx": lambda: xlsx({"Words": PAIRS}, stray="XFD1048576"),
    "far-row.xlsb": lambda: xlsb(CELLS | {(1_000_000, 60): "x"}),
    "far-corner.xls": (FIXTURES / "stray-cell.xls").read_bytes,
    "zip-bomb.xlsx": lambda: zipped({"xl/sharedStrings.xml": bytes(101 << 20)}),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_spreadsheet_past_the_limit_is_refused_with_its_cause(read, name):
    status, printed, said = read(name, TOO_LARGE[name]())
    assert (status, printed, said.count("\n")) == (1, "", 0)
    assert name in said and "too large" in said


READABLE = {
    "words.xls": (FIXTURES / "words.xls").read_bytes,
    "words.xlsb": lambda: xlsb(CELLS),
    "formatted-to-the-end.ods": lambda: ods_with(row(cell(times=1024), 1_048_000)),
    "far-column.xlsx": lambda: xlsx({"Words": PAIRS}, stray="XFD3"),
}


@pytest.mark.parametrize("name", READABLE)
def test_a_spreadsheet_within_the_limit_is_read(read, name):
    assert read(name, READABLE[name]())[:2] == (0, PRINTED)


def test_a_stray_cell_that_fits_is_named_by_its_row(read):
    status, printed, said = read("a.ods", ods_with_stray(column=2))
    assert (status, printed) == (0, PRINTED)
    assert "row 999993: left out" in said


def test_rows_and_columns_keep_their_numbers_when_the_list_is_not_at_the_top_left(read):
    moved = {(r + 4, c + 2): text for (r, c), text in CELLS.items()}
    _, printed, said = read("a.xlsb", xlsb(moved | {(6, 2): "half", (6, 4): "note"}))
    assert printed == PRINTED
    assert "columns read: 3, 4; left out: 5" in said and "row 7: left out" in said


def test_work_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(isolation, "MAX_SECONDS", 0.2)
    with pytest.raises(isolation.LimitError):
        isolation.run_isolated(partial(time.sleep, 20))
