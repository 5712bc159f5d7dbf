"""Timing what a window does."""

import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication


def timed(action, *arguments):
    """Milliseconds from the start of `action` until what it changed has been painted."""
    start = time.perf_counter()
    action(*arguments)
    QApplication.sendPostedEvents()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def beats_until(done, begin):
    """The moments at which the event loop was free."""
    beats, loop, timer = [time.perf_counter()], QEventLoop(), QTimer(interval=5)
    begin()
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.timeout.connect(lambda: done() and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()
    return beats


def longest_stall(beats):
    return max(later - earlier for earlier, later in pairwise(beats)) * 1000
