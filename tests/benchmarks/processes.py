"""Benchmarks that time whole processes."""

import csv
import os
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from suite.games.shedding import gamefile
from suite.games.shedding.generate import random_game
from tests.benchmarks.common import (
    HARD_GAME,
    fill_history,
    memory_mib,
    python_in,
    report,
    rounds,
)
from tests.commands.running import ROOT, command, compiled_homework
from tests.faults import locked_against_readers
from tests.games import largest_shedding
from tests.zips import zipped

RUNS = 45

# The timer fires once the frame that the first paint belongs to has reached the screen.
BARE = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
application = QApplication([])
window = Window()
window.resize(1180, 760)
window.show()
application.exec()
"""
# What any program pays as soon as it shows a word or names one of Qt's constants.
ONE_LABEL = BARE.replace(
    "window.show()",
    "from PySide6.QtCore import Qt; from PySide6.QtWidgets import QLabel\n"
    "window.setCentralWidget(QLabel('Hello', alignment=Qt.AlignmentFlag.AlignCenter))\n"
    "window.show()",
)
# These use only what every release has, so that they can time an earlier one too.
SUITE = """
import os, runpy, sys
def tell_when_painted(event, arguments):
    # By the time that this module is imported Qt is loaded, in the suite's own way and time.
    if event == "import" and arguments[0] == "suite.ui.widgets.notices":
        from PySide6.QtCore import QTimer
        from suite.ui.widgets.felt import Felt
        def paint_and_tell(self, event, paint=Felt.paintEvent):
            paint(self, event)
            QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))
        Felt.paintEvent = paint_and_tell
