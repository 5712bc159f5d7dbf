"""Reading text files as people really save them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from suite.base.messages import InputError

MAX_BYTES = 1 << 20
STANDARD_INPUT = "-"

# What editors and spreadsheets write. Left open, a short text is often taken for a rare code page.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "gb18030", "cp949", "cp950"),
)
# A final Ctrl-Z and a terminal's colour codes do not make a file binary.
_HARMLESS = bytes.maketrans(b"\x1a\x1b", b"  ")


def read_bytes(path: str, limit: int = MAX_BYTES) -> bytes:
    """The bytes of a file or of standard input, without reading past the size limit."""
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
    if isinstance(error, FileNotFoundError):
        return InputError("no such file or folder")
    if isinstance(error, PermissionError):
        return InputError("permission denied")
    return InputError("{cause}", cause=error.strerror or error)


@contextmanager
def naming(path: object) -> Iterator[None]:
    """Whatever goes wrong inside becomes an InputError that names `path`."""
    try:
        yield
    except (InputError, OSError) as error:
        refusal = error if isinstance(error, InputError) else explain(error)
        refusal.file = str(path)
        raise refusal from None


def encoding_of(data: bytes) -> str:
    """The likeliest encoding, by its name in Python. InputError if `data` is not text."""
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
    """The text, with LF line ends and without byte-order marks or a final Ctrl-Z."""
    text = data.decode(encoding or encoding_of(data), "replace")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\n")
