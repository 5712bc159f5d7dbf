"""Computers, hints, the result and the review."""

from PySide6.QtWidgets import QAbstractButton, QLabel

from suite.games.memory.rules import RULES
from suite.players.memory import stalls
from tests.driver import (
    Key,
    button,
    cards,
    named,
    press,
    push,
    stored,
    turn,
    visible,
)
from tests.games import dealt, laid_out, played_out


def test_clicks_do_nothing_on_the_computers_turn(start, clock):
    page = start(laid_out("abcabc", "Ada", "master", moves=[0, 1]), pace=5)
    made = stored(page).moves
    turn(page, 2, 3, 4)
    assert stored(page).moves == made
    assert not button(page, "Hint").isEnabled()
    clock.run_until(lambda: len(stored(page).moves) > len(made))


def test_two_computers_finish_even_when_the_pace_waits_for_a_click(start, clock):
    record = dealt("master", "beginner", pairs=4)
    page = start(record, pace="click")
    clock.run_until(lambda: page.area.result_sheet is not None)
    assert stored(page).moves == played_out(record).moves


def test_master_says_why_it_turns_a_known_card(start, clock):
    record = dealt("master", "Ada", pairs=12)
    tables = RULES.states(played_out(record))
    moment = next(
        n for n, t in enumerate(tables) if t.mover == 0 and stalls("master", t.knowledge())
    )
    page = start(played_out(record, stop_after=moment), pace=5)
    clock.run_until(lambda: "Master turned a known card on purpose" in page.area.caption.text())


def test_a_hint_says_whether_then_where_and_is_counted(start, clock):
    page = start(laid_out("abcabc", "Ada", moves=[0, 1, 3]))
    push(page, "Hint")
    assert page.area.caption.text().startswith("You have seen this card's partner.")
    press(Key.Key_H, Key.Key_H)
    assert page.area.caption.text() == "Its partner is at row 1, column 1."
    assert cards(page)[0] == "face down"
    turn(page, 0, 2)
    push(page, "Hint")
    assert page.area.caption.text() == "This card's partner has not been shown yet."
    turn(page, 5, 1, 4)
    clock.run_until(lambda: page.area.result_sheet is not None)
    push(page, "Details")
    assert named(page, QLabel, "Ada, Hints: 3")


def test_hints_can_be_turned_off_in_the_prompt(window):
    push(window, "Memory")
    push(window, "More Options")
    button(window, "Allow hints").click()
    push(window, "Start")
    press(Key.Key_H)
    assert "Hint" not in [each.text() for each in visible(window, QAbstractButton)]
    assert stored(window.page).hints == ()


def test_the_review_goes_both_ways_points_at_a_lapse_and_alters_nothing(start, window, clock):
    page = start(laid_out("abcabc", "Ada", moves=[0, 1, 3, 2, 0, 3, 1, 4, 2]))
    turn(page, 5)
    clock.run_until(lambda: page.area.result_sheet is not None)
    push(page, "Details")
    for figure in ("Pairs: 3", "Turns: 5", "Recalled: 1", "Lapses: 1", "Longest streak: 3"):
        assert named(page, QLabel, f"Ada, {figure}")
    stored = window.context.store.games.load(1)

    push(page, "Review game")
    assert page.heading.text() == "Turn 1 of 5: Ada"
    assert page.review.explanation.text().startswith("A fair miss")
    push(page, "Next Lapse")
    assert page.review.explanation.text().endswith("seen on turn 1, at row 1, column 1.")
    assert cards(page)[:4] == ["ace of hearts", "face down", "3 of hearts", "ace of hearts"]
    press(Key.Key_End, Key.Key_Left, Key.Key_Left)
    assert page.review.explanation.text().startswith("Recalled")
    turn(page, 1, 4)
    push(page, "Back to the Result")
    assert cards(page) == ["taken by Ada"] * 6
    push(page, "Quit")
    assert window.context.store.games.load(1) == stored
