"""What a screen reader is given to say, and the waiting. `python -m tests.orca` listens to Orca."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from suite.games.record import Record
from suite.games.seats import Seat
from suite.ui.style import screen_reader
from suite.ui.widgets.announcer import Announcer
from tests.driver import Key, cards, cells, drop, press, push, sweep, texts, turn
from tests.games import laid_out
from tests.orca.desktop import read_log

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Orca's ways are used on Linux only")


@pytest.fixture
def listening(window):
    window.context.preferences.update(screen_reader="on")


@pytest.fixture
def announcer(qapp, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr("suite.ui.widgets.announcer._AFTER_WINDOW_MS", 0)
    made = Announcer(qapp)
    yield made
    made.deleteLater()


def ask(key):
    press(key, modifier=Qt.KeyboardModifier.ControlModifier)


def test_each_update_is_one_sentence_and_the_result_comes_once(listening, start, spoken, clock):
    page = start(laid_out("abab", "Ada", "Bob"))
    turn(page, 0, 1, 2, 0, 1, 3)
    clock.advance(60)
    assert not page.area.result_sheet
    press(Key.Key_Space)
    assert spoken == [
        "Ada's turn.",
        "Ace of hearts.",
        "2 of hearts. No match. Bob's turn.",
        "Ace of hearts.",
        "Ace of hearts. A match! Bob goes again.",
        "2 of hearts.",
        "2 of hearts. A match! The game is over. Press Space to go on.",
        "Ada: 0 pairs. Bob: 2 pairs. A trophy.",
    ]
    assert (QApplication.focusWidget().text(), page.area.finale) == ("Bob wins", None)


def test_a_computer_waits_for_space_and_its_cards_have_places(listening, start, spoken, clock):
    page = start(laid_out("abab", "Ada", "master"))
    turn(page, 0, 1)
    clock.advance(60)
    assert spoken[-1] == "2 of hearts. No match. Master's turn. Press Space to go on."
    press(Key.Key_Space)
    clock.advance(60)
    assert len(spoken) == 5 and all(", row 1, column " in text for text in spoken[3:])
    assert spoken[-1].endswith("A match! Master goes again. Press Space to go on.")


def test_the_focused_card_keeps_its_name_until_the_focus_leaves(listening, start, qapp):
    page = start(laid_out("abab", "Ada"))
    press(Key.Key_Space)
    assert cards(page)[0] == "face down"
    press(Key.Key_Right)
    qapp.processEvents()
    assert cards(page)[0] == "ace of hearts"


def test_keys_give_the_last_turn_the_score_and_what_is_left(listening, start, spoken):
    page = start(laid_out("abcabc", "Ada", "Bob"))
    turn(page, 0, 3, 1)
    for key in (Key.Key_R, Key.Key_I, Key.Key_L):
        ask(key)
    assert spoken[-3:] == [
        "Ada: Ace of hearts, row 1, column 1. Ace of hearts, row 1, column 4. A match! "
        "Ada: 2 of hearts, row 1, column 2. Ada's turn.",
        "Ada: 1 pair. Bob: 0 pairs.",
        "4 cards left. Row 1: 2, 3, 5, and 6.",
    ]


def test_without_a_screen_reader_the_answer_is_shown(start, window):
    start(laid_out("abab", "Ada", "Bob"))
    ask(Key.Key_I)
    assert "Ada: 0 pairs. Bob: 0 pairs." in texts(window)


def test_a_hint_can_be_had_as_soon_as_the_turn_is_announced(listening, start, spoken):
    page = start(laid_out("abcabc", "Ada", "Bob"))
    turn(page, 0, 1)
    push(page, "Hint")
    assert spoken[-1] == "No whole pair has been shown yet. Try a new card."


def test_tic_tac_toe_keeps_the_last_move_until_a_key(listening, start, spoken, clock):
    page = start(Record("tictactoe", (Seat("Ada"), Seat("Bob")), None, 0))
    turn(page, 0, 3, 1, 4, 2)
    clock.advance(60)
    assert spoken[1:3] == ["X. Bob's turn.", "O. Ada's turn."]
    assert spoken[-2:] == ["X. The game is over.", "Press Space to go on."]
    assert page.area.caption.text() == "Press Space to go on."
    press(Key.Key_Space)
    assert spoken[-1] == "Games won: Ada 1, Bob 0. A trophy."


@pytest.mark.parametrize(
    ("choice", "running", "waits"),
    [("system", False, False), ("system", True, True), ("off", True, False), ("on", False, True)],
)
def test_only_a_screen_reader_stops_the_timer(
    window, start, clock, monkeypatch, choice, running, waits
):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(screen_reader, "is_running", lambda: running)
    window.context.preferences.update(screen_reader=choice)
    page = start(laid_out("abab", "Ada", "Bob"))
    turn(page, 0, 1)
    clock.advance(60)
    assert page.area.view.board.up == ([0, 1] if waits else [])
    assert ("Click or press Space to go on." in texts(page)) == waits
    assert window.context.preferences.pace == 1


def test_hints_and_the_review_name_numbered_cards_by_number(window, start, clock):
    page = start(laid_out("abcabc", "Ada", moves=(0, 1, 3, 2)))
    push(page, "Hint")
    push(page, "Hint")
    assert "row 1, column 4" in page.area.caption.text()
    window.context.preferences.update(card_numbers=True)
    assert page.area.caption.text() == "There is a pair at number 1 and number 4."
    assert cells(page)[0].accessibleName() == "Row 1, column 1: face down"
    sweep(page)
    clock.run_until(lambda: page.area.result_sheet)
    push(page, "Details")
    push(page, "Review game")
    press(Key.Key_Right)
    assert page.review.explanation.text().endswith("at number 1.")


def test_the_viewer_keeps_the_focus_off_the_timeline(listening, window, tmp_path, spoken, qapp):
    (path := tmp_path / "short.game").write_text("2 3\n1 -2\n6 7 8\n1 5 4\n")
    drop(window, path)
    qapp.processEvents()
    press(Key.Key_End)
    assert QApplication.focusWidget() is window.page.viewer.explanation
    assert spoken[-1].endswith("First player wins, with 2 cards in the bin.")


@on_linux
def test_texts_are_joined_and_lent_to_the_focused_widget(start, announcer, qtbot):
    cell = cells(start(laid_out("abab", "Ada")))[0]
    cell.setAccessibleDescription("Its own")
    qtbot.wait(200)
    for text in ("Duck", "No match.", "Duck"):
        announcer.say(cell, text)
    qtbot.waitUntil(lambda: cell.accessibleDescription() == "Duck. No match.")
    press(Key.Key_Right)
    assert cell.accessibleDescription() == "Its own"


@on_linux
def test_in_a_list_a_text_is_a_notification(window, announcer, qtbot):
    listing = QListWidget(window)
    listing.show()
    listing.setFocus()
    announcer.say(listing, "Saved")
    qtbot.waitUntil(lambda: window.findChild(QWidget, "spoken notification") is not None)
    heard = QAccessible.queryAccessibleInterface(window.findChild(QWidget, "spoken notification"))
    assert heard.role() == QAccessible.Role.Notification
    assert heard.text(QAccessible.Text.Name) == "Saved"


def test_orcas_log_shows_what_was_cut_off():
    heard = read_log(
        [
            "10:00:00.000000 - SPEECH OUTPUT: 'Duck.' {'established': False}",
            "10:00:02.000000 - SPEECH OUTPUT: 'No match. Ben's turn.'{'established': False}",
            "10:00:02.500000 - DEFAULT: Interrupting presentation",
        ]
    )
    assert (heard.text, heard.cut_off) == ("Duck. No match. Ben's turn.", ["No match. Ben's turn."])
