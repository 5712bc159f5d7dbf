"""The picture files of decks and games, each named by its contents.

Cards' sounds are stored among them, and everything here goes for those too.
"""

import logging
import os
import re
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_FOLDER_NAME = "pictures"
_REFERENCE = re.compile(r'"(?:picture|sound)": ?"([^"]+)"')
_OWN_FILE = re.compile(r"[0-9a-f]{32}(-\d+)?\.\w+")

_log = logging.getLogger(__name__)


class PictureFiles:
    """A picture is on disk, waits to be written there, or is only held in memory."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / _FOLDER_NAME
        self.waiting: dict[str, bytes] = {}  # Written ahead of the changes that refer to them.
        self.held: dict[str, bytes] = {}  # Written only if a saved game comes to refer to them.

    def exist(self) -> bool:
        """Return whether any picture has ever been stored."""
        return self._folder.is_dir()

    def read(self, name: str) -> bytes:
        """Return a picture's data, which is empty if the picture has gone."""
        return self.waiting.get(name) or self.held.get(name) or self._read_file(name)

    def keep_held(self, names: Iterable[str]) -> None:
        """Have those of these pictures written that are held in memory."""
        self.waiting |= {name: self.held[name] for name in names if name in self.held}

    def write_waiting(self) -> None:
        """Write each waiting picture, unless it is on disk already. Raises OSError."""
        for name, data in self.waiting.items():
            if self._read_file(name) != data:
                _write_atomically(self._path(name), data)

    def remove_unused(self, names: Iterable[str], connection: sqlite3.Connection) -> None:
        """Delete those of these files that no deck or game names. Hold the write lock for it."""
        for name in set(names) - names_in_use(connection):
            try:
                self._path(name).unlink(missing_ok=True)
            except (OSError, ValueError) as error:
                _log.warning("The unused picture %r was not removed: %s", name, error)

    def _read_file(self, name: str) -> bytes:
        try:
            return self._path(name).read_bytes()
        except (OSError, ValueError):
            return b""

    def _path(self, name: str) -> Path:
        return self._folder / Path(name).name


def names_in(stored_json: str) -> set[str]:
    """Return the pictures that a game's setup or a deck's cards refer to."""
    return set(_REFERENCE.findall(stored_json))


def names_in_use(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute(
        "SELECT setup FROM games WHERE instr(setup, '\"picture\"') "
        "OR instr(setup, '\"sound\"') UNION ALL SELECT cards FROM decks "
        "UNION ALL SELECT deal FROM rounds"
    )
    names: set[str] = set()
    for (stored_json,) in rows:
        names |= names_in(str(stored_json))
    return names


def names_on_disk(data_folder: Path) -> set[str]:
    """Return the stored pictures, leaving out any file that someone else has put among them."""
    files = (data_folder / _FOLDER_NAME).glob("*")
    return {file.name for file in files if _OWN_FILE.fullmatch(file.name)}


def _write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(exist_ok=True)
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
