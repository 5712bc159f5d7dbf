"""Who gets a celebration."""

import pytest
from PySide6.QtCore import QRect

from suite.games.record import Record
from suite.games.seats import Seat
from tests.driver import turn
from tests.pixels import shot

ADA, COMPUTER = Seat("Ada"), Seat("Perfect", "perfect")


@pytest.mark.parametrize(
    ("seats", "confetti"), [((ADA, COMPUTER), True), ((COMPUTER, ADA), False)], ids=["won", "lost"]
)
def test_confetti_falls_only_when_a_person_wins(window, start, clock, seats, confetti):
    window.context.preferences.update(motion="reduced")
    page = start(Record("tictactoe", seats, None, moves=(0, 3, 1, 4)))
    if seats[0] is ADA:
        turn(page, 2)
    clock.run_until(lambda: page.area.finale and page.area.finale.begun)
    finale = page.area.finale
    # The winner's picture fills a square in the middle, so only confetti lands beside it.
    margin = QRect(0, 0, (finale.width() - finale.height()) // 2, finale.height())
    with_finale = shot(finale).copy(margin)
    finale.hide()
    assert (with_finale != shot(finale).copy(margin)) == confetti
