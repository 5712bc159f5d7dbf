"""Finding the program among one student's files."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from suite.base.messages import InputError, Message, shortened
from suite.marking import cpp, unpacking
from suite.marking.unpacking import SCRIPTS, Folder

Files = Mapping[PurePosixPath, bytes]

PROGRAMS = (*cpp.SOURCES, *SCRIPTS)


class Sources(NamedTuple):
    """A program's files, and the path of the one at which it starts."""

    main: PurePosixPath
    files: Files
    notes: tuple[Message, ...] = ()

    @property
    def needs_building(self) -> bool:
        return self.main.suffix.lower() in cpp.SOURCES


def select(folder: Folder, main: PurePosixPath | None = None) -> Sources:
    """Return the program in a hand-in. Raises InputError if it has none, or several.

    `main` is the path of its main file, if that is known.
    """
    contents = dict(unpacking.walk(folder))
    files = {path: data for path, data in contents.items() if isinstance(data, bytes)}
    errors = {path: error for path, error in contents.items() if isinstance(error, InputError)}
    for path, error in errors.items():
        error.file = str(path)
        if path == main or is_called_main(path):
            raise error

    starts = [main] if main else main_files(files) or _with_suffix(files, cpp.SOURCES)
    if not starts:
        raise next(iter(errors.values()), _no_program(files))
    main = _only_one(starts, files)

    notes = [Message("Skipped: {files}", files=error) for error in errors.values()]
    if others := [path for path in starts if files[path] != files[main]]:
        notes.append(
            #: Marked means graded.
            Message("Marked {main}, and not {others}.", main=listed([main]), others=listed(others))
        )
    if containers := cpp.containers(files[path] for path in _code_of(main, starts, files)):
        names = ", ".join(containers)
        notes.append(Message("It uses the standard library's containers: {names}.", names=names))
    needed = {path: data for path, data in files.items() if unpacking.size_limit(path.name)}
    return Sources(main, needed, tuple(notes))


def main_files(files: Files) -> list[PurePosixPath]:
    """Return the files at which a program could start: C++ with a `main`, or else scripts."""
    sources = [path for path in _with_suffix(files, cpp.SOURCES) if cpp.has_main(files[path])]
    return sources or _with_suffix(files, SCRIPTS)


def is_called_main(path: PurePosixPath) -> bool:
    return path.stem.lower() == "main" and path.suffix.lower() in PROGRAMS


def listed(paths: Iterable[object]) -> str:
    return shortened(", ".join(map(str, paths)), 300)


def _only_one(starts: list[PurePosixPath], files: Files) -> PurePosixPath:
    """Return the file that is called main, or the only one. Copies of one file count as one."""
    choices = [path for path in starts if is_called_main(path)] or starts
    if len({files[path] for path in choices}) > 1:
        raise InputError("there are several main files: {files}", files=listed(choices))
    return min(choices, key=lambda path: len(path.parts))


def _code_of(main: PurePosixPath, starts: list[PurePosixPath], files: Files) -> list[PurePosixPath]:
    """Return the C++ files that can be part of the program that starts at `main`."""
    code = _with_suffix(files, (*cpp.SOURCES, *cpp.HEADERS))
    return [path for path in code if path == main or path not in starts]


def _no_program(files: Files) -> InputError:
    if not files:
        return InputError("nothing was handed in")
    return InputError("there is no C++, Python or .jar program among {files}", files=listed(files))


def _with_suffix(files: Files, suffixes: tuple[str, ...]) -> list[PurePosixPath]:
    return [path for path in files if path.suffix.lower() in suffixes]
