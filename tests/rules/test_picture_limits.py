"""Very large pictures, each read in a process that has a cap on its memory."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.picture_files import black_png, claiming, grey_jpeg, tiff_header

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")

FIXTURES = Path(__file__).parent.parent / "fixtures"
# Of the 600 MiB that the suite may take, this leaves 130 for the window.
CAPPED = """
import io, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (470 << 20, 470 << 20))
from PIL import Image
from suite.base.messages import InputError
from suite.decks.pictures import shrink
try:
    print(*Image.open(io.BytesIO(shrink(open(sys.argv[1], "rb")).data)).size, sep=" by ")
except InputError as error:
    print(error)
"""


def fixture(name):
    return (FIXTURES / name).read_bytes


CASES = {
    "one-bit PNG": (lambda: black_png(15_000, 14_000), "it is over 105 megapixels"),
    "largest PNG": (lambda: black_png(14_000, 7_500, 8, 6), "720 by 386"),
    "thin PNG": (lambda: black_png(100_000_000, 1), "it is over 65535 pixels wide or high"),
    "phone JPEG": (lambda: grey_jpeg(16_320, 12_240), "720 by 540"),
    "panorama JPEG": (lambda: grey_jpeg(65_000, 3_200), "720 by 35"),
    "largest progressive JPEG": (lambda: grey_jpeg(10_000, 7_000, progressive=True), "720 by 504"),
    "progressive JPEG": (
        lambda: grey_jpeg(16_320, 12_240, progressive=True),
        "it is over 70 megapixels",
    ),
    "JPEG in three scans": (
        lambda: grey_jpeg(16_320, 12_240, scan_per_channel=True),
        "it is over 70 megapixels",
    ),
    "GIF": (lambda: claiming("GIF", 15_000, 14_000), "it is over 105 megapixels"),
    "vast GIF": (lambda: claiming("GIF", 65_535, 65_535), "it is over 210 megapixels"),
    "BMP": (lambda: claiming("BMP", 15_000, 14_000), "it is over 105 megapixels"),
    "WebP": (lambda: claiming("WEBP", 6_000, 5_000), "it is over 26 megapixels"),
    "AVIF": (lambda: claiming("AVIF", 15_000, 14_000), "it is over 23 megapixels"),
    "TIFF in one strip": (lambda: tiff_header(8_000, 6_000), "it is over 26 megapixels"),
    "TIFF in tiles": (lambda: tiff_header(15_000, 14_000, 256), "it is over 52 megapixels"),
    "TIFF with a vast tile": (lambda: tiff_header(16, 16, 32_768), "it is over 26 megapixels"),
    "phone HEIC": (fixture("50-megapixels.heic"), "542 by 720"),
    "HEIC with a preview": (fixture("200-megapixels.heic"), "512 by 384"),
    "HEIC with no preview": (
        lambda: fixture("200-megapixels.heic")().replace(b"thmb", b"free"),
        "it is over 55 megapixels",
    ),
}


@pytest.mark.parametrize(("make", "answer"), CASES.values(), ids=CASES)
def test_a_large_picture_is_read_or_refused_within_the_cap(tmp_path, make, answer):
    (path := tmp_path / "picture").write_bytes(make())
    result = subprocess.run([sys.executable, "-c", CAPPED, path], capture_output=True, text=True)
    assert result.stdout.strip() == answer, result.stderr
