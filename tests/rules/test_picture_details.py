"""Each way up that a camera records, exact transparency, and the limit for each kind of JPEG."""

import io

import pytest
from PIL import Image, ImageOps

from suite.decks import picture_limits
from suite.decks.pictures import shrink


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    file.seek(0)
    return file


def shrunk(file):
    return Image.open(io.BytesIO(shrink(file).data))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_upright(orientation):
    image, exif = Image.new("L", (64, 32), "white"), Image.Exif()
    image.paste("black", (0, 0, 32, 16))
    exif[0x0112] = orientation

    def dark_quarters(picture):
        quarters = picture.convert("L").resize((2, 2), Image.Resampling.BOX)
        return picture.size, [level < 128 for level in quarters.tobytes()]

    upright = ImageOps.exif_transpose(Image.open(saved(image, "PNG", exif=exif)))
    assert dark_quarters(shrunk(saved(image, "PNG", exif=exif))) == dark_quarters(upright)


def test_sixteen_bit_grey_is_clear_at_one_level_and_wholly_opaque_elsewhere():
    image = Image.new("I;16", (40, 40), 9000)
    image.paste(Image.new("I;16", (20, 40), 9001))
    alpha = shrunk(saved(image, "PNG", transparency=9001)).convert("RGBA").getchannel("A")
    assert (alpha.getpixel((5, 20)), alpha.getpixel((35, 20))) == (0, 255)


@pytest.mark.parametrize(
    ("options", "megapixels"),
    [
        ({}, 210),
        ({"progressive": True, "subsampling": "4:2:0"}, 140),
        ({"progressive": True, "subsampling": "4:2:2"}, 105),
        ({"progressive": True, "subsampling": "4:4:4"}, 70),
    ],
)
def test_the_limit_of_a_jpeg_follows_the_memory_that_it_takes(options, megapixels, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", None)
    small = saved(Image.new("RGB", (23, 17)), "JPEG", **options).getvalue()

    def refusal(height):
        size = height.to_bytes(2) + (20_000).to_bytes(2)
        file = io.BytesIO(small.replace(bytes([0, 17, 0, 23]), size, 1))
        return picture_limits.exceeded_limit(Image.open(file), file)

    assert refusal(megapixels * 50) is None
    assert str(refusal(megapixels * 50 + 1)) == f"it is over {megapixels} megapixels"
