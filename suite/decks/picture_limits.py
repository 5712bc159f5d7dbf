"""Refusing, from its header alone, a picture that would take too much memory to decode.

A file's size says little: a PNG of 30 KB can hold 200 megapixels.
"""

import io
from typing import BinaryIO

from PIL import Image, TiffImagePlugin
from PIL.JpegImagePlugin import JpegImageFile
from PIL.TiffImagePlugin import TiffImageFile

from suite.base.messages import InputError

MAX_MEGAPIXELS = 210
MAX_MEGABYTES = 100
MAX_SIDE = 65_535

_MEMORY = 420e6  # Bytes for one picture. With the window, the process stays within 600 MiB.
_SMALL_TIFF_BLOCK = 1e6  # Pixels.
_READ_WHOLE = ("WEBP", "AVIF", "HEIF")  # These decoders hold the file in memory too.
_START_OF_SCAN = b"\xff\xda"

# Pillow raises DecompressionBombError at twice this, before a header can make it allocate.
Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 1_000_000 // 2
# glibc may keep freed blocks of up to 32 MiB, so one picture's memory would add to the next one's.
Image.core.set_block_size(64 << 20)  # type: ignore[attr-defined]


def check_file(file: BinaryIO) -> None:
    """Raise InputError if the file is too long. Leaves it at its start."""
    if file.seek(0, io.SEEK_END) > MAX_MEGABYTES * 1e6:
        raise InputError("it is over {limit} MB", limit=MAX_MEGABYTES)
    file.seek(0)


def exceeded_limit(image: Image.Image, file: BinaryIO) -> InputError | None:
    """Return the limit that `image` is past, if any. It must have just been opened from `file`."""
    if max(image.size) > MAX_SIDE:
        return InputError("it is over {limit} pixels wide or high", limit=MAX_SIDE)
    pixels = image.width * image.height
    if isinstance(image, TiffImageFile):
        pixels = max(pixels, _pixels_in_block(image))
    bytes_per_pixel = _bytes_per_pixel(image, file)
    memory = _MEMORY
    if image.format in _READ_WHOLE:
        memory -= file.seek(0, io.SEEK_END)
    limit = min(MAX_MEGAPIXELS, int(memory / bytes_per_pixel / 1e6))
    return too_many_pixels(limit) if pixels > limit * 1e6 else None


def too_many_pixels(limit: int = MAX_MEGAPIXELS) -> InputError:
    return InputError("it is over {limit} megapixels", limit=limit)


def _bytes_per_pixel(image: Image.Image, file: BinaryIO) -> float:
    """Return the most memory that the decoder of such a picture takes for each pixel."""
    if isinstance(image, JpegImageFile):
        # One scan is scaled down as it is read. Several are kept whole, at two bytes a sample.
        return 1 if _has_one_scan(image, file) else 2 * _samples_per_pixel(image)
    if isinstance(image, TiffImageFile):
        return 8 if _pixels_in_block(image) <= _SMALL_TIFF_BLOCK else 16
    if image.format == "HEIF":
        as_phones_save = image.info["bit_depth"] == 8 and image.info.get("chroma") == 420
        return 7.5 if as_phones_save and not image.has_transparency_data else 21
    return {"WEBP": 16, "AVIF": 18}.get(image.format or "", 4)


def _has_one_scan(image: JpegImageFile, file: BinaryIO) -> bool:
    """Tell whether the first scan holds the whole picture. Pillow stops just after its header."""
    if image.info.get("progressive"):
        return False
    header_with_every_channel = 8 + 2 * len(image.layer)
    file.seek(-header_with_every_channel, io.SEEK_CUR)
    return file.read(2) == _START_OF_SCAN


def _samples_per_pixel(image: JpegImageFile) -> float:
    samples = [across * down for _, across, down, _ in image.layer]
    return sum(samples) / max(samples)


def _pixels_in_block(image: TiffImageFile) -> int:
    """Return the size of the tile or strip that is unpacked in one piece."""
    tags = image.tag_v2
    if TiffImagePlugin.TILEWIDTH in tags:
        return int(tags[TiffImagePlugin.TILEWIDTH]) * int(tags[TiffImagePlugin.TILELENGTH])
    width, height = tags[TiffImagePlugin.IMAGEWIDTH], tags[TiffImagePlugin.IMAGELENGTH]
    return int(width * min(height, tags.get(TiffImagePlugin.ROWSPERSTRIP, height)))
