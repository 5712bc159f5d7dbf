"""What a new deck is made from: a folder of pictures, or a word list that may name some."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks import wordlist

MAX_PICTURES = 200

# The second group cannot be read, but is listed so that such files are named, not passed over.
_PICTURE_SUFFIXES = {
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".svg"),
    *(".heic", ".heif", ".avif", ".jxl", ".dng", ".cr2", ".nef", ".arw", ".psd"),
}


class Entry(NamedTuple):
    faces: tuple[str | Path, ...]  # One for an identical pair, or two.
    row: int | None = None  # Its row, if it comes from a list.


@dataclass(frozen=True)
class Source:
    name: str
    entries: list[Entry]
    left_out: tuple[str, ...] = ()  # The titles and header above a list's pairs.

    def __post_init__(self) -> None:
        wordlist.check_enough(len(self.entries))
        if len(self.pictures) > MAX_PICTURES:
            raise _too_many_pictures()

    @property
    def pictures(self) -> list[Path]:
        faces = (face for entry in self.entries for face in entry.faces)
        return list(dict.fromkeys(face for face in faces if isinstance(face, Path)))


def from_path(path: Path) -> Source:
    """A folder, or a list read with every guess taken. Errors name the path."""
    try:
        if path.is_dir():
            return _from_folder(path)
        words = wordlist.parse(textfile.decode(textfile.read_bytes(str(path))))
        return from_list(path.stem, words, path.parent)
    except (InputError, OSError) as error:
        refusal = error if isinstance(error, InputError) else textfile.explain(error)
        refusal.file = str(path)
        raise refusal from None


def from_list(name: str, words: wordlist.WordList, folder: Path | None) -> Source:
    """`folder` is where the list's pictures are; a pasted list has none."""
    words.check()
    entries = [Entry(tuple(_face(cell, folder) for cell in r.cells), r.line) for r in words.rows]
    left_out = tuple(" ".join(filter(None, row.cells)) for row in words.skipped)
    return Source(name, entries, left_out)


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in _PICTURE_SUFFIXES and not path.name.startswith(".")


def _from_folder(folder: Path) -> Source:
    pictures = []
    for path in folder.iterdir():
        if is_picture(path) and path.is_file():
            pictures.append(path)
            if len(pictures) > MAX_PICTURES:
                raise _too_many_pictures()
    # Sorted by name alone, so that every system makes the same deck and so the same deals.
    pictures.sort(key=lambda path: path.name)
    return Source(folder.resolve().name, [Entry((path,)) for path in pictures])


def _face(cell: str, folder: Path | None) -> str | Path:
    named = Path(cell.replace("\\", "/"))
    # A list from someone else must not reach outside its own folder.
    if folder is None or not is_picture(named) or named.anchor or ".." in named.parts:
        return cell
    path = folder / named
    try:
        if path.exists():
            return path
        # Lists written on Windows are careless of letter case.
        return next(p for p in path.parent.iterdir() if p.name.casefold() == path.name.casefold())
    except (OSError, StopIteration):
        return path


def _too_many_pictures() -> InputError:
    return InputError("too many pictures: the limit is {limit}", limit=MAX_PICTURES)
