"""Runs one benchmark in a window that fills a 1920x1080 screen."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from suite.ui import routes
from suite.ui.shell.application import application
from suite.ui.shell.window import MainWindow
from tests.benchmarks import animations, frames, loads

BENCHMARKS = frames.BENCHMARKS | animations.BENCHMARKS | loads.BENCHMARKS


def main(name):
    with application(), tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Path(folder))
        window.open(routes.Menu())
        window.setGeometry(0, 0, 1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        QTest.qWait(300)
        BENCHMARKS[name](window, Path(folder))
        window.close()


if __name__ == "__main__":
    main(sys.argv[1])
