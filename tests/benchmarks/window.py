"""Benchmarks inside a window that fills a 1920x1080 screen (at scale 2, 3840x2160 pixels)."""

import gc
import random
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QTableView

from suite.base.garbage import collecting_rarely
from suite.games.shedding import gamefile
from suite.play.opening import Opening
from suite.ui.pages.shedding.playback import SPEEDS
from suite.ui.shell.app import application
from suite.ui.shell.window import MainWindow
from suite.ui.widgets.card_widget import FLIP_MS
from tests.benchmarks.common import fill_history, memory_mib, report
from tests.driver import (
    answer_file_dialog,
    cells,
    click,
    dealt_cards,
    drop,
    load,
    pick,
    push,
    stage,
    sweep,
)
from tests.faults import locked
from tests.games import dealt, largest_shedding, played_out

PHOTOS = """
import random, sys
from PySide6.QtGui import QImage
for n in range(26):
    noise = random.Random(n).randbytes(504 * 378 * 3)
    image = QImage(noise, 504, 378, 504 * 3, QImage.Format.Format_RGB888)
    image.scaled(4032, 3024).save(f"{sys.argv[1]}/{n}.jpg", quality=90)
"""


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def timed(action, *arguments):
    """Milliseconds from the start of `action` until what it changed has been painted."""
    start = time.perf_counter()
    action(*arguments)
    QApplication.sendPostedEvents()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def spread(times):
    tail = quantiles(times, n=100)[-1]
    return f"median {median(times):.1f} ms, 99th percentile {tail:.1f}, most {max(times):.0f}"


def clicks(window, folder):
    window.context.preferences.update(pace=0)
    times = []
    for number in range(5):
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


def export(window, folder):
    fill_history(folder, 100_000)
    window.open(Opening("statistics"))
    pick(window, "Export…", "For a Program (JSON)…")
    QTest.qWait(500)
    before = memory_mib()
    beats = beats_until(
        (folder / "out.json").exists, lambda: answer_file_dialog(window, folder / "out.json")
    )
    figures = f"{beats[-1] - beats[0]:.0f} s, longest stall {longest_stall(beats):.0f} ms"
    report("Exporting 100,000 games", f"{figures}, {memory_mib() - before:+.0f} MiB")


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


def frames(window, folder):
    load(window, dealt("Ada", "Bob", pairs=24))
    QTest.qWait(1200)
    page, scale = window.page, f"scale {window.devicePixelRatioF():g}"

    def turn_all(moment):
        for flip in flips:
            flip.setCurrentTime(moment)

    times = []
    for faces in [dealt_cards(page), [None] * 48] * 4:
        for cell, face in zip(cells(page), faces, strict=True):
            cell.turn_to(face, animate=True)
        flips = stage(page).board.findChildren(QVariantAnimation)
        times += [timed(turn_all, moment) for moment in range(20, FLIP_MS, 16)]
    report(f"A frame with 48 cards turning, {scale}", f"median {median(times):.1f} ms")

    ours = resize_step(window, window.centralWidget())
    window.hide()
    bare = QMainWindow()
    report(
        f"A resize step, {scale}",
        f"median {ours:.1f} ms; a bare window {resize_step(bare, bare):.1f} ms",
    )


def finale(window, folder):
    window.context.preferences.update(pace=0, cloth="walnut")
    sweep(page := load(window, dealt("Ada", "Bob", pairs=24)))
    QTest.qWait(900)
    motion = page.area.finale.findChild(QVariantAnimation)
    motion.pause()
    window.context.scheduler.cancel(window.page.area._show_result)  # A slow machine needs longer.
    times = [timed(motion.setCurrentTime, moment) for moment in range(16, motion.duration(), 16)]
    report("A frame of the finale", spread(times))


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
    window.open(Opening("shedding"))
    QTest.qWait(200)
    report("Opening the largest shedding game", f"{timed(window.page.open_path, str(path)):.0f} ms")
    playback = window.page.viewer.playback
    steps = random.Random(1).sample(range(playback.replay.last), 1000)
    for size in ((1920, 1080), (1180, 760)):
        window.resize(*size)
        QTest.qWait(400)
        times = [timed(playback.go_to, step) for step in steps]
        report("A jump to any step, window {}x{}".format(*size), spread(times))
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


def statistics(window, folder):
    fill_history(folder)
    report(
        "Opening Statistics with 10,000 games",
        f"{timed(window.open, Opening('statistics')):.0f} ms",
    )


def photos(window, folder):
    (album := folder / "album").mkdir()
    subprocess.run([sys.executable, "-c", PHOTOS, album], check=True)
    drop(window, album)
    beats = beats_until(lambda: window.page.prompt.form.decks.chosen.name == "album", lambda: None)
    push(window, "Start")
    sweep(window.page)
    QTest.qWait(1000)
    stall = longest_stall(beats)
    seconds, peak = beats[-1] - beats[0], memory_mib("VmHWM")
    figures = f"{seconds:.1f} s, peak {peak:.0f} MiB, longest stall {stall:.0f} ms"
    report("Importing 26 photos of 12 megapixels", figures)


def lists(window, folder):
    rows = (f"{n},word {n},wörter {n},{'an example sentence ' * 24}\n" for n in range(20_000))
    (path := folder / "long.csv").write_text("".join(rows), encoding="utf-8")
    beats = beats_until(lambda: window.findChild(QTableView), lambda: drop(window, path))
    figures = f"{beats[-1] - beats[0]:.1f} s, longest stall {longest_stall(beats):.0f} ms"
    report(f"Opening 20,000 pairs in {path.stat().st_size / 2**20:.1f} MiB", figures)


def endurance(window, folder):
    window.context.preferences.update(pace=0)
    load(window, dealt("Ada", "Bob", pairs=6))
    for game in range(1, 501):
        sweep(window.page)
        while window.page.area.result_sheet is None:
            QTest.qWait(10)
            click(window.page.heading)
        push(window, "Rematch")
        QTest.qWait(10)
        if game in (50, 250, 500):
            gc.collect()
            objects = len(window.findChildren(QObject))
            wrappers = sum(isinstance(each, QObject) for each in gc.get_objects())
            figures = f"{memory_mib():.0f} MiB, {objects} QObjects, {wrappers} wrappers"
            report(f"After {game} games in a row", figures)


BENCHMARKS = {
    f.__name__: f
    for f in (
        clicks,
        outage,
        export,
        frames,
        finale,
        shedding,
        statistics,
        photos,
        lists,
        endurance,
    )
}


def main(name):
    with collecting_rarely(), application(), tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Path(folder))
        window.open(Opening("menu"))
        window.setGeometry(0, 0, 1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        QTest.qWait(300)
        BENCHMARKS[name](window, Path(folder))
        window.close()


if __name__ == "__main__":
    main(sys.argv[1])
