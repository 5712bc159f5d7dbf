"""Turning a source into a deck, with each picture upright and scaled down once."""

import hashlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QColorSpace, QImageReader, QImageWriter

from suite.base.messages import InputError, printable
from suite.cards.card import Card
from suite.decks.pairs import Pair, PairSet
from suite.decks.sources import Source
from suite.decks.wordlist import check_enough, same_face

MAX_MEGAPIXELS = 64
MAX_MEGABYTES = 100
_STORED_SIZE = QSize(720, 720)


class Built(NamedTuple):
    deck: PairSet
    pictures: dict[str, bytes]  # By the name that the cards use.
    unreadable: list[str]


class CancelledError(Exception):
    pass


def build(source: Source, step: Callable[[], object]) -> Built:
    """`step` is called before each picture, and may raise CancelledError."""
    pictures: dict[str, bytes] = {}
    names: dict[Path, str] = {}
    for path in source.pictures:
        step()
        if shrunk := _shrink(path):
            data, suffix = shrunk
            # Named by its contents, so identical files are one picture.
            names[path] = f"{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"
            pictures[names[path]] = data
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
    return Built(PairSet(source.name, tuple(pairs)), kept, unreadable)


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


def _shrink(path: Path) -> tuple[bytes, str] | None:
    """The picture as a small file and its suffix, or None if it cannot be read."""
    try:
        if not path.is_file():
            return None
        megabytes = path.stat().st_size / 1e6
    except OSError:
        return None
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MAX_MEGAPIXELS * 1e6 or megabytes > MAX_MEGABYTES:
        raise InputError(
            "{name} is too large: the limits are {pixels} megapixels and {size} MB",
            name=printable(path.name),
            pixels=MAX_MEGAPIXELS,
            size=MAX_MEGABYTES,
        )
    kind = reader.format().toStdString()
    if size.isEmpty() or (kind == "jpeg" and _is_cut_short(path.read_bytes())):
        return None
    if kind == "svg" or size.boundedTo(_STORED_SIZE) != size:
        # A JPEG is then decoded straight to this size, in a fraction of the memory.
        scaled = size.scaled(_STORED_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(scaled.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        return None
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    suffix = "png" if image.hasAlphaChannel() else "jpg"
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, suffix.encode())
    if suffix == "jpg":
        writer.setQuality(90)
    return (bytes(buffer.data().data()), suffix) if writer.write(image) else None


def _is_cut_short(jpeg: bytes) -> bool:
    """Qt would fill the missing part with grey and call it a picture."""
    # Step over the header's segments, because a thumbnail in them has an end marker of its own.
    position = 2
    while jpeg[position : position + 1] == b"\xff" and jpeg[position + 1 : position + 2] != b"\xda":
        position += 2 + int.from_bytes(jpeg[position + 2 : position + 4])
    return jpeg.find(b"\xff\xd9", min(position, len(jpeg) - 2)) < 0
