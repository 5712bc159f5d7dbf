"""Reading the sounds that a new deck's faces name."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.decks import checks, folders, sounds
from suite.decks.naming import sound_name
from suite.decks.pairs import SPEAKER, Face, Faces

# From a sound file to its samples at `sounds.RATE`. Raises InputError with the cause.
Decoder = Callable[[bytes], "array[int]"]


class Sound(NamedTuple):
    name: str  # The one that cards use.
    data: bytes

    @classmethod
    def of(cls, samples: "array[int]") -> "Sound":
        """Make a card's sound. Raises InputError if it is silent or too long."""
        data = sounds.prepared(samples)
        return cls(sound_name(data), data)


def read_sound(path: Path, decode: Decoder) -> Sound:
    """Make a card's sound from the file at `path`. Raises InputError with the cause."""
    try:
        if not path.is_file():
            raise FileNotFoundError
        with path.open("rb") as file:
            return _decoded(file.read(sounds.MAX_FILE_BYTES + 1), decode)
    except OSError as error:
        raise textfile.explain(error) from None


def read_sounds(
    rows: Sequence[Faces],
    files: Mapping[str, bytes],
    decode: Decoder,
    progress: Callable[[int, int], object] | None,
) -> tuple[dict[str, Sound], list[Message]]:
    """Return the sounds that can be read, by path, and notes on those that are left out."""
    paths = list(dict.fromkeys(face.sound for pair in rows for face in pair if face.sound))
    loaded = {}
    notes = []
    if len(paths) > sounds.MAX_SOUNDS:
        notes.append(Message("only the first {limit} sounds were read", limit=sounds.MAX_SOUNDS))
        del paths[sounds.MAX_SOUNDS :]
    for done, path in enumerate(paths):
        if progress:
            progress(done, len(paths))
        try:
            if path in files:
                loaded[path] = _decoded(files[path], decode)
            else:
                loaded[path] = read_sound(Path(path), decode)
        except InputError as error:
            (name,) = folders.written([Path(path).name])
            notes.append(Message("{name} was skipped: {cause}", name=name, cause=error))
    return loaded, notes


def with_stored_sounds(rows: Sequence[Faces], loaded: Mapping[str, Sound]) -> list[Faces]:
    """Point each face at its stored sound.

    A face whose sound was not read keeps its word or picture. If it has neither, its pair goes.
    """

    def is_sound_only(face: Face) -> bool:
        has_word_or_picture = face.picture != SPEAKER and bool(face.text or face.picture)
        return bool(face.sound) and not has_word_or_picture

    def is_available(face: Face) -> bool:
        return not is_sound_only(face) or face.sound in loaded

    def stored(face: Face) -> Face:
        if face.sound not in loaded:
            return face._replace(sound="")
        if is_sound_only(face):
            (file_name,) = folders.written([Path(face.sound).stem])
            face = face._replace(text=checks.clean(face.text) or file_name, picture=SPEAKER)
        return face._replace(sound=loaded[face.sound].name)

    return [
        (stored(front), stored(back))
        for front, back in rows
        if is_available(front) and is_available(back)
    ]


def no_decoder(data: bytes) -> "array[int]":
    raise InputError("sounds cannot be read here")


def _decoded(data: bytes, decode: Decoder) -> Sound:
    if len(data) > sounds.MAX_FILE_BYTES:
        limit = sounds.MAX_FILE_BYTES >> 20
        raise InputError("the sound's file is too large: the limit is {size} MiB", size=limit)
    return Sound.of(decode(data))
