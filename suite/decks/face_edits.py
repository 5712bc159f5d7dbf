"""Changing one of a face's word, picture and sound, while it keeps the others."""

from suite.decks import checks
from suite.decks.pairs import DRAWN, SPEAKER, Face


def with_text(face: Face, text: str) -> Face:
    """A photo or a sound stays under its new name; a built-in drawing goes. No text clears all."""
    if not text.strip():
        return Face()
    is_drawing = face.picture.startswith(DRAWN) and face.picture != SPEAKER
    return face._replace(text=checks.clean(text), picture="" if is_drawing else face.picture)


def with_picture(face: Face, picture: str, name: str) -> Face:
    return face._replace(text=name, picture=picture)


def with_sound(face: Face, sound: str, name: str) -> Face:
    """Add a sound to a word or a picture. Any other face becomes a speaker with this name."""
    if face.picture == SPEAKER or not face.shown:
        return face._replace(text=name, picture=SPEAKER, sound=sound)
    return face._replace(sound=sound)


def without_sound(face: Face) -> Face:
    return Face() if face.picture == SPEAKER else face._replace(sound="")
