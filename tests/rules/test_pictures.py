"""Making cards from a folder of pictures."""

import io
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from suite.base.messages import InputError
from suite.decks import sources
from suite.decks.build import build
from suite.decks.reading import Choices
from tests.picture_files import directory, grey_profile

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "Holiday").mkdir()
    for name in ("red.png", "green.JPG", "blue.webp"):
        Image.new("RGB", (40, 30), name.partition(".")[0]).save(folder / name)
    return folder


def built(path):
    return build(sources.from_path(path, Choices()), rasterise=lambda drawing: b"")


def stored(folder, name):
    deck, pictures, _ = built(folder)
    (picture,) = {card.picture for card in deck.cards if card.text == name}
    return Image.open(io.BytesIO(pictures[picture]))


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "avif"])
def test_a_photo_is_turned_upright_made_small_and_keeps_no_details(photos, suffix):
    image, exif = Image.new("RGB", (1000, 500), "white"), Image.Exif()
    image.paste("black", (0, 0, 500, 500))
    exif[0x0112], exif[0x010F] = 6, "Camera"
    image.save(photos / f"side.{suffix}", exif=exif)
    upright = stored(photos, "side").convert("L")
    assert (upright.size, dict(upright.getexif())) == ((360, 720), {})
    assert upright.getpixel((180, 100)) < 30 < 220 < upright.getpixel((180, 600))


def test_a_sideways_heic_is_read_and_turned_once(photos):
    (photos / "phone.HEIC").write_bytes((FIXTURES / "sideways.heic").read_bytes())
    upright = stored(photos, "phone").convert("L")
    assert upright.size == (64, 128)
    assert upright.getpixel((32, 20)) < 30 < 220 < upright.getpixel((32, 110))


@pytest.mark.parametrize(
    ("packaged", "way_out"), [(False, "In the Card Suite folder, run: "), (True, "this edition")]
)
def test_without_the_decoder_a_heic_is_skipped_with_the_way_out(
    photos, monkeypatch, packaged, way_out
):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    if packaged:
        monkeypatch.setattr(sys, "frozen", True, raising=False)
    (photos / "phone.jpg").write_bytes((FIXTURES / "sideways.heic").read_bytes())
    deck, _, (note,) = built(photos)
    assert len(deck.pairs) == 3
    for words in ("phone.jpg was skipped", "HEIC", "Save the photo as JPEG", way_out):
        assert words in str(note)


def test_a_heic_that_is_cut_short_is_called_damaged(photos):
    (photos / "phone.heic").write_bytes((FIXTURES / "sideways.heic").read_bytes()[:100])
    assert str(*built(photos).notes) == "phone.heic was skipped: it is damaged or cut short"


def test_other_pictures_do_not_load_the_heic_decoder(photos):
    program = (
        "import sys; from suite.decks.pictures import shrink; "
        "shrink(open(sys.argv[1], 'rb')); print('pillow_heif' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, photos / "red.png"]).split() == [
        b"False"
    ]


TEXT, SHORT, BYTES = 2, 3, 7  # EXIF's types.
SIDEWAYS = (0x0112, SHORT, 1, 6)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize(
    ("exif", "size"),
    [
        (directory(SIDEWAYS, (0x011A, TEXT, 3, 0x3237)), (30, 60)),
        (directory(SIDEWAYS, (0x0128, TEXT, 2, ord("x"))), (30, 60)),
        (directory(SIDEWAYS, (0x8769, TEXT, 2, ord("x"))), (30, 60)),
        (directory((0x0112, TEXT, 2, ord("6"))), (30, 60)),
        (directory((0x0112, BYTES, 1, 6)), (30, 60)),
        (b"no EXIF data at all", (60, 30)),
    ],
    ids=["resolution", "unit", "pointer", "orientation as text", "as bytes", "garbage"],
)
def test_a_mistyped_exif_tag_does_not_cost_the_photo(photos, suffix, exif, size):
    Image.new("RGB", (60, 30), "teal").save(photos / f"side.{suffix}", exif=b"Exif\0\0" + exif)
    assert stored(photos, "side").size == size


