"""`cardsuite`, with a hand that clicks: python -m tests.commands.player CLICKS ARGUMENTS...

It prints the page and the moves shown, at the start and after each click. It then closes the
window, or with CLICKS ending in `+` stays.
"""

import json
import sys
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from suite.cli.cardsuite import main
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.players.memory import choose
from suite.ui.shell.window import MainWindow
from tests.driver import texts, turn, visible

clicks, stay = int(sys.argv[1].rstrip("+")), sys.argv[1].endswith("+")


def playing(page):
    """This window's game, though another window may be saving in the same folder."""
    view, games = page.area.view, page.context.store.games
    records = (games.load(each).record for each in games.unfinished_ids())
    mine = (each for each in records if each.seats[0].name == view.seats[0].name)
    record = view.record or next(mine, None)
    if record is None:  # A deal with no moves is dropped when the other window deals.
        return Record("memory", view.seats, None)
    shown = 2 * sum(view.board.turns) + len(view.board.up) % 2 if record.moves else 0
    return replace(record, moves=record.moves[:shown])


def step():
    global clicks
    (window,) = [each for each in application.topLevelWidgets() if isinstance(each, MainWindow)]
    view = getattr(window.page, "view", None)
    moves = list(record.moves) if (record := view and playing(window.page)) else []
    shown = "\n".join([texts(window), *(button.text() for button in visible(window, QPushButton))])
    print(json.dumps({"page": window.topic, "moves": moves, "texts": shown}), flush=True)
    if clicks and not view.result:
        clicks -= 1
        known = RULES.states(record)[-1].knowledge() if moves else None
        turn(window.page, choose("beginner", known, 1) if known else 0)
        QTimer.singleShot(0, step)
    elif not stay:
        window.close()


application = QApplication([])
QTimer.singleShot(0, step)
sys.exit(main(sys.argv[2:]))
