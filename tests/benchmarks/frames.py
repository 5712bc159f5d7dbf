"""Benchmarks of clicks and jumps, each of which must show within a frame."""

import random
import time
from statistics import median

from PySide6.QtTest import QTest

from suite.games.shedding import gamefile
from suite.ui import routes
from suite.ui.pages.shedding.playback import SPEEDS
from tests.benchmarks.common import report, rounds, spread
from tests.benchmarks.timing import timed
from tests.driver import (
    cells,
    click,
    load,
)
from tests.faults import locked
from tests.games import dealt, largest_shedding, played_out


def clicks(window, folder):
    window.context.preferences.update(pace=0)
    times = []
    for number in range(rounds(5)):
        record = dealt("Ada", "Bob", pairs=24, number=number)
        load(window, record)
        QTest.qWait(1000)
        for move in played_out(record, "sharp").moves:
            times.append(timed(click, cells(window.page)[move]))
            QTest.qWait(60)
    report(f"Click to the first changed frame, saved ({len(times)} clicks)", spread(times))


def outage(window, folder):
    window.context.preferences.update(pace=0)
    load(window, record := dealt("Ada", pairs=24))
    QTest.qWait(1000)
    times = []
    with locked(folder):
        for move in played_out(record, "sharp").moves:
            times.append(timed(click, cells(window.page)[move]))
            QTest.qWait(60)
    report(
        "Click with the database locked", f"median {median(times):.1f} ms, most {max(times):.1f} ms"
    )


def shedding(window, folder):
    (path := folder / "largest.game").write_text(gamefile.write(largest_shedding()))
    window.open(routes.Shedding())
    QTest.qWait(200)
    report("Opening the largest shedding game", f"{timed(window.page.open_path, str(path)):.0f} ms")
    playback = window.page.viewer.playback
    steps = random.Random(1).sample(range(playback.replay.last), 200 * rounds(5))
    for size in ((1920, 1080), (1180, 760)):
        window.resize(*size)
        QTest.qWait(400)
        times = [timed(playback.go_to, step) for step in steps]
        report("A jump to any step, window {}x{}".format(*size), spread(times))
    if rounds(2) == 1:
        return
    playback.to_start()
    playback.set_speed(SPEEDS[-1])
    start = time.perf_counter()
    playback.toggle()
    while playback.playing:
        QTest.qWait(50)
    report(
        f"Its {playback.replay.last} steps at the fastest speed",
        f"{time.perf_counter() - start:.0f} s",
    )


BENCHMARKS = {f.__name__: f for f in (clicks, outage, shedding)}
