"""Making a picture upright and small, once, as its deck is added."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QColorSpace, QImageReader, QImageWriter

from suite.base.messages import InputError, printable
from suite.ui.style.card_painter import LARGEST_PICTURE

MAX_MEGAPIXELS = 64
MAX_MEGABYTES = 100


def shrink(path: Path) -> tuple[bytes, str] | None:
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
    if kind == "svg" or size.boundedTo(LARGEST_PICTURE) != size:
        # A JPEG is then decoded straight to this size, in a fraction of the memory.
        scaled = size.scaled(LARGEST_PICTURE, Qt.AspectRatioMode.KeepAspectRatio)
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
