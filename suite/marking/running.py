"""Running a program once, within limits of time and output. It is no sandbox."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from threading import Event
from typing import IO, NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, shortened

SECONDS = 2.0
MOST_OUTPUT = 1 << 20

_POLL_SECONDS = 0.02
_NUMBER = re.compile(r"(?<![\w.])[-+]?[0-9]{1,18}(?!\w|\.[0-9])")
_RUNNERS = {".py": ["py" if sys.platform == "win32" else "python3"], ".jar": ["java", "-jar"]}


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


def command_for(program: str) -> list[str]:
    """Return the command that runs a handed-in file, with an interpreter if it needs one."""
    return [*_RUNNERS.get(Path(program).suffix.lower(), ()), os.path.abspath(program)]


def run(command: Sequence[str], answer: int, seconds: float, stop: Event) -> RunResult:
    """Run a program and judge its output against `answer`. Raises InputError if it cannot start."""
    # Output goes to files: reading a pipe would never end if a child of the program kept it open.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = _start(command, output, errors)
        try:
            cut_off = _watch(process, (output, errors), time.monotonic() + seconds, stop)
        finally:
            _kill(process)
        if cut_off:
            return RunResult(cut_off)
        if process.returncode:
            return RunResult(Verdict.CRASH, None, _last_line(_text(errors)), process.returncode)
        return _judged(_text(output), answer)


def _start(command: Sequence[str], output: IO[bytes], errors: IO[bytes]) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        name, cause = shortened(command[0], 200), textfile.explain(error)
        raise InputError('"{name}" could not be run: {cause}', name=name, cause=cause) from None


def _watch(
    process: subprocess.Popen[bytes], files: Sequence[IO[bytes]], deadline: float, stop: Event
) -> Verdict | None:
    """Wait for the program to end. Returns FLOOD or HANG if it must be cut off, or else None."""
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        if sum(os.fstat(file.fileno()).st_size for file in files) > MOST_OUTPUT:
            return Verdict.FLOOD
        if process.returncode is not None:
            return None
        if stop.is_set() or time.monotonic() > deadline:
            return Verdict.HANG


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Kill the program and any processes that it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        words = ["taskkill", "/T", "/F", "/PID", str(process.pid)]
        subprocess.run(words, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    process.kill()
    process.wait()


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MOST_OUTPUT).decode("utf-8-sig", "replace").strip()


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
