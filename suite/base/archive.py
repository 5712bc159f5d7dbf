"""Reading the members of a zip within limits, and without writing anything to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from suite.base.messages import InputError

MAX_MEMBERS = 100_000

_ENTRY_SIGNATURE = b"PK\x01\x02"
_USUAL_METHODS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED  # Others cannot be unpacked bit by bit.
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError


@contextmanager
def explaining_damage(*more: type[Exception]) -> Iterator[None]:
    """Raise what a damaged zip raises in the block, and errors of `more` types, as InputError."""
    errors: tuple[type[Exception], ...] = (*_DAMAGE, *more)
    try:
        yield
    except InputError:
        raise
    except errors:
        raise InputError("this file is damaged") from None


def opened(data: bytes) -> zipfile.ZipFile:
    if data.count(_ENTRY_SIGNATURE) > MAX_MEMBERS:
        raise InputError("it holds too many files: the limit is {limit}", limit=MAX_MEMBERS)
    return zipfile.ZipFile(io.BytesIO(data))


def member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    """Unpack one member. Raises InputError if it is larger than `limit` bytes."""
    if archive.getinfo(name).compress_type not in _USUAL_METHODS:
        raise zipfile.BadZipFile
    with archive.open(name) as file:
        return read_within(file, limit)


def read_within(file: IO[bytes] | io.BufferedIOBase, limit: int) -> bytes:
    data = file.read(limit + 1)
    if len(data) > limit:
        raise InputError("it is too large unpacked: the limit is {size} MiB", size=limit >> 20)
    return data
