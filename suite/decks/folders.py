"""Finding picture files in a folder, or by the names that a list gives them."""

import logging
import os
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath

from suite.base import textfile
from suite.base.messages import InputError, shortened
from suite.base.names import fold
from suite.decks.checks import MAX_PICTURES, check_size, clean
from suite.decks.pairs import Face

_log = logging.getLogger(__name__)

PICTURES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".svg"),
    *(".heic", ".heif", ".avif"),
)
# These cannot be read. They count as pictures so that the user is told that they were skipped.
_OTHER_PICTURES = (".jxl", ".dng", ".cr2", ".nef", ".arw", ".psd")
_ANKI_MEDIA = "collection.media"


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURES + _OTHER_PICTURES) and not name.startswith(".")


def pictures_in(folder: Path) -> list[Face]:
    """Return a face for each picture file in a folder. Raises InputError for too many."""
    found = (path for path in folder.iterdir() if is_picture(path.name) and path.is_file())
    # Sorted by name alone, so that every system makes the same deck and so the same deals.
    paths = sorted(islice(found, MAX_PICTURES + 1), key=lambda path: path.name)
    check_size(pairs=0, pictures=len(paths))
    names = written(path.name for path in paths)
    return [Face(name, str(path)) for name, path in zip(names, paths, strict=True)]


def written(names: Iterable[str]) -> list[str]:
    """Return file names as clean text, decoding any that are in an old code page."""
    names = list(names)
    if undecoded := [name for name in names if not _is_text(name)]:
        # They are decoded together, which gives the guess at the encoding more to go by.
        texts = textfile.decode(b"\n".join(map(os.fsencode, undecoded))).split("\n")
        decoded = dict(zip(undecoded, texts, strict=False))
        names = [decoded.get(name, name) for name in names]
    return list(map(clean, names))


class PictureFinder:
    """Turns a list's cell into a face. A cell may name a picture in or below the list's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries = cache(_entries)

    def __call__(self, cell: str) -> Face:
        if not is_picture(cell.rpartition("/")[2]):
            return Face(cell)
        named = PurePosixPath(cell.replace("\\", "/"))
        if named.anchor or ".." in named.parts:  # Someone else's list must not reach outside.
            return Face(cell)
        for parts in (named.parts, (_ANKI_MEDIA, *named.parts)):
            if path := self._find(parts):
                return Face(named.name, str(path))
        raise InputError('the picture "{name}" is not beside the list', name=shortened(cell, 60))

    def _find(self, parts: Iterable[str]) -> Path | None:
        """Follow a relative path down from the list's folder, ignoring case where needed."""
        path = self._folder
        for part in parts:
            try:
                entries = self._entries(path)
            except OSError as error:
                _log.info("A folder cannot be searched for pictures: %s", error)
                return None
            found = entries.get(part) or entries.get(fold(part))
            if found is None:
                return None
            path = found
        return path


def _entries(folder: Path) -> dict[str, Path]:
    """Index a folder by name, and by folded name too, as lists from Windows ignore case."""
    paths = sorted(folder.iterdir())
    exact = dict(zip(written(path.name for path in paths), paths, strict=True))
    return {fold(name): path for name, path in exact.items()} | exact


def _is_text(name: str) -> bool:
    """Tell whether a file name was decoded. Python keeps undecoded bytes as lone surrogates."""
    return not any("\udc80" <= char <= "\udcff" for char in name)
