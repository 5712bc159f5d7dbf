"""`cardsuite`, with a hand that does as standard input says. See `tests.audio.game.Game`."""

import json
import sys
import time

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from suite.cli.cardsuite import main
from suite.ui.shell.window import MainWindow
from tests import driver

LAST_PLACE = 47


def click(window, place):
    """Click a card, and return when that began and how many seconds it took."""
    began = time.monotonic()
    driver.turn(window.page, place)
    return began, time.monotonic() - began


def finish(window):
    if len(window.page.area.view.board.up) == 1:  # Complete the turn with a miss.
        driver.turn(window.page, LAST_PLACE)
    driver.click(window.page.area)  # This ends the pause after a miss.
    driver.sweep(window.page)


ACTIONS = {
    "click": click,
    "finish": finish,
    "face_up": lambda window: list(window.page.area.view.board.up),
    "has_ended": lambda window: window.page.area.view.ended,
    "open_settings": lambda window: window.menuBar().show_settings(),
    "close_dialog": lambda window: driver.dialog(window).reject(),
    "texts": driver.texts,
    "close": lambda window: window.close(),
}


def obey():
    (window,) = [each for each in application.topLevelWidgets() if isinstance(each, MainWindow)]
    action, *arguments = json.loads(sys.stdin.readline() or '["close"]')
    print(json.dumps(ACTIONS[action](window, *arguments)), flush=True)


application = QApplication([])
notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
notifier.activated.connect(obey)
sys.exit(main(sys.argv[1:]))
