"""Turning a hand-in's sources into a command that runs it."""

import glob
import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message, shortened
from suite.base.names import portable
from suite.marking import cpp, guard
from suite.marking.guard import Limit
from suite.marking.running import command_for
from suite.marking.sources import Sources
from suite.marking.unpacking import suffix

PROGRAM = "cardgame"
HOMEWORK = ("g++", "-std=c++0x", "-Wall", "-Wextra", "-Werror", "main.cpp", "-o", PROGRAM)
SECONDS = 30
FIRST_LINES = 12

_ERROR = re.compile(r"\berror\b|undefined reference")


class BuildFailure(NamedTuple):
    """Why a hand-in did not compile."""

    cause: Message
    output: str  # The compiler's first lines.

    @property
    def first_error(self) -> str:
        """The first of those lines that reports an error, or else the very first."""
        lines = self.output.split("\n")
        return next((line for line in lines if _ERROR.search(line)), lines[0]).strip()


def split(command: str) -> list[str]:
    """Split a typed command into words, minding its quotes. Raises InputError."""
    if sys.platform == "win32":
        command = command.replace("\\", "\\\\")  # There it parts folders, and escapes nothing.
    try:
        words = shlex.split(command)
    except ValueError:
        raise InputError("the build command has an unclosed quotation") from None
    if not words:
        raise InputError("the build command is empty")
    return words


def compiler(command: Sequence[str]) -> str:
    """Return the full path of a build command's program. Raises InputError if it is missing."""
    path = shutil.which(command[0])
    if path is None:
        raise InputError(
            'the compiler "{name}" was not found: install it, or give another build command',
            name=shortened(command[0], 200),
        )
    return os.path.abspath(path)


def build(
    sources: Sources, command: Sequence[str], folder: Path, stop: Event
) -> list[str] | BuildFailure:
    """Write the sources into `folder`, build them, and return the command that runs the program.

    Raises InputError if they cannot be written, or the compiler cannot be started.
    """
    with textfile.naming(sources.main):
        main = _write(sources, folder)
        if not sources.needs_building:
            return command_for(str(main))
        _rename_for(command, main)
    with textfile.naming(command[0]):
        words = [compiler(command), *_expanded(command[1:], main.parent)]
        outcome = guard.run(words, SECONDS, stop, main.parent)

    program = main.parent / _output_name(command)
    built = next(filter(os.path.isfile, (f"{program}.exe", str(program))), None)
    if built and not outcome.status and not outcome.exceeded:
        return [built]
    lines = (outcome.errors or outcome.output).decode(errors="replace").splitlines()
    output = "\n".join(shortened(line.expandtabs(), 200) for line in lines[:FIRST_LINES])
    return BuildFailure(_cause(outcome, command), output)


def _write(sources: Sources, folder: Path) -> Path:
    """Write a program's files, and return the path of the main one."""
    for path, data in sources.files.items():
        is_code = suffix(path.name) in (*cpp.SOURCES, *cpp.HEADERS)
        target = _inside(folder, path.parts)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(cpp.tidied(data) if is_code else data)
    return _inside(folder, sources.main.parts)


def _inside(folder: Path, parts: Sequence[str]) -> Path:
    """Return a path below `folder`, whatever the parts are."""
    return folder.joinpath(*(portable(part).rstrip(". ") or "_" for part in parts))


def _rename_for(command: Sequence[str], main: Path) -> None:
    """Give the main file the name that the command expects, as when hw1.cpp is to be main.cpp."""
    named = [word for word in command[1:] if suffix(word) in cpp.SOURCES and word == portable(word)]
    missing = [name for name in named if not main.with_name(name).exists()]
    if main.name not in named and len(missing) == 1:
        main.rename(main.with_name(missing[0]))


def _output_name(command: Sequence[str]) -> str:
    return command[command.index("-o") + 1] if "-o" in command[:-1] else PROGRAM


def _expanded(words: Sequence[str], folder: Path) -> list[str]:
    """Expand words such as `*.cpp`, since no shell will."""
    expanded = []
    for word in words:
        names = sorted(glob.glob(word, root_dir=folder)) if word.startswith("*") else []
        expanded += [f"./{name}" for name in names] or [word]  # "./" keeps -x.cpp a file.
    return expanded


def _cause(outcome: guard.Outcome, command: Sequence[str]) -> Message:
    if outcome.exceeded is Limit.TIME:
        return Message("The build took over {seconds} seconds.", seconds=SECONDS)
    if outcome.exceeded is Limit.MEMORY:
        return Message("The build took too much memory.")
    if outcome.status or outcome.exceeded:
        return Message("This command failed: {command}", command=shlex.join(command))
    return Message('The build made no program called "{name}".', name=_output_name(command))
