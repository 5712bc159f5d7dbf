"""Runs pytest on a copy of the checkout, in a fork of a process that has the libraries loaded.

Importing them anew for each mutant would take longer than most mutants' tests.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

LIBRARIES = [
    *("cosmic_ray.mutating", "cosmic_ray.plugins", "coverage"),
    *("pytest", "pytestqt.plugin", "hypothesis.strategies", "xdist.plugin"),
    *("PySide6.QtWidgets", "PySide6.QtTest", "PIL.Image", "msgspec", "platformdirs"),
]
# The assertions of a plugin that is already imported cannot be rewritten.
OPTIONS = "-q", "--tb=no", "--assert=plain", "-p", "no:cacheprovider"

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(LIBRARIES)


def run_pytest(copy, arguments, time_limit, **variables):
    """Give pytest's exit status and output. The status is None if time ran out."""
    with tempfile.TemporaryDirectory() as home:
        output = Path(home, "output")
        output.touch()
        variables |= dict.fromkeys(("HOME", "TMPDIR", "XDG_DATA_HOME"), home)
        process = _forks.Process(target=_run_in_copy, args=(copy, arguments, variables, output))
        process.start()
        process.join(time_limit)
        status = process.exitcode
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.join()
        return status, output.read_text("utf-8", errors="replace")


def _run_in_copy(copy, arguments, variables, output):
    os.setsid()
    os.chdir(copy)
    with output.open("w") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    # With bytecode, only the mutated file is compiled again.
    os.environ.update(variables, PYTHONPATH=str(copy), PYTHONDONTWRITEBYTECODE="")
    sys.dont_write_bytecode = False
    tempfile.tempdir = None
    sys.path.insert(0, str(copy))
    for name in [name for name in sys.modules if name.partition(".")[0] in ("suite", "tests")]:
        del sys.modules[name]  # They came from the checkout.
    sys.exit(pytest.main([*OPTIONS, *arguments]))
