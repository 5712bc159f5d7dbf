"""Benchmarks of what must fit in a frame."""

import random
import time
from collections import defaultdict
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow

from suite.base.resources import ASSETS
from suite.games.seats import Seat
from suite.games.shedding import gamefile
from suite.ui import routes
from suite.ui.pages.shedding.playback import SPEEDS
from suite.ui.style.theme import CLOTHS
from suite.ui.widgets.card_widget import FLIP_MS
from tests.benchmarks.common import report, rounds
from tests.benchmarks.timing import spread, timed
from tests.driver import (
    cells,
    click,
    dealt_cards,
    load,
    sweep,
    turn,
)
from tests.faults import locked
from tests.games import dealt, largest_shedding, played_out


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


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


def played_through(window, frames):
    """Time each frame of whatever is moving, at 60 a second."""
    QApplication.processEvents()
    running = QVariantAnimation.State.Running
    moving = [each for each in window.findChildren(QVariantAnimation) if each.state() == running]
    assert moving

    def show(moment):
        for each in moving:
            each.setCurrentTime(moment)

    # Qt's own clock must not add frames, so nothing but the painting is let through.
    for moment in range(16, max(each.duration() for each in moving) + 16, 16):
        start = time.perf_counter()
        show(moment)
        QApplication.sendPostedEvents()
        frames.append((time.perf_counter() - start) * 1000)


def animations(window, folder):
    frames, scheduler = defaultdict(list), window.context.scheduler
    for number, cloth in enumerate(list(CLOTHS)[-rounds(len(CLOTHS)) :]):
        window.context.preferences.update(pace="click", cloth=cloth, muted=True)
        page = load(window, dealt("Ada", "Bob", pairs=24, number=number))
        QApplication.processEvents()
        played_through(window, frames["the deal"])
        deal = dealt_cards(page)
        places = sorted(range(48), key=lambda place: str(deal[place]))
        for place in places[:8]:
            turn(page, place)
            played_through(window, frames["cards turning and flying"])
            if page.area.view.board.matched:
                QTest.qWait(FLIP_MS)
                played_through(window, frames["a match's stars"])
        sweep(page)
        turn(page, 0)  # The last match waits for a click.
        while page.area.finale is None or not page.area.finale.begun:
            QTest.qWait(5)
        scheduler.cancel(page.area._show_result)  # A slow machine needs longer.
        played_through(window, frames["the finale"])
        page.area.finale.skipped.emit()
        if number == 0:
            report("Processor use after the finale", f"{busy_while_waiting():.0f} ms in 2 s")

        window.open(routes.NewGame("tictactoe", seats=(Seat("Ada"), Seat("Bob")), ask=False))
        for place in range(4):
            turn(window.page, place)
            played_through(window, frames["a mark in Tic-Tac-Toe"])
        window.open(routes.Shedding(str(ASSETS / "samples" / "marathon.game")))
        for _ in range(4):
            QApplication.processEvents()
            window.page.viewer.playback.card_forward()
            played_through(window, frames["a shedding card's flight"])
    for name, times in frames.items():
        report(f"A frame of {name}", spread(times))


def busy_while_waiting():
    def wait(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    wait(500)
    before = time.process_time()
    wait(2000)
    return (time.process_time() - before) * 1000


def resize(window, folder):
    load(window, dealt("Ada", "Bob", pairs=24))
    QTest.qWait(1200)
    ours, scale = resize_step(window, window.centralWidget()), window.devicePixelRatioF()
    window.hide()
    bare = QMainWindow()
    figures = f"median {ours:.1f} ms; a bare window {resize_step(bare, bare):.1f} ms"
    report(f"A resize step, scale {scale:g}", figures)


def resize_step(window, watched):
    window.setGeometry(0, 0, 1920, 1080)
    window.show()
    QTest.qWait(300)
    times, paints = [], PaintCounter()
    watched.installEventFilter(paints)
    for step in [*range(1, 40), *range(40, -1, -1)]:
        start, painted = time.perf_counter(), paints.count
        window.resize(1920 - 8 * step, 1080 - 4 * step)
        while paints.count == painted:  # The X server must answer before Qt paints.
            QApplication.processEvents()
        times.append((time.perf_counter() - start) * 1000)
        QApplication.processEvents()
    return median(times)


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


BENCHMARKS = {f.__name__: f for f in (clicks, outage, animations, resize, shedding)}
