"""Turning a source into a deck, its pictures and its sounds."""

import io
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.base.names import MAX_NAME, fitted_name
from suite.decks import checks, pictures
from suite.decks.build_sounds import Decoder, no_decoder, read_sounds, with_stored_sounds
from suite.decks.pairs import SPEAKER, Face, Faces, MemoryDeck
from suite.decks.pictures import Picture
from suite.decks.sources import Source

_log = logging.getLogger(__name__)

Rasteriser = Callable[[bytes], bytes]  # From SVG to PNG; empty if it cannot be drawn.


class Built(NamedTuple):
    """A deck that is ready to store, with its files and notes on what was left out."""

    deck: MemoryDeck
    pictures: Mapping[str, bytes]  # And the sounds, each by the name that the cards use.
    notes: Sequence[Message] = ()


def build(
    source: Source,
    rasterise: Rasteriser,
    progress: Callable[[int, int], object] | None = None,
    decode: Decoder = no_decoder,
) -> Built:
    """Read a source's files and make its deck. A pair that needs a bad one is left out."""
    rows = source.deck.faces
    names = {face.picture: face.text for pair in rows for face in pair if _has_picture_file(face)}
    checks.check_size(len(rows), len(names))
    loaded, notes = _read_pictures(names, source.files, rasterise, progress)
    notes += _look_alikes((names[path], picture) for path, picture in loaded.items())
    sounds, sound_notes = read_sounds(rows, source.files, decode, progress)
    rows = with_stored_sounds(rows, sounds)
    notes += [*sound_notes, *source.notes]

    deck_name, name_notes = fit_deck_name(source.deck.name)
    deck = MemoryDeck.of("", deck_name, _usable_pairs(rows, names, loaded), source.deck.languages)
    try:
        checks.check(deck.faces)
    except InputError as error:
        if notes:  # What was left out may be why the deck is too small.
            raise InputError("{error} ({note})", error=error, note=notes[0]) from None
        raise
    files = {picture.name: picture.data for picture in loaded.values()} | dict(sounds.values())
    return Built(deck, {name: files[name] for name in deck.files}, notes + name_notes)


def _has_picture_file(face: Face) -> bool:
    return face.picture not in ("", SPEAKER)


def _read_pictures(
    names: Mapping[str, str],
    files: Mapping[str, bytes],
    rasterise: Rasteriser,
    progress: Callable[[int, int], object] | None,
) -> tuple[dict[str, Picture], list[Message]]:
    """Return the pictures that can be read, by path, and a note for each that cannot."""
    loaded = {}
    notes = []
    for done, (path, name) in enumerate(names.items()):
        if progress:
            progress(done, len(names))
        try:
            if path in files:
                is_drawing = path.lower().endswith(".svg")
                data = rasterise(files[path]) if is_drawing else files[path]
                loaded[path] = pictures.shrink(io.BytesIO(data))
            else:
                loaded[path] = read_picture(Path(path), rasterise)
        except InputError as error:
            notes.append(Message("{name} was skipped: {cause}", name=name, cause=error))
    return loaded, notes


def _usable_pairs(
    rows: Sequence[Faces], names: Mapping[str, str], loaded: Mapping[str, Picture]
) -> list[Faces]:
    """Point each face at its stored picture, and leave out pairs that lack one or are repeats."""
    stems = Counter(PurePath(names[path]).stem for path in loaded)

    def is_available(face: Face) -> bool:
        return not _has_picture_file(face) or face.picture in loaded

    def stored(face: Face) -> Face:
        if not _has_picture_file(face):
            return face
        stem = PurePath(face.text).stem
        name = stem if stems[stem] == 1 else face.text  # The suffix tells cat.png from cat.jpg.
        return face._replace(text=name, picture=loaded[face.picture].name)

    pairs = [
        (stored(front), stored(back))
        for front, back in rows
        if is_available(front) and is_available(back)
    ]
    faults = checks.faults(enumerate(pairs, 1))
    for number, cause in faults.items():
        _log.info("Pair %d is left out of the new deck: %s", number, cause)
    return [pair for number, pair in enumerate(pairs, 1) if number not in faults]


def fit_deck_name(name: str) -> tuple[str, list[Message]]:
    """Make a deck's name from a file's. Returns it, and a note if it had to be shortened."""
    name = checks.clean(name)
    if len(name) <= MAX_NAME:
        return name, []
    note = Message("the deck's name was shortened to {limit} characters", limit=MAX_NAME)
    return fitted_name(name), [note]


def read_picture(path: Path, rasterise: Rasteriser) -> Picture:
    """Make a card's picture from the file at `path`. Raises InputError with the cause."""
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
    """Return a note for each picture that looks the same as an earlier one."""
    notes = []
    earlier: dict[str, Picture] = {}
    for name, picture in named:
        if twin := next((n for n, other in earlier.items() if other.resembles(picture)), None):
            notes.append(Message("{name} looks the same as {other}", name=name, other=twin))
        earlier[name] = picture
    return notes
