"""Reading text files as people really save them."""

import codecs
import os
import re
import sys

from suite.base.messages import InputError

MAX_BYTES = 1 << 20
STANDARD_INPUT = "-"

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_bytes(path: str) -> bytes:
    """The bytes of a file or of standard input, without reading past the size limit."""
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if os.path.isdir(path):  # Windows calls this a permission error.
            raise InputError("this is a folder, not a file") from None
        raise explain(error) from None
    if len(data) > MAX_BYTES:
        raise InputError("the file is too large: the limit is 1 MiB")
    return data


def explain(error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError("no such file or folder")
    if isinstance(error, PermissionError):
        return InputError("permission denied")
    return InputError("{cause}", cause=error.strerror or error)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if a byte-order mark or a zero in every other byte shows it."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:512:2], data[1:512:2]
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros) and 0 not in others:
            return encoding
    return None


def clean_text(text: str) -> str:
    """`text` with LF line ends and no byte-order marks or final Ctrl-Z; binary is refused."""
    if _CONTROLS.search(text):
        raise InputError("this is not a text file")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip("\x1a\n")
