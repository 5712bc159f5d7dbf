"""Flips one bit of a database at a time, and counts the games lost or altered without a notice.

.venv/bin/python -m tests.benchmarks.bit_flips
"""

import argparse
import shutil
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import examine
from suite.storage.file import FILE_NAME
from suite.storage.store import Store
from tests.games import dealt, played_out, save

GAMES = 60
_PAGE = 4096
_PAGE_START = 128  # A page's header and its first cell pointers; in page 1, the file's header.
_TABLES = [("Ada",), ("Ada", "Bob"), ("Cy", "Ada", "sharp"), ("Ada", "master")]


class Outcome(NamedTuple):
    place: int
    harmed: int  # Games lost, altered or added.
    noticed: bool


def fill(folder):
    """Store finished and unfinished games, with a backup of them all."""
    with closing(Store(folder, print)) as store:
        for number in range(GAMES):
            record = dealt(*_TABLES[number % len(_TABLES)], number=number)
            save(store, played_out(record, stop_after=5 if number % 10 == 0 else None))


def read_games(folder):
    """Open a folder as the window does. Return its games by id, and whether there was a notice."""
    notices = []
    with closing(Store(folder, lambda topic, message: notices.append(message))) as store:
        store.act_on(examine(folder))
        ids = store.history.game_ids() + store.games.unfinished_ids()
        games = {each: (store.games.load(each), store.history.game(each)) for each in ids}
        store.decks.all()
        store.history.standings()
        store.memory_history.best_solos(":ada")
        store.games.save(dealt("Di"))
    return games, bool(notices)


def trial(scratch, flips, page_starts=False, with_backup=True):
    """Yield the outcome of each flip. `page_starts` aims them where they do the most harm."""
    sound, damaged = scratch / "sound", scratch / "damaged"
    fill(sound)
    if not with_backup:
        (sound / BACKUP_NAME).unlink()
    original = (sound / FILE_NAME).read_bytes()
    expected, _ = read_games(shutil.copytree(sound, damaged))
    places = [n for n in range(len(original)) if not page_starts or n % _PAGE < _PAGE_START]
    random = Random(1)
    for _ in range(flips):
        shutil.rmtree(damaged)
        shutil.copytree(sound, damaged)
        data, place = bytearray(original), random.choice(places)
        data[place] ^= 1 << random.randrange(8)
        (damaged / FILE_NAME).write_bytes(data)
        found, noticed = read_games(damaged)
        harmed = sum(found.get(each) != expected.get(each) for each in found | expected)
        yield Outcome(place, harmed, noticed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=1000)
    parser.add_argument("--page-starts", action="store_true", help="flip only in pages' headers")
    parser.add_argument("--no-backup", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = trial(Path(scratch), options.flips, options.page_starts, not options.no_backup)
        counts = Counter((min(outcome.harmed, 2), outcome.noticed) for outcome in outcomes)
    print(f"{'Games lost or altered':<24}{'no notice':>10}{'notice':>10}")
    for harmed, label in enumerate(("none", "one", "several")):
        print(f"{label:<24}{counts[harmed, False]:>10}{counts[harmed, True]:>10}")


if __name__ == "__main__":
    main()
