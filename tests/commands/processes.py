"""Watching the processes that a checked program starts."""

import sys
import time

import psutil
import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands over orphans")


def noted(file):
    """The ids that programs have written to a file."""
    return [int(pid) for pid in file.read_text().split()] if file.exists() else []


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
