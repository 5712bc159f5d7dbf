"""Turning a picture file into a card's picture: upright, small and in sRGB."""

import io
import logging
import warnings
from math import ceil
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image, ImageChops, ImageCms, UnidentifiedImageError

from suite.base.messages import InputError
from suite.decks import heic, picture_limits
from suite.decks.naming import picture_name
from suite.decks.pairs import LARGEST_PICTURE

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "TIFF", "BMP", "AVIF")
_ROUGH_SIZE = 2 * LARGEST_PICTURE  # Quick scaling stops here, and careful scaling does the rest.
_BAND_ROWS = 64
_UPRIGHT = {  # By EXIF orientation.
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DARK_GROUND = "#37474f"
_PALE = 215  # Grey levels from here up hardly show on a white card.
_LEAST_INK = 0.05  # The share of a drawing that must be darker than _PALE for it to show.
_THUMBNAIL_SIZE = (128, 128)
# Two pictures look the same if their thumbnails differ by no more levels than this: in any pixel,
# which tells small print apart, and in any block of pixels, which tells shades apart.
_ALIKE_IN_DETAIL = 70
_ALIKE_IN_SHADE = 12
_BLOCK = 8

log = logging.getLogger(__name__)


class Picture(NamedTuple):
    """A card's picture file, with thumbnails by which look-alikes are found."""

    name: str  # By its contents, so identical files are one picture.
    data: bytes
    thumbnail: Image.Image
    blocks: Image.Image  # The thumbnail with a pixel for each block.

    def resembles(self, other: "Picture") -> bool:
        return (
            _difference(self.blocks, other.blocks) <= _ALIKE_IN_SHADE
            and _difference(self.thumbnail, other.thumbnail) <= _ALIKE_IN_DETAIL
        )


def _difference(image: Image.Image, other: Image.Image) -> int:
    """Return the most levels by which two images differ, in any colour of any pixel."""
    return max(ImageChops.difference(image, other).tobytes())


def stored(name: str, data: bytes) -> Picture | None:
    """Read a picture that `shrink` made, or return None if it is damaged."""
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as image:
            image.draft(None, (max(1, image.width // 2), max(1, image.height // 2)))  # Quicker.
            return _with_thumbnails(name, data, image)
    except Exception as error:  # Each decoder has errors of its own.
        log.info("The picture %s cannot be compared with others: %r", name, error)
        return None


def shrink(file: BinaryIO) -> Picture:
    """Make a card's picture from a picture file. Raises InputError with the cause."""
    picture_limits.check_file(file)
    try:
        with warnings.catch_warnings(action="ignore"), _open(file) as image:
            small = _with_dark_ground_if_pale(_small(image))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise picture_limits.too_many_pixels() from None
    except UnidentifiedImageError:
        raise InputError("it is not in a format that can be read, such as JPEG or PNG") from None
    except MemoryError:
        raise InputError("it is too large for this computer's memory") from None
    except Exception as error:  # Each decoder has errors of its own.
        log.info("A picture cannot be decoded: %r", error)
        raise InputError("it is damaged or cut short") from None
    data = _encoded(small)
    return _with_thumbnails(picture_name(data), data, small)


def _encoded(image: Image.Image) -> bytes:
    """Encode a picture without its metadata: a shared deck must not tell where it was taken."""
    image.info.clear()
    file = io.BytesIO()
    image.save(file, "PNG" if image.mode == "RGBA" else "JPEG", quality=90)
    return file.getvalue()


def _with_thumbnails(name: str, data: bytes, image: Image.Image) -> Picture:
    small = image.resize(_THUMBNAIL_SIZE, Image.Resampling.BILINEAR).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    return Picture(name, data, on_white, on_white.reduce(_BLOCK))


def is_shrunk(data: bytes) -> bool:
    """Tell whether `data` is a whole picture such as `shrink` makes."""
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as image:
            return max(image.size) <= LARGEST_PICTURE and image.load() is not None
    except Exception as error:  # Each decoder has errors of its own.
        log.info("A card's picture cannot be decoded: %r", error)
        return False


def _open(file: BinaryIO) -> Image.Image:
    """Read a picture's header, and refuse the picture if it is past a limit."""
    is_heic = heic.is_heic(file)
    image = heic.open_photo(file) if is_heic else Image.open(file, formats=_FORMATS)
    if error := picture_limits.exceeded_limit(image, file):
        uses_preview = is_heic and heic.switch_to_preview(image)
        if not uses_preview:
            raise error
        log.info("A HEIC photo's own preview is used, because %s", error)
    return image


def _small(image: Image.Image) -> Image.Image:
    """Return the picture at a card's size, upright, in sRGB."""
    small = _roughly_scaled(image)
    small.thumbnail((LARGEST_PICTURE, LARGEST_PICTURE), Image.Resampling.LANCZOS)
    if (turn := _UPRIGHT.get(_orientation(image))) is not None:
        small = small.transpose(turn)
    return _in_srgb(small, image.info.get("icc_profile"))


def _roughly_scaled(image: Image.Image) -> Image.Image:
    """Scale a picture down a band at a time, so that there is never a second copy at full size."""
    factor = max(1, max(image.size) // _ROUGH_SIZE)
    # A JPEG is decoded straight to about this size, in a fraction of the memory.
    image.draft(None, (max(1, image.width // factor), max(1, image.height // factor)))
    image.load()

    factor = max(1, max(image.size) // _ROUGH_SIZE)
    mode = _scalable_mode(image)
    scaled = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    rows = factor * ceil(_BAND_ROWS / factor)
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        scaled.paste(_converted(band, mode).reduce(factor), (0, top // factor))
    return scaled


def _scalable_mode(image: Image.Image) -> str:
    """Choose an eight-bit mode with no palette, in which the picture's profile still applies."""
    if image.mode in ("CMYK", "LAB"):
        return image.mode
    colours = "L" if Image.getmodebase(image.mode) == "L" else "RGB"
    return f"{colours}A" if image.has_transparency_data else colours


def _converted(image: Image.Image, mode: str) -> Image.Image:
    if not image.mode.startswith("I"):
        return image.convert(mode)
    # Sixteen-bit grey, which `convert` would clip to white.
    levels = image.convert("I")
    grey = levels.point(lambda level: level / 256).convert("L")
    if mode == "LA":
        alpha_by_level = [255] * 2**16
        alpha_by_level[image.info["transparency"]] = 0
        grey.putalpha(levels.point(alpha_by_level, "L"))
    return grey


def _orientation(image: Image.Image) -> int:
    """Read the one EXIF tag that matters here.

    Pillow's `exif_transpose` also writes every other tag back, and fails on a mistyped one.
    """
    try:
        value = image.getexif().get(ExifTags.Base.Orientation, 1)
        return value[0] if isinstance(value, bytes | tuple) else int(value)
    except Exception as error:  # Damaged EXIF data raises errors of many kinds.
        log.info("A picture is left as it lies, because its EXIF data is damaged: %r", error)
        return 1


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert to RGB or RGBA. Transparency is set aside, as a grey profile would lose it."""
    has_alpha = image.mode in ("LA", "RGBA")
    colours = image.convert(image.mode.removesuffix("A")) if has_alpha else image
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            colours = converted or colours
        except ImageCms.PyCMSError as error:
            log.info("A picture's colour profile is passed over: %s", error)
    colours = colours.convert("RGB")
    if has_alpha:
        colours.putalpha(image.getchannel("A"))
    return colours


def _with_dark_ground_if_pale(image: Image.Image) -> Image.Image:
    """Put a dark ground behind pale art with a transparent one, which would not show on a card."""
    if image.mode != "RGBA":
        return image
    opaque_mask = image.getchannel("A").point(lambda alpha: 255 if alpha > 127 else 0)
    pixels_by_level = image.convert("L").histogram(opaque_mask)
    opaque_pixels = sum(pixels_by_level)
    is_all_opaque = opaque_pixels == image.width * image.height
    has_enough_ink = sum(pixels_by_level[:_PALE]) >= _LEAST_INK * opaque_pixels
    if is_all_opaque or has_enough_ink:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, _DARK_GROUND), image)
