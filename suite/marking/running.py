"""Running a program on one game, and judging what it prints."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from enum import StrEnum, auto
from pathlib import Path
from threading import Event
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message, shortened
from suite.marking import guard
from suite.marking.guard import Limit

SECONDS = 2.0
OUT_OF_MEMORY = Message(
    "was stopped for using over {size} GiB of memory", size=guard.MOST_MEMORY >> 30
)

_NUMBER = re.compile(r"(?<![\w.])[-+]?[0-9]{1,18}(?!\w|\.[0-9])")


class Verdict(StrEnum):
    """How a program did on one game."""

    RIGHT = auto()
    WRONG = auto()
    WORDS = auto()  # The right number, with words around it.
    CRASH = auto()
    HANG = auto()
    FLOOD = auto()  # Too much output.


class RunResult(NamedTuple):
    """What came of running a program once."""

    verdict: Verdict
    number: int | None = None
    output: str = ""  # Its last line; after a crash, the last line of standard error.
    status: int = 0  # Negative for a signal.
    out_of_memory: bool = False  # Whether the crash was our stopping it at the memory limit.

    @property
    def ran_away(self) -> bool:
        """Whether it had to be stopped for its time or its memory, as an endless loop must."""
        return self.verdict is Verdict.HANG or self.out_of_memory


def command_for(program: str) -> list[str]:
    """Return the command that runs a handed-in file, with an interpreter if it needs one."""
    interpreters = {".py": [_python()], ".jar": ["java", "-jar"]}
    return [*interpreters.get(Path(program).suffix.lower(), ()), os.path.abspath(program)]


def _python() -> str:
    if sys.platform != "win32":
        return "python3"
    return "py" if shutil.which("py") else "python"  # Conda and the Store bring no launcher.


def run(command: Sequence[str], answer: int, seconds: float, stop: Event) -> RunResult:
    """Run a program and judge its output against `answer`. Raises InputError if it cannot start."""
    try:
        status, output, errors, exceeded = guard.run(command, seconds, stop)
    except OSError as error:
        name, cause = shortened(command[0], 200), textfile.explain(error)
        raise InputError('"{name}" could not be run: {cause}', name=name, cause=cause) from None
    if exceeded is Limit.TIME:
        return RunResult(Verdict.HANG)
    if exceeded is Limit.OUTPUT:
        return RunResult(Verdict.FLOOD)
    if exceeded is Limit.MEMORY:
        return RunResult(Verdict.CRASH, None, str(OUT_OF_MEMORY), status, out_of_memory=True)
    if status:
        return RunResult(Verdict.CRASH, None, _last_line(_text(errors)), status)
    return _judged(_text(output), answer)


def _text(printed: bytes) -> str:
    return printed.decode("utf-8-sig", "replace").strip()


def _last_line(text: str) -> str:
    return shortened(text.rpartition("\n")[2].strip(), 120)


def _judged(text: str, answer: int) -> RunResult:
    """Judge a program's output. If it holds several numbers, the last is taken as its answer."""
    numbers = _NUMBER.findall(text)
    number = int(numbers[-1]) if numbers else None
    if number != answer:
        verdict = Verdict.WRONG
    elif numbers == [text]:
        verdict = Verdict.RIGHT
    else:
        verdict = Verdict.WORDS
    return RunResult(verdict, number, _last_line(text))
