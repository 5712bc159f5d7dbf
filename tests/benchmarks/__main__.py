"""The speed figures in docs/performance.md. Linux only; it needs a display:

xvfb-run -s "-screen 0 3840x2160x24 -noreset" .venv/bin/python -m tests.benchmarks
"""

import argparse
import compileall
import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.audio.servers import NO_SERVERS
from tests.benchmarks import processes, responses, sound, window
from tests.benchmarks.common import python_in
from tests.commands.running import ROOT

TARGETS = "start", "resize", "clicks", "animations", "rest", "opening"


def checked_out(commit, folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def in_a_window(name, folder, checkouts):
    """Run each commit's own benchmark. It gets a process to itself, for a true memory figure."""
    for at, checkout in checkouts.items():
        if len(checkouts) > 1:
            print(f"{name}{at}:", flush=True)
        subprocess.run(python_in(checkout, "-m", "tests.benchmarks.window", name), check=True)


def main():
    benchmarks = {name: partial(in_a_window, name) for name in window.BENCHMARKS}
    benchmarks |= processes.BENCHMARKS | responses.BENCHMARKS | sound.BENCHMARKS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        default=TARGETS,
        metavar="NAME",
        help=f"any of: {' '.join(sorted(benchmarks))} (usually {' '.join(TARGETS)})",
    )
    parser.add_argument("--quick", action="store_true", help="take a fifth of the samples")
    parser.add_argument("--beside", metavar="COMMIT", help="time an earlier commit in the same run")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in benchmarks]:
        parser.error(f"there is no benchmark named {unknown[0]}")
    os.environ.update(NO_SERVERS)
    os.environ["QUICK"] = "yes" if options.quick else ""
    with tempfile.TemporaryDirectory() as scratch:
        checkouts = {"": ROOT}
        if commit := options.beside:
            checkouts[f", at {commit}"] = checked_out(commit, Path(scratch, "earlier"))
        for checkout in checkouts.values():
            compileall.compile_dir(checkout / "suite", quiet=1)  # As an install does.
        for name in options.names:
            benchmarks[name](Path(tempfile.mkdtemp(dir=scratch)), checkouts)


main()
