"""The process that runs commands for `guard`, holds them to the limits and clears up after them."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import chdir, suppress
from typing import IO

from suite.marking.descendants import Descendants, memory
from suite.marking.guard import MOST_OUTPUT, Limit, Outcome, Request

_WATCH_SECONDS = 0.05


def serve() -> None:
    """Answer the requests on standard input, until either pipe is closed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    descendants = Descendants()
    # A thread waits for each command, because a wait with a timeout polls, and so answers late.
    with ThreadPoolExecutor(1) as waiter, suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            request = pickle.load(sys.stdin.buffer)
            try:
                _reply(_run(request, descendants, waiter))
            except OSError as error:
                _reply(error)
    os._exit(0)  # A usual exit would complain of the closed pipe.


def _reply(reply: Outcome | OSError | None) -> None:
    pickle.dump(reply, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _run(request: Request, descendants: Descendants, waiter: ThreadPoolExecutor) -> Outcome:
    # Output goes to files: reading a pipe would never end if a child of the command kept it open.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        with chdir(request.folder):  # With `cwd`, Windows would not look there for the program.
            process = subprocess.Popen(
                request.command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                env=request.environment,
                start_new_session=True,
            )
        try:
            status = waiter.submit(process.wait)
            exceeded = _watch(status, request, (output, errors), descendants)
        finally:
            descendants.kill(process)
        return Outcome(status.result(), _start_of(output), _start_of(errors), exceeded)


def _watch(
    status: Future[int], request: Request, files: Sequence[IO[bytes]], descendants: Descendants
) -> Limit | None:
    """Wait until the command ends or exceeds a limit. Returns that limit, or None."""
    deadline = time.monotonic() + request.seconds
    while True:
        has_ended = wait([status], _WATCH_SECONDS).done
        if sum(os.fstat(file.fileno()).st_size for file in files) > MOST_OUTPUT:
            return Limit.OUTPUT
        if has_ended:
            return None
        if time.monotonic() > deadline:
            return Limit.TIME
        # Measured, because a limit on address space stops Java and sanitizers from starting.
        if memory(descendants.running()) > request.most_memory:
            return Limit.MEMORY
        _reply(None)  # This raises if the suite has cancelled, or is gone.


def _start_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(MOST_OUTPUT)


if __name__ == "__main__":
    serve()