@pytest.mark.parametrize(
    ("mode", "ground", "ink", "options"),
    [
        ("LA", (0, 0), (55, 255), {}),
        ("L", 9, 55, {"transparency": 9}),
        ("I;16", 900, 55 * 256, {"transparency": 900}),
    ],
)
def test_grey_with_transparency_keeps_it_and_follows_its_profile(
    photos, mode, ground, ink, options
):
    image = Image.new(mode, (90, 90), ground)
    image.paste(Image.new(mode, (30, 30), ink), (30, 30))
    image.save(photos / "grey.png", icc_profile=grey_profile(), **options)
    card = stored(photos, "grey")
    assert card.getpixel((45, 45)) == pytest.approx((128, 128, 128, 255), abs=1)
    assert card.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "PA", "RGB", "RGBA", "CMYK", "LAB", "F"])
def test_a_picture_in_any_mode_is_scaled_without_seams(photos, mode):
    image = Image.new("RGB", (301, 4501), "black")
    image.paste("white", (0, 0, 301, 2250))
    image.convert(mode).save(photos / "tall.tiff")
    card = stored(photos, "tall").convert("L")
    assert card.size == (48, 720)
    assert card.crop((0, 0, 48, 350)).getextrema()[0] > 240
    assert card.crop((0, 370, 48, 720)).getextrema()[1] < 15


def test_sixteen_bit_grey_keeps_its_shade(photos):
    Image.new("I;16", (30, 30), 0x4000).save(photos / "deep.png")
    assert stored(photos, "deep").getpixel((9, 9)) == (64, 64, 64)


@pytest.mark.parametrize(("ink", "ground"), [("white", 255), ("navy", 0)])
def test_only_white_art_on_a_clear_ground_gets_a_dark_one(photos, ink, ground):
    image = Image.new("RGBA", (90, 90))
    ImageDraw.Draw(image).ellipse((20, 20, 70, 70), ink)
    image.save(photos / "icon.png")
    red, *_, alpha = stored(photos, "icon").getpixel((2, 2))
    assert (red < 90, alpha) == (True, ground)


def test_pictures_that_cannot_be_used_are_skipped_with_the_true_cause(photos):
    data = bytearray((photos / "red.png").read_bytes())
    data[16:24] = struct.pack(">II", 30_000, 30_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (photos / "huge.png").write_bytes(data)
    Image.effect_noise((800, 600), 50).save(half := photos / "half.jpg")
    half.write_bytes(half.read_bytes()[:3000])
    (photos / "raw.nef").write_bytes(b"raw")
    deck, _, notes = built(photos)
    assert len(deck.pairs) == 3
    assert list(map(str, notes)) == [
        "half.jpg was skipped: it is damaged or cut short",
        "huge.png was skipped: it is over 210 megapixels",
        "raw.nef was skipped: it is not in a format that can be read, such as JPEG or PNG",
    ]


def test_one_picture_at_two_sizes_is_flagged_and_a_near_neighbour_is_not(photos):
    for name, spot in (("a.png", 100), ("c.png", 180)):
        image = Image.linear_gradient("L").resize((400, 300)).convert("RGB")
        ImageDraw.Draw(image).ellipse((spot, 100, spot + 60, 160), "red")
        image.save(photos / name)
    Image.open(photos / "a.png").resize((160, 120)).save(photos / "b.jpg", quality=60)
    assert list(map(str, built(photos).notes)) == ["b.jpg looks the same as a.png"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names in Unicode")
def test_file_names_show_as_they_were_written(photos):
    names = ["кошка".encode("cp1251"), "Ka\u0308se".encode(), "می\u200cروم".encode()]
    for path, name in zip(sorted(photos.iterdir()), names, strict=True):
        path.rename(photos / (os.fsdecode(name) + path.suffix))
    assert {card.text for card in built(photos).deck.cards} == {"кошка", "Käse", "می\u200cروم"}


def test_too_many_pictures_are_refused(photos):
    for number in range(200):
        (photos / f"{number}.jpg").touch()
    with pytest.raises(InputError, match="the limit is 200"):
        built(photos)
