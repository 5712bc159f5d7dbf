"""What a new deck is made from: a folder of pictures, or a list that may name some."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from suite.base.messages import Message, shortened
from suite.decks import folders
from suite.decks.pairs import SPEAKER, Face, MemoryDeck
from suite.decks.reading import SHARED, Choices, formats, readings
from suite.decks.reading.media import MediaFinder
from suite.decks.reading.pairing import Pairing
from suite.decks.reading.readings import Doubt
from suite.decks.sounds import MAX_SOUNDS


class Source(NamedTuple):
    """A deck as it was read, before its pictures are loaded and it is checked."""

    deck: MemoryDeck  # Its pictures are still paths, and it may be too small to play.
    notes: Sequence[Message] = ()  # What was left out.
    files: Mapping[str, bytes] = MappingProxyType({})  # Media from an archive, by a face's path.
    doubts: Sequence[Doubt] = ()  # Why a list may have been misread.


def from_path(path: Path, choices: Choices) -> Source:
    """Read a folder of pictures, or a list. What `choices` leaves open is guessed."""
    if path.is_dir():
        return Source(MemoryDeck.of("", name_of(path), folders.pairs_in(path)))
    document = formats.read_file(formats.load(path), path.suffix, choices)
    reading = readings.best(document, choices, MediaFinder(path.parent, document.files))
    notes = _notes(reading.pairing)
    if others := document.sheets[1:]:
        notes.insert(0, Message("other sheets were left out: {names}", names=", ".join(others)))
    source = from_pairing(name_of(path), reading.pairing, document.files)
    return source._replace(notes=[*notes, *source.notes], doubts=reading.doubts)


def from_pairing(name: str, pairing: Pairing, files: Mapping[str, bytes]) -> Source:
    """Make a source of a list's pairs, with notes on the sounds that were left out."""
    notes = []
    if missing := pairing.missing_sounds:
        names = shortened(", ".join(missing), 100)
        notes.append(Message("these sounds are not in the list's folder: {names}", names=names))
    pairs = list(pairing.pairs.values())
    sounds = list(dict.fromkeys(face.sound for pair in pairs for face in pair if face.sound))
    if too_many := set(sounds[MAX_SOUNDS:]):  # The words of a long Anki deck are still wanted.
        notes.append(Message("only the first {limit} sounds were kept", limit=MAX_SOUNDS))

        def muted(face: Face) -> Face:
            is_optional = face.sound in too_many and face.picture != SPEAKER
            return face._replace(sound="") if is_optional else face

        pairs = [(muted(front), muted(back)) for front, back in pairs]
    return Source(MemoryDeck.of("", name, pairs, pairing.languages), notes, files)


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
