"""Benchmarks that time whole processes."""

import compileall
import os
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from statistics import median

from suite.games.shedding import gamefile
from suite.games.shedding.generate import random_game
from suite.storage.store import Store
from tests.benchmarks.common import fill_history, memory_mib, report
from tests.commands.running import ROOT, command, compiled_homework
from tests.faults import locked_against_readers
from tests.games import largest_shedding

RUNS = 21
HARD_GAME = ["memory", "--player", "Ada", "--player", "Bob", "--pairs", "24"]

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
# These two use only what every release has, so that they can time an earlier one too.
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
STILL = """
import pathlib, sys
from suite.storage.store import Store
Store(pathlib.Path(sys.argv[1]), print).settings.set("motion", "reduced")
"""


def medians(commands, to_first_line=False):
    """Milliseconds for each command. They take turns, so that all meet the same noise."""
    times = [[] for _ in commands]
    for _ in range(RUNS):
        for words, taken in zip(commands, times, strict=True):
            start = time.perf_counter()
            with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
                process.stdout.readline() if to_first_line else process.communicate()
                taken.append((time.perf_counter() - start) * 1000)
            assert process.returncode == 0
    return [median(taken) for taken in times]


def start_up(folder):
    # Through the platform's own variable, so that finding the data folder is timed too.
    def suite(home, checkout=ROOT):
        data = f"XDG_DATA_HOME={folder / home}", "CARDSUITE_DATA_DIR="
        return ["env", "-C", checkout, *data, sys.executable, "-c", SUITE]

    def still(home, checkout=ROOT):
        """A board whose first frame holds all 48 cards."""
        script = [STILL, folder / home / "card-suite"]
        subprocess.run([sys.executable, "-c", *script], cwd=checkout, check=True)
        return [*suite(home, checkout), *HARD_GAME]

    fill_history(folder / "full" / "card-suite")
    cases = {
        "a window with one centred label": ["env", sys.executable, "-c", ONE_LABEL],
        "a painted menu": suite("empty"),
        "a painted menu, 10,000 games stored": suite("full"),
        "a painted 48-card board": still("board"),
    }
    if commit := os.environ.get("BESIDE"):
        (earlier := folder / "earlier").mkdir()
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", earlier], input=archive, check=True)
        compileall.compile_dir(earlier / "suite", quiet=1)
        cases[f"a painted menu at {commit}"] = suite("earlier menu", earlier)
        cases[f"a painted 48-card board at {commit}"] = still("earlier board", earlier)
    cases["a painted menu, the database locked"] = suite("locked")
    fill_history(folder / "locked" / "card-suite", 100)
    with locked_against_readers(folder / "locked" / "card-suite"):
        bare, *others = medians(
            [["env", sys.executable, "-c", BARE], *cases.values()], to_first_line=True
        )
    report("Start to a bare PySide6 window", f"{bare:.0f} ms")
    for name, taken in zip(cases, others, strict=True):
        report(f"Start to {name}", f"{taken:.0f} ms, {taken / bare:.2f}x")


def at_rest(folder):
    def ticks(process):
        return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))

    for muted in (True, False):
        with closing(Store(folder, print)) as store:
            store.settings.set("muted", muted)
        with subprocess.Popen([command("cardsuite"), "--data-dir", folder, *HARD_GAME]) as process:
            time.sleep(3)
            before = ticks(process)
            time.sleep(5)
            figures = (
                f"{memory_mib(process=process.pid):.0f} MiB, {ticks(process) - before} CPU ticks"
            )
            report(
                f"48 cards dealt, {'muted' if muted else 'sound loaded'}, 5 s of waiting", figures
            )
            process.terminate()


def cardgame(folder):
    (long := folder / "long.game").write_text(gamefile.write(largest_shedding()))
    small = [folder / f"{seed}.game" for seed in range(1000)]
    for seed, path in enumerate(small):
        path.write_text(gamefile.write(random_game(seed, table=10, hand=20)))
    program = command("cardgame")
    bare, one, many = medians([[sys.executable, "-c", "pass"], [program, long], [program, *small]])
    report("python -c pass", f"{bare:.1f} ms")
    report("cardgame, a 1000-turn file", f"{one:.1f} ms, {one / bare:.2f}x")
    report("cardgame, 1,000 files of 50 cards", f"{many / len(small):.2f} ms a file")


def checking(folder):
    (took,) = medians([[command("cardgame"), "--check", "--", compiled_homework(folder)]])
    report("cardgame --check, a compiled program", f"{took / 1000:.2f} s")


def history(folder):
    fill_history(folder, 100_000)
    for form in ("--json", "--csv"):
        words = [command("cardsuite"), "--data-dir", folder, "history", form]
        start, peak = time.perf_counter(), 0
        with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
            while process.stdout.read(1 << 16):
                with suppress(TypeError):  # A process that has ended has no figure.
                    peak = memory_mib("VmHWM", process.pid)
        figures = f"{time.perf_counter() - start:.0f} s, peak {peak:.0f} MiB"
        report(f"history {form}, 100,000 games", figures)


BENCHMARKS = {
    "start": start_up,
    "history": history,
    "rest": at_rest,
    "cardgame": cardgame,
    "check": checking,
}
