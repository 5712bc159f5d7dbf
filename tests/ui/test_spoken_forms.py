"""What a screen reader is given around a game. `tests/orca/forms.py` has the real one listen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QTextEdit

from suite.games.seats import Seat
from suite.ui import routes
from suite.ui.pages.decks.editor import DeckEditor
from suite.ui.pages.journey.album import album_summary
from suite.ui.widgets.listing import Listing
from tests.driver import Key, button, dialog, load, named, press, push, sweep, visible
from tests.games import laid_out
from tests.ui.screens import DECK

SPOKEN = Qt.ItemDataRole.AccessibleTextRole


def test_details_says_its_figures_as_it_unfolds(window, clock, spoken):
    sweep(load(window, laid_out("abab", "Ada", "Ben")))
    clock.advance(9)
    spoken.clear()
    push(window, "Details")
    assert {"Ada, Pairs: 2.", "Ben, Pairs: 0."} <= set(spoken)
    spoken.clear()
    push(window, "Details")
    assert spoken == []


def test_the_caret_moves_through_the_instructions(window):
    press(Key.Key_F1)
    (text,) = visible(dialog(window), QTextEdit)
    assert text.textCursor().block().text() == "Welcome"
    text.setFocus()
    QTest.keyClick(text, Key.Key_Down)
    assert text.textCursor().block().text().startswith("Choose a game")


def test_start_tells_who_plays_and_a_filled_seat_is_not_nobodys(window, spoken):
    window.open(routes.NewGame("memory", (Seat("Ada"), Seat("Ben"))))
    assert button(window, "Start").accessibleDescription() == "Players: Ada and Ben"
    assert named(window, QLineEdit, "Name of player 2").placeholderText() == ""
    push(window, "Just me")
    assert spoken[-1] == button(window, "Start").accessibleDescription() == "Players: Ada"
    assert named(window, QLineEdit, "Name of player 2").placeholderText() == "Nobody"


def test_a_closed_combo_box_says_each_choice_once(window, spoken):
    push(window, "Memory")
    push(window, "More Options")
    box = visible(window, QComboBox)[0]
    for widget in (box, button(window, "Start"), box):
        widget.setFocus()
    spoken.clear()
    press(Key.Key_Down)
    assert spoken == [box.itemText(1)]


def test_a_cell_of_the_editor_has_its_row_and_side(window):
    model = DeckEditor(window, window.context, DECK).table.model()
    assert model.index(0, 0).data(SPOKEN) == "Row 1, Front: cat"
    assert model.index(2, 1).data(SPOKEN) == "Row 3, Back: empty"


def test_a_listing_speaks_its_headings_and_why_it_is_empty(qapp):
    listing = Listing("Players", ("Name", "Wins"), when_empty="Nobody has played yet.")
    listing.set_rows([])
    assert listing.accessibleDescription() == "Nobody has played yet."
    listing.set_rows([("Ada", 3)])
    assert [listing.model().index(0, n).data(SPOKEN) for n in (0, 1)] == ["Ada", "Wins: 3"]
    assert listing.accessibleDescription() == ""


def test_the_album_names_the_stickers_that_were_earned(window):
    window.open(routes.Journey())
    assert button(window, "Album").accessibleDescription().startswith("No stickers yet")
    album = window.page.album
    album.show_stickers({1, 2})
    first, second = (sticker.accessibleName() for sticker in album.stickers[:2])
    assert album_summary([2, 1]) == f"2 of 40 stickers: {first} and {second}"
