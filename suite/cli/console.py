"""Manners that both commands share on the console."""

import io
import os
import sys
from collections.abc import Callable

INTERRUPTED = 130


def complain(program: str, problem: object) -> int:
    print(f"{program}: {problem}", file=sys.stderr)
    return 1


def write_output(program: str, write: Callable[[], int]) -> int:
    """Run a command that prints, ending quietly on a closed pipe or Ctrl-C."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = write()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would report the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        return complain(program, f"cannot write the output: {error.strerror}")
    return status
