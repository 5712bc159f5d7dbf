"""Running a command within limits, so that nothing of it is left running. It is no sandbox.

A supervisor process starts the command. All of a supervisor's descendants are the command's, so it
can end them without touching the suite's other children, and it does so even if the suite is
killed. A supervisor takes a while to start, so each is used for one command after another.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from threading import Event
from typing import IO, NamedTuple, cast

MOST_OUTPUT = 1 << 20
MOST_MEMORY = 1 << 30
SUPERVISOR_FLAG = "--supervisor"  # Makes a packaged program call `supervisor.serve`.


class Limit(Enum):
    """What a command can be stopped for."""

    TIME = auto()
    OUTPUT = auto()
    MEMORY = auto()


class Request(NamedTuple):
    """A command for a supervisor to run."""

    command: list[str]
    seconds: float
    most_memory: int
    folder: str
    environment: dict[str, str]


class Outcome(NamedTuple):
    """How a command ended, and what it printed."""

    status: int  # Negative for a signal.
    output: bytes = b""
    errors: bytes = b""
    exceeded: Limit | None = None


class _Supervisor:
    """A supervisor process, and the pipes to it."""

    def __init__(self) -> None:
        is_packaged = hasattr(sys, "frozen")
        arguments = [SUPERVISOR_FLAG] if is_packaged else ["-m", "suite.marking.supervisor"]
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],  # It imports this same copy of `suite`.
            start_new_session=True,  # It must outlast a signal to our whole group.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def ask(self, request: Request, stop: Event) -> Outcome | OSError | None:
        """Return the reply to a request, or None if `stop` is set first."""
        reply = None
        try:
            pickle.dump(request, self._requests)
            self._requests.flush()
            while reply is None and not stop.is_set():
                reply = pickle.load(self._replies)  # None, many times a second, while it runs.
        except (EOFError, OSError) as error:
            raise OSError(0, "the process that supervised it was ended") from error
        return reply

    def close(self) -> None:
        """Close the pipes, at which it ends its command and itself, and wait for that."""
        with suppress(OSError):  # A request is left unsent if it has ended already.
            self._requests.close()
        self._replies.close()
        self._process.wait()


_idle: deque[_Supervisor] = deque()


def run(command: Sequence[str], seconds: float, stop: Event, folder: Path | None = None) -> Outcome:
    """Run a command in `folder`, or in the working folder. Raises OSError if it cannot start.

    Setting `stop` ends its time at once.
    """
    request = Request(
        list(command), seconds, MOST_MEMORY, os.path.abspath(folder or "."), _environment()
    )
    try:
        supervisor = _idle.pop()
    except IndexError:
        supervisor = _Supervisor()
    reply = None
    try:
        reply = supervisor.ask(request, stop)
    finally:
        if reply is None:
            supervisor.close()
        else:
            _idle.append(supervisor)
    if isinstance(reply, OSError):
        raise reply
    return reply or Outcome(status=1, exceeded=Limit.TIME)


@atexit.register
def close_idle() -> None:
    """End the supervisors that are waiting for another command."""
    with suppress(IndexError):
        while True:
            _idle.pop().close()


def _environment() -> dict[str, str]:
    """Return our environment, without the folders that a package adds to PATH for its DLLs."""
    environment = dict(os.environ)
    package = getattr(sys, "_MEIPASS", None)
    if package and "PATH" in environment:
        folders = environment["PATH"].split(os.pathsep)
        others = (folder for folder in folders if not Path(folder).is_relative_to(package))
        environment["PATH"] = os.pathsep.join(others)
    return environment
