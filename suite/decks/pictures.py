"""Making a picture upright and small, once, as its deck is added."""

import io
import warnings
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from pi_heif import register_heif_opener
from PIL import Image, ImageChops, ImageCms, ImageOps, UnidentifiedImageError

from suite.base.messages import InputError
from suite.decks.naming import picture_name
from suite.decks.pairs import LARGEST_PICTURE

MAX_MEGAPIXELS = 210
MAX_MEGABYTES = 100

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "TIFF", "BMP", "HEIF", "AVIF")
_DARK_GROUND = "#37474f"
_PALE, _LEAST_INK = 215, 0.05  # Art with less than this share darker than that is lost on paper.
_SKETCH, _ALIKE = (16, 16), 12  # Two sketches within this many levels everywhere are one picture.

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below a phone's camera; ours is above.


class Picture(NamedTuple):
    name: str  # By its contents, so identical files are one picture.
    data: bytes
    sketch: Image.Image

    def resembles(self, other: "Picture") -> bool:
        difference = ImageChops.difference(self.sketch, other.sketch)
        return max(difference.tobytes()) <= _ALIKE


def shrink(file: BinaryIO) -> Picture:
    """Raises InputError with the cause."""
    if file.seek(0, io.SEEK_END) > MAX_MEGABYTES * 1e6:
        raise InputError("it is over {limit} MB", limit=MAX_MEGABYTES)
    file.seek(0)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                raise InputError("it is over {limit} megapixels", limit=MAX_MEGAPIXELS)
            small = _visible(_small(image))
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError("it is not in a format that can be read, such as JPEG or PNG") from None
    except MemoryError:
        raise InputError("it is too large for this computer's memory") from None
    except Exception:  # Each decoder has errors of its own.
        raise InputError("it is damaged or cut short") from None
    packed = io.BytesIO()
    small.info.clear()  # A deck is handed on, and where a photo was taken must not go with it.
    small.save(packed, "PNG" if small.mode == "RGBA" else "JPEG", quality=90)
    ground = Image.new("RGBA", small.size, "white")
    flat = Image.alpha_composite(ground, small.convert("RGBA")).convert("RGB")
    sketch = flat.resize(_SKETCH, Image.Resampling.BILINEAR)
    return Picture(picture_name(packed.getvalue()), packed.getvalue(), sketch)


def is_shrunk(data: bytes) -> bool:
    """Whether `data` is a whole picture such as `shrink` makes."""
    with suppress(Exception), Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as image:
        return max(image.size) <= LARGEST_PICTURE and image.load() is not None
    return False


def _small(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Sixteen-bit grey, which `convert` would clip to white.
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    elif image.mode in ("1", "P", "PA") or "transparency" in image.info:
        image = image.convert("RGBA")
    # A JPEG is decoded straight to about this size, in a fraction of the memory.
    image.thumbnail((LARGEST_PICTURE, LARGEST_PICTURE), Image.Resampling.LANCZOS)
    image = ImageOps.exif_transpose(image)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            usual = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), usual, outputMode=mode)
                or image
            )
    return image.convert(mode)


def _visible(image: Image.Image) -> Image.Image:
    """White art on a clear ground gets a dark one."""
    if image.mode != "RGBA":
        return image
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    levels = image.convert("L").histogram(solid)
    if sum(levels) == image.width * image.height or sum(levels[:_PALE]) >= _LEAST_INK * sum(levels):
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, _DARK_GROUND), image)
