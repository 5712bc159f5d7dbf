"""Turning a source into a deck and its pictures."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.base.names import MAX_NAME, fitted_name
from suite.decks import checks, pictures
from suite.decks.pairs import Face, MemoryDeck
from suite.decks.pictures import Picture
from suite.decks.sources import Source

Rasteriser = Callable[[bytes], bytes]  # From SVG to PNG; empty if it cannot be drawn.


class Built(NamedTuple):
    deck: MemoryDeck
    pictures: Mapping[str, bytes]  # By the name that the cards use.
    notes: Sequence[Message] = ()


def build(
    source: Source, rasterise: Rasteriser, progress: Callable[[int, int], object] | None = None
) -> Built:
    """Read a source's pictures and make its deck. A bad picture's pairs are left out."""
    rows = source.deck.faces
    files = {face.picture: face.text for pair in rows for face in pair if face.picture}
    checks.check_size(len(rows), len(files))
    read: dict[str, Picture] = {}
    notes = []
    for done, (path, name) in enumerate(files.items()):
        if progress:
            progress(done, len(files))
        try:
            read[path] = read_picture(Path(path), rasterise)
        except InputError as error:
            notes.append(Message("{name} was skipped: {cause}", name=name, cause=error))
    notes += _look_alikes((files[path], picture) for path, picture in read.items())
    stems = Counter(PurePath(files[path]).stem for path in read)

    def stored(face: Face) -> Face:
        if not face.picture:
            return face
        stem = PurePath(face.text).stem
        return Face(stem if stems[stem] == 1 else face.text, read[face.picture].name)

    whole = [pair for pair in rows if all(not f.picture or f.picture in read for f in pair)]
    faces = dict(enumerate((stored(front), stored(back)) for front, back in whole))
    copies = checks.faults(faces.items())
    deck_name, name_notes = fit_deck_name(source.deck.name)
    deck = MemoryDeck.of("", deck_name, (f for n, f in faces.items() if n not in copies))
    notes += source.notes
    try:
        checks.check(deck.faces)
    except InputError as error:
        if notes:
            raise InputError("{error} ({note})", error=error, note=notes[0]) from None
        raise
    notes += name_notes
    used = deck.pictures
    return Built(deck, {p.name: p.data for p in read.values() if p.name in used}, notes)


def fit_deck_name(name: str) -> tuple[str, list[Message]]:
    """Make a deck's name from a file's. Returns it, and a note if it had to be shortened."""
    name = checks.clean(name)
    if len(name) <= MAX_NAME:
        return name, []
    note = Message("the deck's name was shortened to {limit} characters", limit=MAX_NAME)
    return fitted_name(name), [note]


def read_picture(path: Path, rasterise: Rasteriser) -> Picture:
    try:
        if not path.is_file():
            raise FileNotFoundError
        if path.suffix.lower() == ".svg":
            drawing = textfile.read_bytes(str(path), checks.MAX_BYTES)
            return pictures.shrink(io.BytesIO(rasterise(drawing)))
        with path.open("rb") as file:
            return pictures.shrink(file)
    except OSError as error:
        raise textfile.explain(error) from None


def _look_alikes(named: Iterable[tuple[str, Picture]]) -> list[Message]:
    notes = []
    earlier: dict[str, Picture] = {}
    for name, picture in named:
        if twin := next((n for n, other in earlier.items() if other.resembles(picture)), None):
            notes.append(Message("{name} looks the same as {other}", name=name, other=twin))
        earlier[name] = picture
    return notes
