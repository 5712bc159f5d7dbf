"""The speed figures in docs/performance.md. Linux only; it needs a display:

xvfb-run -s "-screen 0 3840x2160x24 -noreset" .venv/bin/python -m tests.benchmarks
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.audio.servers import NO_SERVERS
from tests.benchmarks import frames, loads, processes, sound
from tests.commands.running import ROOT

OF_PROCESSES = processes.BENCHMARKS | sound.BENCHMARKS
IN_A_WINDOW = {*frames.BENCHMARKS, *loads.BENCHMARKS}
QUICK = "start", "rest", "cardgame", "clicks", "animations", "resize", "shedding"
# What commit 2ae2aa7 calls those that it has.
RELEASED = {
    "clicks": "clicks",
    "resize": "frames",
    "shedding": "shedding",
    "statistics": "statistics",
}


def checked_out(commit, folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def in_a_window(name, checkout=ROOT, scale=1):
    """In a process of its own, for its scale and for a true memory figure."""
    words = [sys.executable, "-m", "tests.benchmarks.window", name]
    subprocess.run(
        words, cwd=checkout, env=os.environ | {"QT_SCALE_FACTOR": str(scale)}, check=True
    )


def main():
    names = [*OF_PROCESSES, *frames.BENCHMARKS, *loads.BENCHMARKS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=" ".join(names))
    parser.add_argument("--quick", action="store_true", help="the main figures, in under a minute")
    parser.add_argument("--beside", metavar="COMMIT", help="time an earlier commit in the same run")
    options = parser.parse_args()
    os.environ.update(NO_SERVERS)
    os.environ["QUICK"] = "yes" if options.quick else ""
    with tempfile.TemporaryDirectory() as scratch:
        checkouts = {"": ROOT}
        if commit := options.beside:
            checkouts[f", at {commit}"] = checked_out(commit, Path(scratch, "earlier"))
        for checkout in checkouts.values():
            compileall.compile_dir(checkout / "suite", quiet=1)  # As an install does.
        for name in options.names or (QUICK if options.quick else names):
            if name not in IN_A_WINDOW:
                OF_PROCESSES[name](Path(tempfile.mkdtemp(dir=scratch)), checkouts)
                continue
            in_a_window(name)
            if name == "resize" and not options.quick:
                in_a_window(name, scale=2)
            if commit and name in RELEASED:
                print(f"At {commit}:", flush=True)
                in_a_window(RELEASED[name], Path(scratch, "earlier"))
                print("Now:", flush=True)


main()
