"""A deck as one `.carddeck` file: a zip of a manifest, the pictures and the sounds."""

import io
import json
import logging
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from suite.base import textfile
from suite.base.messages import InputError, Message, shortened
from suite.base.names import truncated
from suite.decks import checks, folders, pictures, sounds
from suite.decks.build import Built, fit_deck_name
from suite.decks.build_sounds import Sound
from suite.decks.generated import drawn_pictures
from suite.decks.naming import picture_name, sound_name
from suite.decks.pairs import MAX_CARD_TEXT, MAX_PICTURE_BYTES, SPEAKER, Face, MemoryDeck
from suite.decks.sound_deck import BUILT_IN_SOUNDS

_log = logging.getLogger(__name__)

VERSION = 2
_VERSION_WITHOUT_SOUND = 1  # Earlier releases can open it.
MAX_BYTES = 100 << 20  # Packed, and unpacked too.

_MANIFEST = "deck.json"
_MAX_MANIFEST_BYTES = 20 << 20
_LANGUAGE = re.compile(r"([a-z]{2,3}([-_]\w{2,8}){0,2})?")


def pack(deck: MemoryDeck, load_picture: Callable[[str], bytes]) -> bytes:
    """Write a deck file. Raises InputError if `unpack` would find it too large."""
    files = {name: load_picture(name) for name in sorted(deck.pictures)}
    files |= {name: sounds.load(name, load_picture) for name in sorted(deck.sounds)}
    if sum(map(len, files.values())) > MAX_BYTES - _MAX_MANIFEST_BYTES:
        raise _too_large()

    def entry(face: Face) -> dict[str, str]:
        face = _fitted(face)
        picture = "" if files.get(face.picture) == b"" else face.picture
        sound = "" if files.get(face.sound) == b"" else face.sound
        if picture == SPEAKER and not sound:  # Its sound has gone, so its name becomes its word.
            picture = ""
        optional = {"picture": picture, "sound": sound, "unit": face.unit}
        return {"text": face.text} | {key: value for key, value in optional.items() if value}

    pairs = [[entry(face) for face in pair] for pair in deck.faces]
    has_sound = any("sound" in half for pair in pairs for half in pair)
    manifest = {
        "version": VERSION if has_sound else _VERSION_WITHOUT_SOUND,
        "name": deck.name,
        "languages": deck.languages,
        "pairs": pairs,
    }
    manifest_data = json.dumps(manifest, ensure_ascii=False).encode()
    if len(manifest_data) > _MAX_MANIFEST_BYTES:
        raise _too_large()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(_MANIFEST, manifest_data, zipfile.ZIP_DEFLATED)
        for name, data in files.items():
            if data and name.endswith(".wav"):
                archive.writestr(f"sounds/{name}", data, zipfile.ZIP_DEFLATED)
            elif data:
                archive.writestr(f"pictures/{name}", data)
    return packed.getvalue()


def unpack(path: Path) -> Built:
    """Read a deck file. Nothing is extracted: its files are read into memory and named anew."""
    data = textfile.read_bytes(str(path), MAX_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise _too_large()
            return _read_deck(
                json.loads(_read_member(archive, _MANIFEST, _MAX_MANIFEST_BYTES)), archive
            )
    except InputError:
        raise
    except Exception as error:  # Zip, its codecs and JSON each have errors of their own.
        _log.info("A deck file cannot be read: %r", error)
        raise InputError("this deck file is damaged: ask for it again") from None


def _read_deck(manifest: Any, archive: zipfile.ZipFile) -> Built:
    """Check a manifest, which may hold anything, and read the files that it names."""
    if manifest["version"] > VERSION:
        raise InputError("this deck file needs a newer version of Card Suite")
    checks.check_size(len(manifest["pairs"]))
    rows = [(_face(front), _face(back)) for front, back in manifest["pairs"]]
    wanted = {face.picture for pair in rows for face in pair} - drawn_pictures()
    checks.check_size(len(rows), len(wanted))
    files = {name: _read_member(archive, f"pictures/{name}", MAX_PICTURE_BYTES) for name in wanted}
    names = {name: picture_name(data) for name, data in files.items()}

    def renamed(face: Face) -> Face:
        face = face._replace(picture=names.get(face.picture, face.picture))
        if not face.sound or face.sound in BUILT_IN_SOUNDS:
            return face
        if face.sound in heard:
            return face._replace(sound=heard[face.sound].name)
        return face._replace(sound="", picture="" if face.picture == SPEAKER else face.picture)

    deck_name, notes = fit_deck_name(manifest["name"])
    heard, sound_notes = _read_sounds(rows, archive)
    notes += sound_notes
    if any(len(face.text) > MAX_CARD_TEXT for pair in rows for face in pair):
        notes.append(
            Message("long names on cards were shortened to {limit} characters", limit=MAX_CARD_TEXT)
        )
    rows = [(renamed(_fitted(front)), renamed(_fitted(back))) for front, back in rows]
    front_language, back_language = manifest["languages"]
    languages = (front_language, back_language)
    if not all(map(pictures.is_shrunk, files.values())):
        raise ValueError("a picture is damaged or too large")
    if not all(face.shown and (face.text or face.picture) for pair in rows for face in pair):
        raise ValueError("a card is blank")
    if not all(map(_LANGUAGE.fullmatch, languages)):
        raise ValueError("a language code is malformed")
    checks.check(rows)
    deck = MemoryDeck.of("", deck_name, rows, languages)
    stored = {names[name]: data for name, data in files.items()} | dict(heard.values())
    return Built(deck, stored, notes)


def _read_sounds(
    rows: list[tuple[Face, Face]], archive: zipfile.ZipFile
) -> tuple[dict[str, Sound], list[Message]]:
    """Return the sounds by their names in the file, and a note for each that is damaged."""
    faces = (face for pair in rows for face in pair if face.sound)
    wanted = {face.sound: face.text for face in faces if face.sound not in BUILT_IN_SOUNDS}
    folders.check_sound_count(len(wanted))
    heard = {}
    notes = []
    for name, card_text in wanted.items():
        try:
            data = _read_member(archive, f"sounds/{name}", sounds.MAX_STORED_BYTES)
            heard[name] = Sound(sound_name(data), data)
        except (KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            _log.info("A sound in a deck file cannot be read: %r", error)
            notes.append(
                Message(
                    'the sound of "{name}" is damaged, and was skipped', name=shortened(card_text)
                )
            )
    return heard, notes


def _face(entry: Any) -> Face:
    unit = truncated(checks.clean(entry.get("unit", "")), MAX_CARD_TEXT)
    return Face(checks.clean(entry["text"]), entry.get("picture", ""), entry.get("sound", ""), unit)


def _fitted(face: Face) -> Face:
    """Shorten an over-long name, which earlier releases let a picture have."""
    return face._replace(text=truncated(face.text, MAX_CARD_TEXT))


def _read_member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    entry = archive.getinfo(name)
    if entry.file_size > limit:
        raise _too_large()
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # The other methods are unpacked without regard to the size asked for.
        raise ValueError("the compression method is not allowed")
    with archive.open(entry) as file:
        return file.read(limit)


def _too_large() -> InputError:
    return InputError(
        "the deck is too large for one file: the limit is {size} MiB", size=MAX_BYTES >> 20
    )
