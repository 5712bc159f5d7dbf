"""HEIC photos. Their decoder is optional, and is loaded when the first one is opened."""

import logging
from typing import BinaryIO

from PIL import Image, UnidentifiedImageError

from suite.base import extras
from suite.base.messages import InputError

_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"hevm", b"hevs"}
# In pixels along a side.
_SMALLEST_PREVIEW = 300
_LARGEST_PREVIEW = 2048

log = logging.getLogger(__name__)


def is_heic(file: BinaryIO) -> bool:
    """Tell a HEIC file by the brands in its first box, whatever its name is."""
    file.seek(0)
    start = file.read(64)
    file.seek(0)
    brands = {start[place : place + 4] for place in range(8, len(start), 4)}
    return start[4:8] == b"ftyp" and not brands.isdisjoint(_BRANDS)


def open_photo(file: BinaryIO) -> Image.Image:
    """Read a photo's header. If there is no decoder, raises InputError saying what to do."""
    try:
        from pillow_heif import register_heif_opener  # noqa: PLC0415

        register_heif_opener()
    except ImportError as error:
        log.info("The HEIC decoder cannot be loaded: %s", error)
        raise _no_decoder() from None
    try:
        return Image.open(file, formats=("HEIF",))
    except UnidentifiedImageError as error:
        raise OSError("the file begins as HEIC, but is not whole") from error


def switch_to_preview(photo: Image.Image) -> bool:
    """Switch `photo` to the camera's embedded preview. Returns False if none suits a card."""
    if max(photo.info.get("thumbnails", ()), default=0) > _LARGEST_PREVIEW:
        return False
    return photo.draft(None, (_SMALLEST_PREVIEW, _SMALLEST_PREVIEW)) is not None


def _no_decoder() -> InputError:
    if extras.is_packaged():
        return InputError("this edition cannot read HEIC photos. Save the photo as JPEG first.")
    return InputError(
        "the HEIC decoder is not installed. Save the photo as JPEG first, or add the decoder. "
        "{remedy}",
        remedy=extras.how_to_add("heic"),
    )