sys.addaudithook(tell_when_painted)
runpy.run_module("suite")
"""
SET = """
import json, pathlib, sys
from suite.storage.store import Store
Store(pathlib.Path(sys.argv[1]), print).settings.set(sys.argv[2], json.loads(sys.argv[3]))
"""
CARDGAME = "from suite.cli.cardgame import main; main()"


def timings(commands, to_first_line=False):
    """Milliseconds for each command. They take turns, so that all meet the same noise."""
    times = [[] for _ in commands]
    for _ in range(rounds(RUNS)):
        for words, taken in zip(commands, times, strict=True):
            start = time.perf_counter()
            with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
                process.stdout.readline() if to_first_line else process.communicate()
                taken.append((time.perf_counter() - start) * 1000)
            assert process.returncode == 0
    return times


def medians(commands):
    return [median(taken) for taken in timings(commands)]


def start_up(folder, checkouts):
    # Through the platform's own variable, so that finding the data folder is timed too.
    def suite(home, checkout=ROOT):
        return python_in(checkout, "-c", SUITE, XDG_DATA_HOME=folder / home, CARDSUITE_DATA_DIR="")

    cases = {}
    for at, checkout in checkouts.items():
        # With no motion, the board's first frame holds all 48 cards.
        setting = SET, folder / f"board{at}" / "card-suite", "motion", '"reduced"'
        subprocess.run(python_in(checkout, "-c", *setting), check=True)
        cases[f"a painted menu{at}"] = suite(f"menu{at}", checkout)
        cases[f"a painted 48-card board{at}"] = [*suite(f"board{at}", checkout), *HARD_GAME]
    with ExitStack() as stack:
        if rounds(RUNS) == RUNS:
            fill_history(folder / "full" / "card-suite")
            fill_history(folder / "locked" / "card-suite", 100)
            stack.enter_context(locked_against_readers(folder / "locked" / "card-suite"))
            cases["a window with one centred label"] = python_in(ROOT, "-c", ONE_LABEL)
            cases["a painted menu, 10,000 games stored"] = suite("full")
            cases["a painted menu, the database locked"] = suite("locked")
        bare, *others = timings([python_in(ROOT, "-c", BARE), *cases.values()], to_first_line=True)
    report("Start to a bare PySide6 window", f"{median(bare):.0f} ms")
    for name, taken in zip(cases, others, strict=True):
        # The machine's speed changes between rounds, so each start is compared within its own.
        ratio = median(ours / theirs for ours, theirs in zip(taken, bare, strict=True))
        report(f"Start to {name}", f"{median(taken):.0f} ms, {ratio:.2f}x")


def at_rest(folder, checkouts):
    def ticks(process):
        return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))

    for at, checkout in checkouts.items():
        data = folder / f"muted{at}"
        subprocess.run(python_in(checkout, "-c", SET, data, "muted", "true"), check=True)
        words = python_in(checkout, "-m", "suite", "--data-dir", data, *HARD_GAME)
        with subprocess.Popen(words) as process:
            time.sleep(5)  # For the deal, and the first check of the database.
            before = ticks(process)
            time.sleep(seconds := rounds(5))
            used = f"{ticks(process) - before} CPU ticks in {seconds} s"
            what = f"48 cards dealt, muted{at}"
            report(what, f"{memory_mib(process=process.pid):.0f} MiB, {used}")
            process.terminate()


def cardgame(folder, checkouts):
    (long := folder / "long.game").write_text(gamefile.write(largest_shedding()))
    small = [folder / f"{seed}.game" for seed in range(1000)]
    for seed, path in enumerate(small):
        path.write_text(gamefile.write(random_game(seed, table=10, hand=20)))
    (bare,) = medians([python_in(ROOT, "-c", "pass")])
    report("Python, starting and doing nothing", f"{bare:.0f} ms")
    cases = {
        "one file of 50 cards": small[:1],
        "a 1000-turn file": [long],
        "1,000 files of 50 cards": small,
    }
    for what, files in cases.items():
        commands = [python_in(checkout, "-c", CARDGAME, *files) for checkout in checkouts.values()]
        for at, taken in zip(checkouts, medians(commands), strict=True):
            report(f"cardgame, {what}{at}", f"{taken / len(files):.2f} ms a file")


def checking(folder, checkouts):
    (took,) = medians([[command("cardgame"), "--check", "--", compiled_homework(folder)]])
    report("cardgame --check, a compiled program", f"{took / 1000:.2f} s")


def marking(folder, checkouts):
    """A course site's zip of thirty C++ hand-ins, to marks and pages of feedback."""
    homework = (ROOT / "tests/commands/homework.cpp").read_text()
    mistakes = (
        "EQUAL_CARDS_LAND",
        "SIGNS_IGNORED",
        "SHORT_CARDS",
        "GIVES_WHAT_IT_LACKS",
        "SMALL_DECKS",
    )
    faults = [f"#define {mistake}\n" for mistake in mistakes]
    beginnings = [""] * 10 + faults * 3 + [faults[0] + faults[4]] * 2 + ["static int unused;\n"] * 3
    export = {
        f"Student {number}_{number}_assignsubmission_file/hw.zip": zipped(
            {"main.cpp": text + homework}
        )
        for number, text in enumerate(beginnings, 1)
    }
    (folder / "class.zip").write_bytes(zipped(export))
    words = [command("cardgame"), "--check", "class.zip", "--feedback", "pages"]
    start = time.perf_counter()
    table = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True).stdout
    took = time.perf_counter() - start
    marks = [int(row["percent"]) for row in csv.DictReader(table.splitlines())]
    assert (len(marks), marks.count(100), marks.count(0)) == (30, 10, 3), marks
    report("cardgame --check, thirty C++ hand-ins", f"{took:.0f} s")
    report("  load average", f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def history(folder, checkouts):
    fill_history(folder, games := rounds(100_000))
    for form in ("--json", "--csv"):
        words = [command("cardsuite"), "--data-dir", folder, "history", form]
        start, peak = time.perf_counter(), 0
        with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
            while process.stdout.read(1 << 16):
                with suppress(TypeError):  # A process that has ended has no figure.
                    peak = memory_mib("VmHWM", process.pid)
        figures = f"{time.perf_counter() - start:.0f} s, peak {peak:.0f} MiB"
        report(f"history {form}, {games:,} games", figures)


BENCHMARKS = {
    "start": start_up,
    "history": history,
    "rest": at_rest,
    "cardgame": cardgame,
    "check": checking,
    "marking": marking,
}
