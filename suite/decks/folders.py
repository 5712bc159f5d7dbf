"""Finding picture and sound files in a folder."""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path, PurePath

from suite.base import textfile
from suite.base.messages import InputError
from suite.base.names import fold
from suite.decks.checks import MAX_PICTURES, check_size, clean
from suite.decks.pairs import SPEAKER, Face, Faces
from suite.decks.sounds import MAX_SOUNDS

PICTURES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".svg"),
    *(".heic", ".heif", ".avif"),
)
# These cannot be read. They count as pictures so that the user is told that they were skipped.
_OTHER_PICTURES = (".jxl", ".dng", ".cr2", ".nef", ".arw", ".psd")
SOUNDS = (".mp3", ".ogg", ".oga", ".opus", ".wav", ".m4a", ".aac", ".flac")


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURES + _OTHER_PICTURES) and not name.startswith(".")


def is_sound(name: str) -> bool:
    return name.lower().endswith(SOUNDS) and not name.startswith(".")


def pairs_in(folder: Path) -> list[Faces]:
    """Pair up the files in a folder. Raises InputError for too many.

    A sound pairs with the picture of the same name. Any other file pairs with itself.
    """
    pictures = pictures_in(folder)
    by_stem = {fold(PurePath(picture.text).stem): picture for picture in pictures}
    heard = [(sound, by_stem.pop(fold(sound.text), sound)) for sound in sounds_in(folder)]
    partners = {back for _, back in heard}
    return heard + [(picture, picture) for picture in pictures if picture not in partners]


def pictures_in(folder: Path) -> list[Face]:
    """Return a face for each picture file in a folder. Raises InputError for too many."""
    found = _files_in(folder, is_picture, MAX_PICTURES + 1)
    check_size(pairs=0, pictures=len(found))
    return [Face(name, str(path)) for name, path in found]


def sounds_in(folder: Path) -> list[Face]:
    """Return a face for each sound file in a folder. Raises InputError for too many."""
    found = _files_in(folder, is_sound, MAX_SOUNDS + 1)
    check_sound_count(len(found))
    return [_sound_face(name, path) for name, path in found]


def check_sound_count(count: int) -> None:
    if count > MAX_SOUNDS:
        raise InputError("too many sounds: the limit is {limit}", limit=MAX_SOUNDS)


def _files_in(folder: Path, is_wanted: Callable[[str], bool], most: int) -> list[tuple[str, Path]]:
    """Return up to `most` of a folder's files, each with its name as text."""
    found = (path for path in folder.iterdir() if is_wanted(path.name) and path.is_file())
    # Sorted by name alone, so that every system makes the same deck and so the same deals.
    paths = sorted(islice(found, most), key=lambda path: path.name)
    return list(zip(written(path.name for path in paths), paths, strict=True))


def _sound_face(file_name: str, path: Path) -> Face:
    return Face(PurePath(file_name).stem, SPEAKER, str(path))


def written(names: Iterable[str]) -> list[str]:
    """Return file names as clean text, decoding any that are in an old code page."""
    names = list(names)
    if undecoded := [name for name in names if not _is_text(name)]:
        # They are decoded together, which gives the guess at the encoding more to go by.
        texts = textfile.decode(b"\n".join(map(os.fsencode, undecoded))).split("\n")
        decoded = dict(zip(undecoded, texts, strict=False))
        names = [decoded.get(name, name) for name in names]
    return list(map(clean, names))


def _is_text(name: str) -> bool:
    """Tell whether a file name was decoded. Python keeps undecoded bytes as lone surrogates."""
    return not any("\udc80" <= char <= "\udcff" for char in name)
