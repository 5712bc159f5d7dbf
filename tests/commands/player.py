"""`cardsuite`, with a hand that clicks: python -m tests.commands.player CLICKS ARGUMENTS...

It prints the page and the moves shown, at the start and after each click. It then closes the
window, or with CLICKS ending in `+` stays.
"""

import json
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from suite.cli.cardsuite import main
from suite.players.memory import choose
from suite.ui.shell.window import MainWindow
from tests.driver import texts, turn

clicks, stay = int(sys.argv[1].rstrip("+")), sys.argv[1].endswith("+")


def step():
    global clicks
    (window,) = [each for each in application.topLevelWidgets() if isinstance(each, MainWindow)]
    session = getattr(window.page, "session", None)
    moves = session.record.moves if session else ()
    print(json.dumps({"page": window.page_key, "moves": moves, "texts": texts(window)}), flush=True)
    if clicks and not session.state.over:
        clicks -= 1
        turn(window.page, choose("beginner", session.state.knowledge(), 1))
        QTimer.singleShot(0, step)
    elif not stay:
        window.close()


application = QApplication([])
QTimer.singleShot(0, step)
sys.exit(main(sys.argv[2:]))
