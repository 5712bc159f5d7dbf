"""Smaller copies of a card's picture, for guests who are reached through someone else's server."""

import io
import logging

from PIL import Image

_JPEG_QUALITY = 65
_PNG_COLOURS = 64
_SHRINK_AT_LEAST = 0.9  # Each try's side, as a share of the one before.
_SMALLEST_SIDE = 16

_log = logging.getLogger(__name__)


def reduced(data: bytes, most_bytes: int) -> bytes:
    """Return a copy of a stored picture that fits in `most_bytes`, or nothing if it is damaged."""
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as stored:
            original = stored.convert("RGBA" if stored.has_transparency_data else "RGB")
    except Exception as error:  # Each decoder has errors of its own.
        _log.warning("A picture cannot be reduced, so its cards show their words: %r", error)
        return b""
    side = max(original.size)
    copy = _encoded(original, side)
    while len(copy) > most_bytes and side > _SMALLEST_SIDE:
        # A file's size goes roughly with the picture's area.
        side = max(_SMALLEST_SIDE, int(side * _SHRINK_AT_LEAST * (most_bytes / len(copy)) ** 0.5))
        copy = _encoded(original, side)
    return copy


def _encoded(original: Image.Image, side: int) -> bytes:
    image, file = original.copy(), io.BytesIO()
    image.thumbnail((side, side))
    if image.mode == "RGBA":
        image.quantize(_PNG_COLOURS).save(file, "PNG")
    else:
        image.save(file, "JPEG", quality=_JPEG_QUALITY, optimize=True)
    return file.getvalue()
