"""What the benchmarks share, without Qt."""

import os
import re
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from suite.games.memory.rules import RULES
from suite.storage.store import Store
from tests.games import dealt, played_out

HARD_GAME = ["memory", "--player", "Ada", "--player", "Bob", "--pairs", "24"]


def rounds(usual):
    return max(1, usual // 5) if os.environ.get("QUICK") else usual


def report(what, figure):
    print(f"{what:<58} {figure}", flush=True)


def spread(times):
    tail = quantiles(times, n=100, method="inclusive")[-1]
    return f"median {median(times):.1f} ms, 99th percentile {tail:.1f}, most {max(times):.0f}"


def python_in(checkout, *words, **variables):
    settings = (f"{name}={value}" for name, value in variables.items())
    return ["env", "-C", checkout, *settings, sys.executable, *words]


def memory_mib(field="VmRSS", process="self"):
    return (
        int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024
    )


def fill_history(folder, count=10_000):
    """One player is in every game, which is the slowest case for the Statistics page."""
    tables = [("Ada",), ("Ada", "Bob"), ("Cy", "Ada", "sharp"), ("Ada", "master")]
    records = [played_out(dealt(*tables[n % 4], pairs=12, number=n)) for n in range(40)]
    games = [(record, RULES.result(record)) for record in records]
    with closing(Store(folder, print)) as store, store.database.batch():
        for number in range(count):
            record, result = games[number % len(games)]
            store.games.save(replace(record, seed=number), result)
