"""Keeping track of every process that a supervisor's commands start, on each system."""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil

_PR_SET_CHILD_SUBREAPER = 36

if sys.platform == "win32":
    import win32api
    import win32job

    class Descendants:
        """This process's descendants, in a job object that they cannot leave."""

        def __init__(self) -> None:
            win32api.SetDllDirectory(None)  # Children would inherit a package's own folder.
            self._job = win32job.CreateJobObject(None, "")
            kind = win32job.JobObjectExtendedLimitInformation
            limits = win32job.QueryInformationJobObject(self._job, kind)
            limits["BasicLimitInformation"]["LimitFlags"] = (
                win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            )
            win32job.SetInformationJobObject(self._job, kind, limits)
            win32job.AssignProcessToJobObject(self._job, win32api.GetCurrentProcess())

        def kill(self, command: subprocess.Popen[bytes]) -> None:
            """Kill a command and all that it started, and wait until they are gone."""
            while _kill(left := self.running()):
                psutil.wait_procs(left, timeout=1)
            command.wait()

        def running(self) -> list[psutil.Process]:
            members = win32job.QueryInformationJobObject(
                self._job, win32job.JobObjectBasicProcessIdList
            )
            processes = []
            for pid in set(members) - {os.getpid()}:
                with suppress(psutil.NoSuchProcess):
                    processes.append(psutil.Process(pid))
            return processes

else:

    class Descendants:
        """This process's descendants. Linux hands it their orphans too, so none gets away."""

        def __init__(self) -> None:
            if sys.platform == "linux":
                ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))

        def kill(self, command: subprocess.Popen[bytes]) -> None:
            """Kill a command and all that it started, and wait until they are gone."""
            if command.returncode is None:
                _kill(self.running())  # First, because macOS loses sight of an orphan.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(command.pid, signal.SIGKILL)
            command.wait()
            # Listing processes is slow, so it is done only when a child is known to be left.
            with suppress(ChildProcessError):
                while True:
                    reaped, _ = os.waitpid(-1, os.WNOHANG)
                    if not reaped and not _kill(self.running()):
                        break

        def running(self) -> list[psutil.Process]:
            return psutil.Process().children(recursive=True)


def memory(processes: list[psutil.Process]) -> int:
    """Return the bytes of memory that these processes hold together."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def _kill(processes: list[psutil.Process]) -> bool:
    """Kill these processes. Returns False if there was none that may be killed."""
    refusals = 0
    for process in processes:
        try:
            process.kill()
        except psutil.NoSuchProcess:
            continue
        except psutil.AccessDenied:  # It runs as another user.
            refusals += 1
    return refusals < len(processes)
