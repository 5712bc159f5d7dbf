"""Finding picture files, under their names as people wrote them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath

from suite.base import textfile
from suite.base.messages import InputError, shortened
from suite.base.names import fold
from suite.decks.checks import MAX_PICTURES, check_size, clean
from suite.decks.pairs import Face

PICTURES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".svg"),
    *(".heic", ".heif", ".avif"),
)
# These cannot be read, but are listed so that such files are named, not passed over.
_OTHER_PICTURES = (".jxl", ".dng", ".cr2", ".nef", ".arw", ".psd")
_ANKI_MEDIA = "collection.media"


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURES + _OTHER_PICTURES) and not name.startswith(".")


def pictures_in(folder: Path) -> list[Face]:
    found = (path for path in folder.iterdir() if is_picture(path.name) and path.is_file())
    # Sorted by name alone, so that every system makes the same deck and so the same deals.
    paths = sorted(islice(found, MAX_PICTURES + 1), key=lambda path: path.name)
    check_size(0, len(paths))
    names = written(path.name for path in paths)
    return [Face(name, str(path)) for name, path in zip(names, paths, strict=True)]


def written(names: Iterable[str]) -> list[str]:
    """File names as text. Those in an old code page are decoded together, to have more to go by."""
    names = list(names)
    if old := [name for name in names if not _is_text(name)]:
        stems = textfile.decode(b"\n".join(map(os.fsencode, old))).split("\n")
        decoded = dict(zip(old, stems, strict=False))
        names = [decoded.get(name, name) for name in names]
    return list(map(clean, names))


class PictureFinder:
    """Gives the face of a cell, which may name a picture in the list's folder or below it."""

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
            with suppress(KeyError, OSError):
                path = self._folder
                for part in parts:
                    entries = self._entries(path)
                    path = entries.get(part) or entries[fold(part)]
                return Face(named.name, str(path))
        raise InputError('the picture "{name}" is not beside the list', name=shortened(cell, 60))


def _entries(folder: Path) -> dict[str, Path]:
    """By name, and by folded name too: lists written on Windows are careless of letter case."""
    paths = sorted(folder.iterdir())
    exact = dict(zip(written(path.name for path in paths), paths, strict=True))
    return {fold(name): path for name, path in exact.items()} | exact


def _is_text(name: str) -> bool:
    """Python keeps the bytes that it could not decode as lone surrogates."""
    return not any("\udc80" <= char <= "\udcff" for char in name)
