"""Every speed figure in docs/performance.md. Linux only; it needs a display:

xvfb-run -s "-screen 0 3840x2160x24 -noreset" .venv/bin/python -m tests.benchmarks [NAME...]
"""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import processes, window
from tests.commands.running import ROOT


def main(chosen):
    compileall.compile_dir(ROOT / "suite", quiet=1)  # As an install does.
    for name, benchmark in processes.BENCHMARKS.items():
        if name in chosen or not chosen:
            with tempfile.TemporaryDirectory() as folder:
                benchmark(Path(folder))
    # Each gets a process of its own, for its scale and for a true memory figure.
    for name, scale in sorted([*((name, 1) for name in window.BENCHMARKS), ("frames", 2)]):
        if name in chosen or not chosen:
            environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
            subprocess.run(
                [sys.executable, "-m", window.__name__, name], env=environment, check=True
            )


main(sys.argv[1:])
