from PySide6.QtWidgets import QLineEdit

from suite.games.record import Record
from suite.games.seats import Seat
from tests.driver import (
    Key,
    cards,
    cells,
    named,
    press,
    push,
    stage,
    stored,
    turn,
    type_into,
)


def test_a_win_draws_the_line_and_the_score_runs_over_rematches(window, clock):
    push(window, "Tic-Tac-Toe")
    page = window.page
    type_into(named(page, QLineEdit, "Name of player 1"), "Ada")
    push(page, "Start")
    turn(page, 0, 0, 3, 1, 4)
    assert cells(page)[3].accessibleName() == "Row 2, column 1: O, Player 2"
    assert not stage(page).board.line.isVisible()
    turn(page, 2)
    clock.run_until(lambda: page.heading.text() == "Ada wins")
    assert stage(page).board.line.isVisible()

    clock.advance(5)
    push(page, "Rematch")
    assert (page.heading.text(), cards(page)) == ("Player 2's turn", ["empty"] * 9)
    turn(page, 0, 4, 8, 1, 7, 6, 2, 5, 3)
    clock.run_until(lambda: page.heading.text() == "It's a draw")
    assert [panel.figures for panel in stage(page).panels] == ["1 win", "0 wins"]
    assert stage(page).footnote.text() == "1 draw"

    clock.advance(5)
    push(page, "Rematch")
    push(page, "Quit")
    push(window, "Continue")
    page = window.page
    assert ([panel.figures for panel in stage(page).panels], stage(page).footnote.text()) == (
        ["1 win", "0 wins"],
        "1 draw",
    )
    push(page, "New Game")
    push(page, "Start")
    assert [panel.figures for panel in stage(page).panels] == ["0 wins", "0 wins"]


def test_the_keyboard_plays_against_the_perfect_computer(start, clock):
    page = start(Record("tictactoe", (Seat("Ada"), Seat("Perfect", "perfect")), None))
    press(Key.Key_Space, Key.Key_Right, Key.Key_Space)
    assert stored(page).moves == (0,)
    clock.run_until(lambda: page.heading.text() == "Ada's turn")
    assert cards(page)[4] == "O, Perfect"
