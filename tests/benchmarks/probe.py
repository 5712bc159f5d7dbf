"""Starts `cardsuite`, times one thing in its window, and prints the milliseconds as JSON.

python -P tests/benchmarks/probe.py TRIAL ARGUMENTS...

It imports nothing of the suite's but its command. So it can time an earlier commit too, and a page
that it opens has yet to be loaded, as after a real start.
"""

import json
import os
import pkgutil
import sys
import time
import traceback

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMainWindow

from suite.cli.cardsuite import main

SETTLED_MS = 2000  # By then the deal is over, and so is the first check of the database.
DRAGS = 3


class PaintCounter(QObject):
    def __init__(self, widget):
        super().__init__()
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def wait_for_paint(self):
        count = self.count
        while self.count == count:
            QApplication.processEvents()


def drag(window, watched):
    """Time each step of a drag from 1920x1080 and back. It comes as from a window manager."""
    window.setGeometry(0, 0, 1920, 1080)
    window.show()
    QTest.qWait(400)
    times, paints = [], PaintCounter(watched)
    for step in [*range(1, 40), *range(40, -1, -1)]:
        start = time.perf_counter()
        window.windowHandle().resize(1920 - 8 * step, 1080 - 4 * step)
        paints.wait_for_paint()
        times.append((time.perf_counter() - start) * 1000)
        QApplication.processEvents()
    window.hide()
    return times


def resize(window):
    bare, times = QMainWindow(), {"suite": [], "bare": []}
    for _ in range(DRAGS):
        times["suite"] += drag(window, window.menuBar())
        times["bare"] += drag(bare, bare)
    return times


def push(window, text):
    (button,) = [each for each in window.findChildren(QAbstractButton) if each.text() == text]
    start = time.perf_counter()
    button.click()
    QApplication.sendPostedEvents()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def statistics(window):
    return push(window, "Statistics")


def journey(window):
    return push(window, "Journey")


def report(window):
    (school_class,) = window.context.store.classes.all()
    start = time.perf_counter()
    make = pkgutil.resolve_name("suite.ui.pages.school.report_dialog:ReportDialog")
    dialog = make(window, window.context, school_class)
    dialog.open()
    PaintCounter(dialog).wait_for_paint()
    return (time.perf_counter() - start) * 1000


def run_trial():
    trial = {each.__name__: each for each in (resize, statistics, journey, report)}[sys.argv[1]]
    (window,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
    try:
        print(json.dumps(trial(window)), flush=True)
    except Exception:  # The window would show a notice, and stay open.
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    application = QApplication(["cardsuite", "-style", "Fusion"])
    QTimer.singleShot(0, lambda: QTimer.singleShot(SETTLED_MS, run_trial))  # From the first paint.
    main(sys.argv[2:])
