"""Finding the pictures and sounds that a list's cells name."""

import logging
from collections.abc import Container, Iterable
from functools import cache, cached_property
from itertools import islice
from pathlib import Path, PurePosixPath

from suite.base.messages import InputError, shortened
from suite.base.names import fold
from suite.decks.checks import clean
from suite.decks.folders import is_picture, is_sound, written
from suite.decks.pairs import SPEAKER, Face
from suite.decks.reading.markup import SOUND

_log = logging.getLogger(__name__)

_MAX_FOLDERS = 100


def is_only_sound(cell: str) -> bool:
    return bool(cell) and not split_sound(cell)[0]


def split_sound(cell: str) -> tuple[str, str]:
    """Return a cell's text, and the name of its sound: as in `cat.mp3` or `cat[sound:cat.mp3]`."""
    if mark := SOUND.search(cell):
        return clean(SOUND.sub(" ", cell)), mark[1]
    return ("", cell) if is_sound(cell.rpartition("/")[2]) else (cell, "")


class MediaFinder:
    """Looks for media among an archive's `files`, then in `folder` and the folders in it."""

    def __init__(self, folder: Path | None = None, files: Container[str] = ()) -> None:
        self._folder = folder
        self._files = files
        self._entries = cache(_entries)

    def face(self, cell: str) -> Face:
        """Turn a cell into a face. Raises InputError if what it would show is missing."""
        text, sound = split_sound(cell)
        found = self.find(sound) if sound else ""
        if sound and not text:
            if self._folder is None or _leads_outside(sound):
                return Face(cell)
            if not found:
                raise InputError(
                    'the sound "{name}" is not in the list\'s folder', name=shortened(sound, 60)
                )
            return Face(_path(sound).stem, SPEAKER, found)
        if not (self._folder and is_picture(text.rpartition("/")[2])) or _leads_outside(text):
            return Face(text, sound=found)
        if picture := self.find(text):
            return Face(_path(text).name, picture, found)
        raise InputError(
            'the picture "{name}" is not in the list\'s folder', name=shortened(text, 60)
        )

    def find(self, name: str) -> str:
        """Return the path of the file with this name, or "" if there is none."""
        if name in self._files:
            return name
        if _leads_outside(name):  # Someone else's list must not reach the user's other files.
            return ""
        paths = (self._follow(folder, _path(name).parts) for folder in self._folders)
        return str(next(filter(None, paths), ""))

    @cached_property
    def _folders(self) -> list[Path]:
        if self._folder is None:
            return []
        beside = dict.fromkeys(self._entries(self._folder).values())
        folders = (path for path in beside if not path.name.startswith(".") and path.is_dir())
        return [self._folder, *islice(folders, _MAX_FOLDERS)]

    def _follow(self, path: Path, parts: Iterable[str]) -> Path | None:
        """Follow a relative path down from a folder, ignoring case where needed."""
        for part in parts:
            entries = self._entries(path)
            found = entries.get(part) or entries.get(fold(part))
            if found is None:
                return None
            path = found
        return path


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _leads_outside(name: str) -> bool:
    return bool(_path(name).anchor) or ".." in _path(name).parts


def _entries(folder: Path) -> dict[str, Path]:
    """Index a folder by name, and by folded name too, as lists from Windows ignore case."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        _log.info("A folder cannot be searched for pictures and sounds: %s", error)
        return {}
    exact = dict(zip(written(path.name for path in paths), paths, strict=True))
    return {fold(name): path for name, path in exact.items()} | exact
