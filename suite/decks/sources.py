"""What a new deck is made from: a folder of pictures, or a list that may name some."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from suite.base.messages import Message
from suite.decks import folders
from suite.decks.pairs import MemoryDeck
from suite.decks.reading import SHARED, Choices, formats
from suite.decks.reading.pairing import Pairing, pair_up


class Source(NamedTuple):
    """A deck as it was read, before its pictures are loaded and it is checked."""

    deck: MemoryDeck  # Its pictures are still paths, and it may be too small to play.
    notes: Sequence[Message] = ()  # What was left out.
    files: Mapping[str, bytes] = MappingProxyType({})  # Media from an archive, by a face's path.


def from_path(path: Path, choices: Choices) -> Source:
    """Read a folder of pictures, or a list. What `choices` leaves open is guessed."""
    if path.is_dir():
        pictures = folders.pictures_in(path)
        return Source(MemoryDeck.of("", name_of(path), zip(pictures, pictures, strict=True)))
    document = formats.read_file(formats.load(path), path.suffix, choices)
    pairing = pair_up(document.grid, choices, folders.PictureFinder(path.parent))
    notes = _notes(pairing)
    if others := document.sheets[1:]:
        notes.insert(0, Message("other sheets were left out: {names}", names=", ".join(others)))
    return Source(MemoryDeck.of("", name_of(path), pairing.pairs.values()), notes)


def name_of(path: Path) -> str:
    """Return the name for a deck made from this folder or file."""
    return folders.written([path.resolve().name if path.is_dir() else path.stem])[0]


def is_shared(path: Path) -> bool:
    """Tell whether `path` is a `.carddeck` file."""
    return path.suffix.lower() == SHARED and not path.is_dir()


def _notes(pairing: Pairing) -> list[Message]:
    """Say which columns and rows were left out."""
    notes = []
    if pairing.unused:
        used = _column_numbers(pairing.columns)
        unused = _column_numbers(pairing.unused)
        notes.append(Message("columns read: {used}; left out: {unused}", used=used, unused=unused))
    for number, cause in pairing.left_out.items():
        notes.append(Message("row {row}: left out, {cause}", row=number, cause=cause))
    return notes


def _column_numbers(columns: Sequence[int]) -> str:
    """List the columns as people count them, from 1, and each only once."""
    return ", ".join(str(column + 1) for column in dict.fromkeys(columns))
