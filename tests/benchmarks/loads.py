"""Benchmarks of a window under a heavy load."""

import gc
import subprocess
import sys

from PySide6.QtCore import QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from suite.ui import routes
from tests.benchmarks.common import fill_history, memory_mib, report, rounds
from tests.benchmarks.timing import beats_until, longest_stall
from tests.driver import (
    answer_file_dialog,
    click,
    drop,
    load,
    pick,
    push,
    sweep,
)
from tests.games import dealt

PHOTOS = """
import random, sys
from PySide6.QtGui import QImage
for n in range(26):
    noise = random.Random(n).randbytes(504 * 378 * 3)
    image = QImage(noise, 504, 378, 504 * 3, QImage.Format.Format_RGB888)
    image.scaled(4032, 3024).save(f"{sys.argv[1]}/{n}.jpg", quality=90)
"""


def export(window, folder):
    fill_history(folder, games := rounds(100_000))
    window.open(routes.Statistics())
    pick(window, "Export…", "For a Program (JSON)…")
    QTest.qWait(500)
    before = memory_mib()
    beats = beats_until(
        (folder / "out.json").exists, lambda: answer_file_dialog(window, folder / "out.json")
    )
    figures = f"{beats[-1] - beats[0]:.0f} s, longest stall {longest_stall(beats):.0f} ms"
    report(f"Exporting {games:,} games", f"{figures}, {memory_mib() - before:+.0f} MiB")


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


BENCHMARKS = {f.__name__: f for f in (export, photos, lists, endurance)}
