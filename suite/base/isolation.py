"""Running a function in a child process, with limits on its memory and time.

This is for a native library that bad input can make allocate gigabytes or abort the process.
"""

import ctypes
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from suite.base.messages import InputError

MAX_MEMORY = 350 << 20
MAX_SECONDS = 15
CHILD_FLAG = "--isolated-child"  # Makes the packaged program call `serve`.

_WATCH_SECONDS = 0.005

T = TypeVar("T")


class LimitError(Exception):
    """The child process ran out of memory or time, or crashed."""


def run_isolated(work: Callable[[], T]) -> T:
    """Call `work` in a child process, and return its result or raise its InputError.

    `work` and its result must be picklable. Raises LimitError if the child gives no answer.
    """
    arguments = [CHILD_FLAG] if hasattr(sys, "frozen") else ["-m", __name__]
    try:
        child = subprocess.run(
            [sys.executable, *arguments],
            input=pickle.dumps(work),
            capture_output=True,
            check=True,
            timeout=MAX_SECONDS,
            cwd=Path(__file__).parents[2],  # The child imports this same copy of `suite`.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.SubprocessError as error:
        raise LimitError from error
    outcome = pickle.loads(child.stdout)
    if isinstance(outcome, InputError):
        raise outcome
    return cast(T, outcome)


def serve() -> None:
    """Be the child process: read the work from standard input, and write its outcome."""
    _limit_memory()
    work = pickle.load(sys.stdin.buffer)
    try:
        outcome = work()
    except InputError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


def _limit_memory() -> None:
    """Have Linux refuse memory past the limit. On other systems, a thread watches its use."""
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 - Windows has no such module.

        inherited, _ = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited == resource.RLIM_INFINITY or inherited > MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # An abort is expected here.
    else:
        threading.Thread(target=_exit_past_memory_limit, daemon=True).start()


def _exit_past_memory_limit() -> None:
    while _peak_memory() < MAX_MEMORY:
        time.sleep(_WATCH_SECONDS)
    os._exit(1)


class _ProcessMemoryCounters(ctypes.Structure):
    """Windows' PROCESS_MEMORY_COUNTERS."""

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("page_faults", ctypes.c_uint32),
        ("peak_working_set", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


def _peak_memory() -> int:
    """Return the most bytes that this process has held, on Windows or macOS."""
    if sys.platform == "win32":
        counters = _ProcessMemoryCounters()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(
            this_process, ctypes.byref(counters), ctypes.sizeof(counters)
        )
        return int(counters.peak_working_set)
    import resource  # noqa: PLC0415 - Windows has no such module.

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    serve()
