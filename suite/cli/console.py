"""Console output and arguments, for both commands."""

import errno
import glob
import io
import os
import sys
from collections.abc import Callable

INTERRUPTED = 130  # The exit status that shells use for Ctrl-C.


def complain(program: str, problem: object) -> int:
    """Print a problem on standard error, and return the exit status for it."""
    if sys.stderr:
        print(f"{program}: {problem}", file=sys.stderr)
    return 1


def write_output(program: str, write: Callable[[], int], to_file: bool = False) -> int:
    """Run a command that prints, ending quietly on a closed pipe or Ctrl-C."""
    if sys.stdout is None and not to_file:
        return complain(program, "cannot write the output: standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = write()
        if not to_file:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not to_file:  # Python flushes once more as it exits, and would report the same failure.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a closed pipe an invalid argument.
        closed = sys.platform == "win32" and error.errno == errno.EINVAL and not to_file
        if closed or isinstance(error, BrokenPipeError):
            return 0
        return complain(program, f"cannot write {error.filename or 'the output'}: {error.strerror}")
    return status


def expanded(paths: list[str]) -> list[str]:
    """Expand `*.game` on Windows, whose shells do not. A pattern that finds nothing is kept."""
    if sys.platform != "win32":
        return paths
    found = []
    for path in paths:
        pattern = path.replace("[", "[[]")  # On Windows, only * and ? are wild.
        found += sorted(glob.glob(pattern)) or [path]
    return found
