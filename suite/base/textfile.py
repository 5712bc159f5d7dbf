"""Reading text files as people really save them."""

import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from suite.base.messages import InputError

MAX_BYTES = 1 << 20
STANDARD_INPUT = "-"

# The encodings that editors and spreadsheets write. Without this list, chardet often takes a short
# text for a rare code page.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "gb18030", "cp949", "cp950"),
)
# A final Ctrl-Z and a terminal's colour codes do not make a file binary.
_HARMLESS = bytes.maketrans(b"\x1a\x1b", b"  ")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_bytes(path: str, limit: int = MAX_BYTES) -> bytes:
    """Read a file or standard input. Raises InputError as soon as it passes `limit` bytes."""
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        if os.path.isdir(path):  # Windows calls this a permission error.
            raise InputError("this is a folder, not a file") from None
        raise explain(error) from None
    if len(data) > limit:
        raise InputError("the file is too large: the limit is {size} MiB", size=limit >> 20)
    return data


def explain(error: OSError) -> InputError:
    """Turn the system's error into one for the user."""
    if isinstance(error, FileNotFoundError):
        return InputError("no such file or folder")
    if isinstance(error, PermissionError):
        return InputError("permission denied")
    return InputError("{cause}", cause=error.strerror or error)


@contextmanager
def naming(path: object) -> Iterator[None]:
    """Raise any InputError or OSError from the block as an InputError that names `path`."""
    try:
        yield
    except (InputError, OSError) as error:
        refusal = error if isinstance(error, InputError) else explain(error)
        refusal.file = str(path)
        raise refusal from None


def encoding_of(data: bytes) -> str:
    """Guess the encoding, code pages included. Raises InputError if `data` is not text."""
    import chardet  # noqa: PLC0415 - a heavy library, and a game of Memory has no use for it.

    encoding = chardet.detect(
        data.translate(_HARMLESS),
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise InputError("this is not a text file")
    return encoding


def decode(data: bytes, encoding: str | None = None) -> str:
    """Decode text in `encoding`, or in the likeliest one, and tidy its line ends."""
    return _tidied(data.decode(encoding or encoding_of(data), "replace"))


def decode_unicode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, and tidy the line ends. This is far quicker than `decode`.

    Bytes that are not valid UTF-8 become lone surrogates. Raises InputError if `data` is not text.
    """
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
    if _BINARY.search(text):
        raise InputError("this is not a text file")
    return _tidied(text)


def _tidied(text: str) -> str:
    """Make every line end LF, and remove byte-order marks and a final Ctrl-Z."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\n")
