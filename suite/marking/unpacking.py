"""Reading folders, zips and the zips in them into memory, within limits. Nothing is written."""

import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath

from suite.base import archive, textfile
from suite.base.messages import InputError, shortened
from suite.marking import cpp

# What a folder or a zip holds, by name. A zip in it is a folder too. A file that could not be read
# is its error, and one that no program needs, such as a report, is left empty.
Folder = dict[str, "Entry"]
Entry = Folder | bytes | InputError

SCRIPTS = (".py", ".jar")  # Programs that need no building.
MAX_FILES = 50_000
MAX_UNPACKED = 512 << 20
MAX_ZIP = 512 << 20
MAX_INNER_FILES = 5000
MAX_INNER_ZIP = 64 << 20  # Packed, and again unpacked.
MAX_ZIP_DEPTH = 4
MAX_FOLDER_DEPTH = 32

# The files that are read, and the limit on each one's size.
_SIZES = {
    **dict.fromkeys((*cpp.SOURCES, *cpp.HEADERS, ".py", ".sh", ".mk"), textfile.MAX_BYTES),
    **dict.fromkeys(("makefile", "cmakelists.txt"), textfile.MAX_BYTES),
    **dict.fromkeys((".zip", ".jar"), MAX_INNER_ZIP),
}
# What systems, editors and build tools leave behind.
_CLUTTER = re.compile(
    r"\..*|~\$.*|.*~|__MACOSX|Icon\r|Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN"
    r"|__pycache__|venv|CMakeFiles|cmake-build-.*|.*\.(dSYM|xcodeproj)",
    re.IGNORECASE,
)
_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800  # Flags of a zip's entry.


class _TooMuchError(Exception):
    """A limit on the whole was passed. It holds the InputError that says which."""


def suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def size_limit(name: str) -> int:
    """Return how large a file may be, or 0 if no program needs it."""
    # A course site may have put the student's name before "Makefile".
    return _SIZES.get(suffix(name)) or _SIZES.get(name.lower().rpartition("_")[2], 0)


def read(path: Path, tick: Callable[[], object]) -> Folder:
    """Read a folder or a zip, calling `tick` for each file. Raises InputError."""
    reader = _Reader(tick)
    try:
        if path.is_dir():
            return reader.folder(path)
        return reader.zip(textfile.read_bytes(str(path), MAX_ZIP), depth=1)
    except _TooMuchError as error:
        raise error.args[0] from None


def walk(folder: Folder) -> Iterator[tuple[PurePosixPath, bytes | InputError]]:
    """Yield every file below a folder, with its path."""
    for name, entry in sorted(folder.items()):
        if isinstance(entry, dict):
            yield from ((name / path, content) for path, content in walk(entry))
        else:
            yield PurePosixPath(name), entry


class _Reader:
    """Reads one folder or zip, and counts all that is in it against the limits."""

    def __init__(self, tick: Callable[[], object]) -> None:
        self._tick = tick
        self._files = 0
        self._bytes = 0

    def folder(self, path: Path, depth: int = 0) -> Folder:
        _check_depth(depth)
        folder: Folder = {}
        for child in sorted(path.iterdir()):
            if _CLUTTER.fullmatch(child.name):
                continue
            self._count(files=1)
            try:
                if child.is_dir() and depth > 0 and child.is_symlink():
                    raise InputError("a link to a folder is not followed")  # It may be a circle.
                if child.is_dir():
                    folder[child.name] = self.folder(child, depth + 1)
                elif child.is_file():
                    load = partial(textfile.read_bytes, str(child.absolute()))
                    folder[child.name] = self._file(child.name, load, depth=1)
                else:
                    raise InputError("this is not a file that can be read")
            except OSError as error:
                folder[child.name] = textfile.explain(error)
            except InputError as error:
                folder[child.name] = error
        return folder

    def zip(self, data: bytes, depth: int) -> Folder:
        if depth > MAX_ZIP_DEPTH:
            raise InputError(
                "zips are nested too deeply: the limit is {limit}", limit=MAX_ZIP_DEPTH
            )
        root: Folder = {}
        with archive.explaining_damage(), archive.opened(data) as package:
            members = [(_parts(member), member) for member in package.infolist()]
            members = [(parts, member) for parts, member in members if _is_wanted(parts)]
            if depth > 1:  # One student's zip must not use up the limits of the whole class.
                sizes = (member.file_size for parts, member in members if size_limit(parts[-1]))
                _check_totals(len(members), sum(sizes), MAX_INNER_FILES, MAX_INNER_ZIP)
            for parts, member in members:
                self._count(files=1)
                if member.filename.endswith(("/", "\\")):
                    _subfolder(root, parts)
                else:
                    load = partial(_unpacked, package, member)
                    _subfolder(root, parts[:-1])[parts[-1]] = self._file(parts[-1], load, depth)
        return root

    def _file(self, name: str, load: Callable[[int], bytes], depth: int) -> Entry:
        """Read a file if a program may need it. `load` takes the limit on its size."""
        limit = size_limit(name)
        if not limit:
            return b""
        try:
            data = load(limit)
            self._count(size=len(data))
            return self.zip(data, depth + 1) if suffix(name) == ".zip" else data
        except InputError as error:
            return error

    def _count(self, files: int = 0, size: int = 0) -> None:
        self._tick()
        self._files += files
        self._bytes += size
        try:
            _check_totals(self._files, self._bytes, MAX_FILES, MAX_UNPACKED)
        except InputError as error:
            raise _TooMuchError(error) from None


def _check_totals(files: int, size: int, max_files: int, max_size: int) -> None:
    if files > max_files:
        raise InputError("it holds too many files: the limit is {limit}", limit=max_files)
    if size > max_size:
        raise InputError("it is too large unpacked: the limit is {size} MiB", size=max_size >> 20)


def _check_depth(depth: int) -> None:
    if depth > MAX_FOLDER_DEPTH:
        raise InputError(
            "folders are nested too deeply: the limit is {limit}", limit=MAX_FOLDER_DEPTH
        )


def _parts(member: zipfile.ZipInfo) -> list[str]:
    """Return the names along a member's path."""
    name = member.filename
    if not member.flag_bits & _UTF_8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if ".." in parts:
        raise InputError('the path "{path}" leads out of the zip', path=shortened(name, 80))
    _check_depth(len(parts))
    return parts


def _is_wanted(parts: list[str]) -> bool:
    return bool(parts) and not any(map(_CLUTTER.fullmatch, parts))


def _subfolder(folder: Folder, parts: list[str]) -> Folder:
    """Return the folder at a path, which is made if it is missing."""
    for part in parts:
        entry = folder.setdefault(part, {})
        if not isinstance(entry, dict):
            raise zipfile.BadZipFile  # One name is both a file and a folder.
        folder = entry
    return folder


def _unpacked(package: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise InputError("it needs a password")
    with archive.explaining_damage():
        return archive.member(package, member.filename, limit)
