"""Reading the history from a private copy: even a read-only connection writes to the folder."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from suite.storage import sqlite
from suite.storage.backup import BACKUP_NAME
from suite.storage.database import Database, ProblemReporter
from suite.storage.file import FILE_NAME, UNDER_REPAIR

_TRIES = 20


@contextmanager
def snapshot(folder: Path, report: ProblemReporter) -> Iterator[Database]:
    """Open a private copy, checked and if need be repaired. Raises OSError if none can be made."""
    for _ in range(_TRIES):
        before = _stamps(folder)
        with tempfile.TemporaryDirectory() as private:
            with suppress(FileNotFoundError):  # A window has just closed, and removed its log.
                for file in before:
                    shutil.copyfile(file, Path(private, file.name))
            if _stamps(folder) == before:
                with closing(Database(Path(private), report)) as database:
                    database.check()
                    yield database
                return
    raise BlockingIOError("it keeps changing; try again when the game pauses")


def _stamps(folder: Path) -> dict[Path, tuple[int, int]]:
    """Return the time and size of each database file, to tell whether any has changed."""
    stamps = {}
    for name in (FILE_NAME, UNDER_REPAIR, BACKUP_NAME):
        for suffix, file in sqlite.files_of(folder / name).items():
            with suppress(FileNotFoundError):
                if suffix != "-shm":  # SQLite makes it again from the log.
                    stamps[file] = file.stat().st_mtime_ns, file.stat().st_size
    return stamps
