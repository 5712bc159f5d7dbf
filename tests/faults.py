"""Real trouble for a data folder."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from suite.storage.file import FILE_NAME

_HOLD = """
import sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript(sys.argv[2])
print(flush=True)
sys.stdin.read()
"""


@contextmanager
def locked(folder, how="BEGIN EXCLUSIVE"):
    """By another process."""
    words = [sys.executable, "-c", _HOLD, folder / FILE_NAME, how]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        yield


def locked_against_readers(folder):
    return locked(folder, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")


@contextmanager
def full(folder):
    """No file of this process can grow."""
    import resource  # noqa: PLC0415 - Windows has none.

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so this also takes another user, who must be able to get there."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


def sql(folder, statement, values=()):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def overwrite_page(folder, page):
    """By its number from 1, or by the table or index whose root it is."""
    if isinstance(page, str):
        ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", [page])
    script = (
        "import sys; f = open(sys.argv[1], 'r+b'); f.seek(int(sys.argv[2])); f.write(b'?' * 4096)"
    )
    # Closing the file in this process would drop the locks of its open stores.
    subprocess.run(
        [sys.executable, "-c", script, folder / FILE_NAME, str(4096 * (page - 1))], check=True
    )


def overwrite_first_games(folder):
    """Overwrite the page that holds the oldest games, wherever the schema has put it."""
    root = (folder / FILE_NAME).read_bytes()[root_page_offset(folder, "games") :]
    first_cell = int.from_bytes(root[12:14])
    overwrite_page(folder, int.from_bytes(root[first_cell : first_cell + 4]))


def flip_bit(path, offset, bit=0):
    """In a file that no store has open."""
    data = bytearray(path.read_bytes())
    data[offset] ^= 1 << bit
    path.write_bytes(data)


def root_page_offset(folder, name):
    """Where the first page of a table or index begins in the file."""
    ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    return 4096 * (page - 1)


def hide_games_from_index(folder):
    """Lower the count of cells in an index page, which no query notices."""
    count_at = root_page_offset(folder, "games_by_time") + 4
    count = (folder / FILE_NAME).read_bytes()[count_at]
    flip_bit(folder / FILE_NAME, count_at, count.bit_length() - 1)


def contents(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}
