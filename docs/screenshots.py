"""Remake the screenshots in the manual. It needs a display; architecture.md has the command.

The players and their games are made up here, by the computer opponents.
"""

import random
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from suite.base.resources import ASSETS
from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat
from suite.ui import routes
from suite.ui.shell.application import application
from suite.ui.shell.window import MainWindow
from tests.driver import load, push
from tests.games import played_out

SEATS = (Seat("Ada"), Seat("Sharp", "sharp"))


def played(seats=SEATS, deck=PLAYING_CARDS, pairs=12, moves=None, level="casual", seed=1):
    record = Record("memory", seats, Deal.shuffle(deck, pairs, seed), seed=seed)
    record = played_out(record, level, moves)
    return replace(record, seconds=2.0 * len(record.moves))


def menu(window):
    window.open(routes.Menu())


def memory(window):
    load(window, played((Seat("Ada"), Seat("Grace")), moves=23, level="sharp", seed=8))


def review(window):
    load(window, played(deck=PICTURES, seed=4))
    push(window, "Next Lapse")


def shedding(window):
    window.open(routes.Shedding(str(ASSETS / "samples" / "close-finish.game")))
    window.page.viewer.playback.go_to(17)


def decks(window):
    window.open(routes.Decks())
    window.findChild(QListWidget).setCurrentRow(6)


def statistics(window):
    for seed, level in enumerate(["beginner"] * 5 + ["casual"] * 7 + ["sharp"] * 6):
        seats = random.Random(seed).choice([SEATS, SEATS[:1], (Seat("Ada"), Seat("Grace"))])
        record = played(seats, level=level, seed=seed)
        window.context.store.games.save(record, RULES.result(record))
    window.open(routes.Statistics())


def main():
    for scene in (menu, memory, review, decks, shedding, statistics):
        with application(), tempfile.TemporaryDirectory() as folder:
            window = MainWindow(Path(folder))
            window.context.preferences.update(theme="dark", muted=True)
            window.resize(1024, 640)
            window.show()
            QTest.qWaitForWindowExposed(window)
            scene(window)
            QTest.qWait(700)
            window.grab().save(
                str(Path(__file__).parent / "images" / f"{scene.__name__}.jpg"), quality=88
            )
            window.close()


if __name__ == "__main__":
    main()
