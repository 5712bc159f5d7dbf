"""Remake the screenshots in the README and the manual. It needs Chromium, and no display.

The players and their games are made up here.
"""

import io
import os
import random
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw, ImageQt
from playwright.sync_api import sync_playwright
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from suite.base.resources import ASSETS
from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import PORTRAITS, Seat
from suite.ui import routes
from suite.ui.shell.application import application
from suite.ui.shell.window import MainWindow
from tests.clock import Clock
from tests.driver import load, push, turn
from tests.games import played_out
from tests.ui.test_class_page import School
from tests.web.phone import Phone, launch
from tests.web.table import Table

IMAGES = Path(__file__).parent / "images"
PUPILS = "Ada", "Ben", "Cem", "Dua", "Eli", "Finn", "Gita", "Hugo", "Ines", "Jun", "Kofi", "Lena"
SEATS = (Seat("Ada"), Seat("Sharp", "sharp"))


def played(seats=SEATS, deck=PLAYING_CARDS, pairs=12, moves=None, level="casual", seed=1):
    record = Record("memory", seats, Deal.shuffle(deck, pairs, seed), seed=seed)
    record = played_out(record, level, moves)
    return replace(record, seconds=2.0 * len(record.moves))


def picture_of(window):
    QTest.qWait(900)  # Until the cards lie still.
    return ImageQt.fromqpixmap(window.grab()).convert("RGB")


def menu(window):
    window.open(routes.Menu())


def memory(window):
    load(window, played((Seat("Ada"), Seat("Grace")), PICTURES, moves=23, level="sharp", seed=8))


def review(window):
    load(window, played(deck=PICTURES, seed=4))
    push(window, "Next Lapse")


def shedding(window):
    window.open(routes.Shedding(str(ASSETS / "samples" / "close-finish.game")))
    window.page.viewer.playback.go_to(17)


def decks(window):
    window.open(routes.Decks())
    listing = window.findChild(QListWidget)
    listing.setCurrentItem(listing.findItems("Clocks", Qt.MatchFlag.MatchStartsWith)[0])


def statistics(window):
    for seed, level in enumerate(["beginner"] * 5 + ["casual"] * 7 + ["sharp"] * 6):
        seats = random.Random(seed).choice([SEATS, SEATS[:1], (Seat("Ada"), Seat("Grace"))])
        record = played(seats, level=level, seed=seed)
        window.context.store.games.save(record, RULES.result(record))
    window.open(routes.Statistics())


def phone(window):
    """Play a few turns with a guest in Chromium, and return both screens side by side."""
    window.resize(800, 640)
    table = Table(window, window.context.scheduler).invite(deck="Animals", pairs=6)
    with sync_playwright() as playwright:
        guest = Phone(launch(playwright), table.until, size=(340, 616))
        guest.open(table.link.url).join("Ben")
        table.until(lambda: table.view)
        turn(table.page, *table.pairs_left()[0])
        table.end_pause()
        turn(table.page, *table.a_miss())
        table.end_pause()
        guest.has_turn()
        guest.tap(*table.pairs_left()[1])
        table.end_pause()
        guest.has_turn()
        guest.tap(table.pairs_left()[-1][0])
        computer = picture_of(window)
        screen = Image.open(io.BytesIO(guest.page.screenshot()))
    both = Image.new("RGB", (1184, 640), "white")
    both.paste(computer)
    ImageDraw.Draw(both).rounded_rectangle((820, 0, 1183, 639), radius=24, fill="#222")
    both.paste(screen, (832, 12))
    return both


def lesson(window):
    school = School(window, window.context.scheduler).open(deck="Animals", pairs=8)
    for name, animal in zip(PUPILS, PORTRAITS, strict=False):
        school.connect().join(name, animal)
    school.settle()
    picture = picture_of(window)
    for pupil in school.pupils:
        pupil.close()
    return picture


# A scene sets the window up. It returns a picture if the window alone, afterwards, will not do.
SCENES = {
    "menu": menu,
    "memory": memory,
    "review": review,
    "decks": decks,
    "shedding": shedding,
    "statistics": statistics,
    "phone": phone,
    "class": lesson,
}


@patch("suite.net.lobby.USUAL_PORT", 0)  # A running Card Suite may have the usual ports.
@patch("suite.net.class_lobby.USUAL_PORT", 0)
def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for name, scene in SCENES.items():
        with application(), tempfile.TemporaryDirectory() as folder:
            window = MainWindow(Path(folder), Clock())
            window.context.preferences.update(theme="dark", language="en", muted=True)
            window.resize(1024, 640)
            window.show()
            QTest.qWaitForWindowExposed(window)
            picture = scene(window) or picture_of(window)
            picture.save(IMAGES / f"{name}.jpg", quality=82, optimize=True)
            window.close_anyway()


if __name__ == "__main__":
    main()
