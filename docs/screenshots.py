"""Remake the screenshots in the manual. It needs a display; architecture.md has the command.

The players and their games are made up here, by the computer opponents.
"""

import random
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suite.base.resources import ASSETS
from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat
from suite.players.memory import choose
from suite.ui.shell.window import MainWindow
from suite.ui.style.language import install_translations

SEATS = (Seat("Ada"), Seat("Sharp", "sharp"))


def played(seats=SEATS, deck=PLAYING_CARDS, pairs=12, moves=None, level="casual", seed=1):
    record = Record("memory", seats, 0, Deal.shuffle(deck, pairs, seed).to_setup(), seed)
    state, made = RULES.start(record), []
    while not state.over and len(made) != moves:
        made.append(choose(seats[state.mover].level or level, state.knowledge(), seed))
        state = state.play(made[-1])
    return replace(record, moves=tuple(made), seconds=2.0 * len(made))


def menu(window):
    window.enter("menu")


def memory(window):
    window.load_game(played((Seat("Ada"), Seat("Grace")), moves=23, level="sharp", seed=8), None)


def review(window):
    window.load_game(played(deck=PICTURES, seed=4), None)
    while not window.page.review.overlooked:
        QTest.keyClick(window.page.review.focusWidget(), "\r")


def shedding(window):
    page = window.open_page("shedding")
    page.open_path(str(ASSETS / "samples" / "close-finish.game"))
    page.viewer.playback.go_to(17)


def statistics(window):
    for seed, level in enumerate(["beginner"] * 5 + ["casual"] * 7 + ["sharp"] * 6):
        seats = random.Random(seed).choice([SEATS, SEATS[:1], (Seat("Ada"), Seat("Grace"))])
        record = played(seats, level=level, seed=seed)
        window.context.store.games.save(record, RULES.result(record), None)
    window.enter("statistics")


def main():
    application = QApplication([])
    QApplication.setStyle("Fusion")
    install_translations(application)
    for scene in (menu, memory, review, shedding, statistics):
        with tempfile.TemporaryDirectory() as folder:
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
