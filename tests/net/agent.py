"""`cardsuite`, with a hand that plays: python -m tests.net.agent MANNER ARGUMENTS...

It clicks only what its window offers, and knows only what that has shown. MANNER is `win`, to take
matches and close at the end, or `dawdle`, to avoid them for ever. It prints a line of JSON for each
click, and for each update once that is painted.
"""

import json
import random
import sys
import time

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from suite.cli.cardsuite import main
from suite.games.memory.view import Revealed
from suite.ui.pages.turns.play_area import PlayArea
from suite.ui.shell.window import MainWindow
from tests.driver import cells, click

manner, known, last_beat, longest_stall = sys.argv[1], {}, None, 0.0


def say(**facts):
    print(json.dumps(facts | {"time": time.monotonic()}), flush=True)


def paint():
    """Only that: any other event could be the next update, which would then be told first."""
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)


def show_and_say(area, update, show=PlayArea.show_update):
    show(area, update)
    paint()
    view, board = update.view, update.view.board
    shown = [event for event in update.events if isinstance(event, Revealed)]
    known.update((event.place, event.card) for event in shown)
    say(
        moves=2 * sum(board.turns) + len(board.up) % 2,
        board=repr(([seat.name for seat in view.seats], board.owners, board.turns, view.mover)),
        shown=repr(shown) if shown else None,
        playing=not view.held_up,
        ended=view.ended,
    )


def beat():
    """Until the game is on the board, note the longest time for which the window was deaf."""
    global last_beat, longest_stall
    now = time.monotonic()
    if getattr(window().page, "view", None):
        beats.stop()
        say(stall=longest_stall, dealing=now - (last_beat or now))
    elif window().windowHandle().isExposed():
        longest_stall, last_beat = max(longest_stall, now - (last_beat or now)), now


def window():
    return next(each for each in application.topLevelWidgets() if isinstance(each, MainWindow))


def act():
    page = window().page
    view = getattr(page, "view", None)
    if view and view.ended and manner == "win":
        window().close()
    elif view and view.playable and not any(cell.pending for cell in cells(page)):
        up = [view.board.faces[place] for place in view.board.up if len(view.board.up) == 1]
        wanted = [place for place in view.playable if (known.get(place) in up) == (manner == "win")]
        place = random.choice(wanted or view.playable)
        say(click=2 * sum(view.board.turns) + len(up) + 1, hosting=view.hosting)
        start = time.monotonic()
        click(cells(page)[place])
        paint()
        say(response=time.monotonic() - start)


PlayArea.show_update = show_and_say
application = QApplication(["cardsuite", "-style", "Fusion"])
beats = QTimer(interval=5, timeout=beat)
hand = QTimer(interval=30 if manner == "win" else 350, timeout=act)
for timer in (beats, hand):
    timer.start()
sys.exit(main(sys.argv[2:]))
