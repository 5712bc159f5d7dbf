"""Picture files that Pillow cannot write, or not quickly."""

import io
import struct
import zlib

from PIL import Image

_CHANNELS = {0: 1, 2: 3, 6: 4}  # By PNG's colour type.


def black_png(width, height, depth=1, colour_type=0):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    row = bytes(1 + (width * depth * _CHANNELS[colour_type] + 7) // 8)
    packer = zlib.compressobj(1)
    rows = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


def grey_jpeg(width, height, *, progressive=False, scan_per_channel=False):
    """Three channels of mid-grey, in which each block is two zero bits."""

    def segment(marker, data):
        return bytes([0xFF, marker]) + struct.pack(">H", len(data) + 2) + data

    def scan(*channels):
        header = [len(channels), *(byte for each in channels for byte in (each, 0))]
        blocks = -(-width // 8) * -(-height // 8) * len(channels)
        return segment(0xDA, bytes([*header, 0, 0 if progressive else 63, 0])) + bytes(
            blocks // 4 + 1
        )

    frame = struct.pack(">BHHB", 8, height, width, 3) + bytes([1, 17, 0, 2, 17, 0, 3, 17, 0])
    one_code = bytes([1]) + bytes(16)
    return b"".join(
        [
            b"\xff\xd8",
            segment(0xDB, bytes([0] + [1] * 64)),
            segment(0xC2 if progressive else 0xC0, frame),
            segment(0xC4, b"\x00" + one_code + b"\x10" + one_code),
            scan(1) + scan(2) + scan(3) if scan_per_channel else scan(1, 2, 3),
            b"\xff\xd9",
        ]
    )


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def claiming(kind, width, height):
    """A small picture whose header gives another size."""
    data = bytearray(saved(Image.new("RGB", (16, 16)), kind, lossless=True))
    if kind == "GIF":
        data[6:10] = struct.pack("<HH", width, height)
    elif kind == "BMP":
        data[18:26] = struct.pack("<II", width, height)
    elif kind == "WEBP":
        data[21:25] = struct.pack("<I", (width - 1) | (height - 1) << 14)
    elif kind == "AVIF":
        struct.pack_into(">II", data, data.index(b"ispe") + 8, width, height)
    return bytes(data)


def directory(*entries):
    """A TIFF or EXIF header with (tag, type, count, value) entries."""
    packed = b"".join(struct.pack("<HHII", *entry) for entry in sorted(entries))
    return b"II*\0" + struct.pack("<IH", 8, len(entries)) + packed + bytes(4)


def tiff_header(width, height, tile=None):
    layout = {322: tile, 323: tile, 324: 8, 325: 1} if tile else {273: 8, 279: 1}
    tags = {256: width, 257: height, 258: 8, 259: 8, 262: 1} | layout
    return directory(*((tag, 4, 1, value) for tag, value in tags.items()))


def grey_profile():
    """An ICC profile for grey in linear light."""
    curve = b"curv" + bytes(8)
    white = struct.pack(">3I", 0xF6D6, 0x10000, 0xD32D)
    table = struct.pack(">I4sII4sII", 2, b"kTRC", 156, 12, b"wtpt", 168, 20)
    header = struct.pack(">I4xI12s12x4s28x", 188, 0x02100000, b"mntrGRAYXYZ ", b"acsp") + white
    return header.ljust(128, b"\0") + table + curve + b"XYZ " + bytes(4) + white
