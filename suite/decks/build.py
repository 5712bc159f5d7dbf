"""Turning a source into a deck and its pictures."""

import hashlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from suite.base.messages import InputError, printable
from suite.cards.card import Card
from suite.decks.pairs import Pair, PairSet
from suite.decks.sources import Source
from suite.decks.wordlist import check_enough, same_face


class Built(NamedTuple):
    deck: PairSet
    pictures: dict[str, bytes]  # By the name that the cards use.
    unreadable: list[str]


def picture_name(data: bytes, suffix: str) -> str:
    """By its contents, so identical files are one picture."""
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"


def build(source: Source, shrink: Callable[[Path], tuple[bytes, str] | None]) -> Built:
    """`shrink` gives a picture as a small file and its suffix, or None if it cannot be read."""
    pictures: dict[str, bytes] = {}
    names: dict[Path, str] = {}
    for path in source.pictures:
        if shrunk := shrink(path):
            names[path] = picture_name(*shrunk)
            pictures[names[path]] = shrunk[0]
    unreadable = [printable(path.name) for path in source.pictures if path not in names]
    pairs = _pairs(source, names)
    try:
        check_enough(len(pairs))
    except InputError as error:
        if not unreadable:
            raise
        raise InputError(
            "{cause}, because these could not be read: {names}",
            cause=error,
            names=", ".join(unreadable),
        ) from None
    used = {card.picture for pair in pairs for card in pair}
    kept = {name: data for name, data in pictures.items() if name in used}
    return Built(PairSet("", source.name, tuple(pairs)), kept, unreadable)


def _pairs(source: Source, names: dict[Path, str]) -> list[Pair]:
    stems = Counter(path.stem for path in names)

    def card(value: int, face: str | Path) -> Card:
        if isinstance(face, str):
            return Card(value, text=face)
        spoken = face.stem if stems[face.stem] == 1 else face.name
        return Card(value, text=printable(spoken), picture=names[face])

    pairs: list[Pair] = []
    rows: dict[str, int | None] = {}  # The row that first showed each picture.
    for faces, row in source.entries:
        paths = [face for face in faces if isinstance(face, Path)]
        if any(path not in names for path in paths):
            continue
        if repeat := next((path for path in paths if names[path] in rows), None):
            first = rows[names[repeat]]
            if first is None or row is None:
                continue  # In a folder, a copy of a picture simply counts once.
            raise same_face(first, row, repeat.name)
        rows |= {names[path]: row for path in paths}
        pairs.append((card(len(pairs) + 1, faces[0]), card(len(pairs) + 1, faces[-1])))
    return pairs
