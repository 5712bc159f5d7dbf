"""How soon the window answers a resize, a click and the opening of a page."""

import json
import os
import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median

from suite.games.memory import journey
from suite.games.memory.rules import RULES
from suite.storage.store import Store
from tests.audio.servers import SoundServer, wait_until
from tests.benchmarks.common import HARD_GAME, python_in, report, rounds, spread
from tests.commands.running import ROOT
from tests.games import dealt, played_out
from tests.school import store_round

GAMES = 10_000
PUPILS = 30
CLICKS_SECONDS = 75  # About twice what they take.
PROBE = Path(__file__).with_name("probe.py")
# Each commit fills its own database, so that opening it upgrades nothing.
FILL_HISTORY = """
import pathlib, sys
from tests.benchmarks.common import fill_history
fill_history(pathlib.Path(sys.argv[1]))
"""


def probe(checkout, trial, data, *arguments, scale=1):
    words = "-P", PROBE, trial, "--data-dir", data, *arguments
    command = python_in(checkout, *words, PYTHONPATH=checkout, QT_SCALE_FACTOR=scale)
    return json.loads(subprocess.check_output(command, timeout=120))


def resize(folder, checkouts):
    for scale in (1, 2):
        for at, checkout in checkouts.items():
            times = probe(checkout, "resize", folder / f"{scale}{at}", *HARD_GAME, scale=scale)
            bare = median(times["bare"])
            ratio = f"{median(times['suite']) / bare:.1f}x a bare window's {bare:.1f} ms"
            report(f"A resize step, scale {scale}{at}", f"{spread(times['suite'])}; {ratio}")


def clicks(folder, checkouts):
    for at, checkout in checkouts.items():
        report(f"Click to the first changed frame, with sound{at}", heard_clicks(folder, checkout))


def heard_clicks(folder, checkout):
    """Run a commit's own benchmark of clicks, with a sound server that is heard to play."""
    server = SoundServer(folder)
    sound = {"PULSE_SERVER": server.address, "PULSE_COOKIE": str(folder / "cookie")}
    window = subprocess.Popen(
        python_in(checkout, "-m", "tests.benchmarks.window", "clicks"),
        env=os.environ | sound,
        stdout=subprocess.PIPE,
        # An earlier commit's sound can freeze its window, which then logs without end.
        stderr=None if checkout == ROOT else subprocess.DEVNULL,
        text=True,
    )
    try:
        speakers = server.record()
        wait_until(speakers.heard)
        speakers.close()
        line, _ = window.communicate(timeout=CLICKS_SECONDS)
        assert window.returncode == 0
        return line.rpartition("  ")[2].strip()
    except (AssertionError, subprocess.TimeoutExpired):
        return "no figure: the window was silent, froze or failed"
    finally:
        window.kill()
        window.wait()
        server.kill()


def fill_journey(folder):
    """One player has every game, and has finished every board."""
    games = []
    for number in journey.NUMBERS:
        record = played_out(dealt("Ada", pairs=journey.board(number).pairs, journey=number))
        games.append((record, RULES.result(record)))
    with closing(Store(folder, print)) as store, store.database.batch():
        store.people.remember(record.seats)
        for seed in range(GAMES):
            record, result = games[seed % len(games)]
            store.games.save(replace(record, seed=seed), result)


def fill_class(folder):
    """One class has every game. Only its latest round was played to the end."""
    game = dealt("Ada", pairs=12)
    finished = {f"Pupil {n}": played_out(replace(game, seed=n)).moves for n in range(PUPILS)}
    begun = {name: moves[:2] for name, moves in finished.items()}
    last_day = GAMES // PUPILS
    with closing(Store(folder, print)) as store:
        for day in range(last_day + 1):
            store_round(store, "3b", finished if day == last_day else begun, game.setup, day)


def opening(folder, checkouts):
    """Open each page for the first time since the start, which loads its code too."""
    cases = {}
    for at, checkout in checkouts.items():
        data = folder / f"history{at}"
        subprocess.run(python_in(checkout, "-c", FILL_HISTORY, data), check=True)
        cases[f"Statistics with 10,000 games{at}"] = checkout, "statistics", data
    fill_journey(folder / "journey")
    cases["the journey with 10,000 games"] = ROOT, "journey", folder / "journey"
    fill_class(folder / "class")
    cases["a class's report with 10,000 games"] = ROOT, "report", folder / "class"
    turns = [[probe(*case) for case in cases.values()] for _ in range(rounds(9))]
    for what, times in zip(cases, zip(*turns, strict=True), strict=True):
        report(f"Opening {what}", f"median {median(times):.0f} ms, most {max(times):.0f}")


BENCHMARKS = {f.__name__: f for f in (resize, clicks, opening)}
