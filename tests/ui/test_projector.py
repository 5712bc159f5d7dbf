"""One board for a whole class: numbered cards, typing them, and matches that wait."""

import sys

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from suite.ui.style.card_painter import BACKS
from suite.ui.style.preferences import Preferences
from suite.ui.style.theme import BLACK_INK, CLOTHS, PAPER
from tests.driver import Key, cells, click, dialog, press, push, stage, stored, turn
from tests.games import dealt, laid_out
from tests.pixels import middle, raw, share, shot

Modifier = Qt.KeyboardModifier


@pytest.fixture(autouse=True)
def preferences(window):
    window.context.preferences.update(card_numbers=True, motion="reduced")
    return window.context.preferences


def type_keys(text):
    for character in text:
        press({"\n": Key.Key_Return, "\b": Key.Key_Backspace}.get(character, character))


def shown(page):
    entry = stage(page).board.number_entry
    return entry.accessibleName() if entry.isVisible() else ""


@pytest.mark.usefixtures("known_typeface")
def test_the_setting_numbers_the_backs_and_leaves_their_names(start, window, preferences):
    preferences.update(card_numbers=False)
    page = start(dealt("Ada"))
    type_keys("7")
    assert shown(page) == ""
    assert share(middle(cells(page)[0]), BLACK_INK) < 0.02
    press(Key.Key_Comma, modifier=Modifier.ControlModifier)
    box = next(b for b in dialog(window).findChildren(QCheckBox) if "Number the cards" in b.text())
    QTest.keyClick(box, Key.Key_Space)
    push(dialog(window), "Close")
    assert share(middle(cells(page)[0]), BLACK_INK) > 0.1
    assert cells(page)[0].accessibleName() == "Row 1, column 1: face down"


def test_numbered_rows_from_an_earlier_release_become_numbered_cards(open_store, tmp_path, window):
    settings = open_store(tmp_path / "earlier").settings
    assert not Preferences(settings, window).card_numbers
    settings.set("grid_labels", True)
    assert Preferences(settings, window).card_numbers
    Preferences(settings, window).update(card_numbers=False)
    assert not Preferences(settings, window).card_numbers


@pytest.mark.parametrize(("size", "least"), [((1024, 768), 28), ((1920, 1080), 56)])
def test_numbers_are_large_and_dark_on_light_on_any_table(start, window, preferences, size, least):
    window.resize(*size)
    page = start(dealt("Ada", "Bob", pairs=26))
    assert len({raw(middle(cell)) for cell in cells(page)}) == 52
    for back, cloth in zip(BACKS, CLOTHS, strict=True):
        preferences.update(back=back, cloth=cloth)
        image = middle(cells(page)[47], 0.42)
        lines = [image.copy(0, y, image.width(), 1) for y in range(image.height())]
        assert sum(share(line, BLACK_INK) > 0 for line in lines) >= least
        assert share(image, BLACK_INK) + share(image, PAPER) > 0.75


def test_numbers_stay_put_when_a_pair_is_taken(start, clock):
    page = start(laid_out("aabbcc", "Ada"))
    before = raw(middle(cells(page)[4]))
    type_keys("1\n2\n")
    clock.advance(2)
    assert raw(middle(cells(page)[4])) == before
    assert share(middle(cells(page)[0]), PAPER, 4) < 0.05
    type_keys("5\n")
    assert stored(page).moves == (0, 1, 4)


def test_a_hint_does_not_cover_the_number(start):
    page = start(laid_out("abcabc", "Ada", moves=[0, 1, 3]))
    whole, number = raw(shot(cells(page)[0])), raw(middle(cells(page)[0], 0.3))
    type_keys("hh")
    assert raw(shot(cells(page)[0])) != whole
    assert raw(middle(cells(page)[0], 0.3)) == number


def test_cards_that_lie_face_up_have_their_numbers_above_them(start):
    page = start(laid_out("abab", "Ada", face_up=True))
    tabs = []
    for cell in cells(page):
        above = QRect(cell.width() // 3, 4, cell.width() // 3, int(cell.card_rect().top()) - 4)
        tabs.append(shot(cell).copy(above))
    assert all(share(tab, BLACK_INK) > 0.3 and share(tab, PAPER) > 0.05 for tab in tabs)
    assert len({raw(tab) for tab in tabs}) == 4
    type_keys("2\n4\n")
    assert page.view.board.scores == (1,)


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("size", [(1024, 768), (800, 1280)])
def test_numbers_run_in_reading_order(start, window, preferences, language, size):
    preferences.update(language=language)
    window.resize(*size)
    page = start(dealt("Ada", pairs=26))
    assert stage(page).board.arrangement.turned == (size[0] < size[1])
    direction = -1 if language == "ar" else 1
    in_order = sorted(cells(page), key=lambda cell: (cell.y(), direction * cell.x()))
    assert [cell.number for cell in in_order] == list(range(1, 53))
    type_keys("2\n")
    assert in_order[1].face


@pytest.mark.parametrize(
    ("keys", "moves"),
    [("1\n12\n", (0, 11)), ("7 12 ", (6, 11)), ("12", ()), ("13\b2\n", (11,)), ("07\n", (6,))],
)
def test_a_number_turns_its_card_once_it_is_entered(start, keys, moves):
    page = start(dealt("Ada", "Bob", pairs=12))
    type_keys(keys)
    assert stored(page).moves == moves


@pytest.mark.parametrize("way_out", ["escape", "backspace", "click"])
def test_what_is_typed_shows_until_it_is_dropped(start, window, way_out):
    page = start(dealt("Ada", pairs=12))
    card, caption = raw(shot(cells(page)[11])), raw(shot(page.area.caption))
    type_keys("12")
    assert shown(page) == "12 – press Enter"
    assert raw(shot(cells(page)[11])) != card
    assert raw(shot(page.area.caption)) != caption
    if way_out == "click":
        turn(page, 0)
    else:
        press(Key.Key_Escape) if way_out == "escape" else type_keys("\b\b")
    assert (window.page, shown(page), raw(shot(cells(page)[11]))) == (page, "", card)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("0\n", "There is no card 0."),
        ("7\n", "There is no card 7."),
        ("333\n", "There is no card 333."),
        ("1\n", "Card 1 has been taken."),
        ("3\n3\n", "Card 3 is already chosen."),
        ("3\n4\n5\n", "Wait, then type 5 again."),
    ],
)
def test_a_number_that_cannot_be_played_is_refused_with_the_reason(start, spoken, keys, reason):
    page = start(laid_out("aabcbc", "Ada", "Bob", moves=[0, 1]))
    type_keys(keys)
    assert shown(page) == spoken[-1] == reason
    assert len(stored(page).moves) == 1 + keys.count("\n")  # The pair, less the refused card.


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's key codes")
@pytest.mark.parametrize(
    ("key", "text", "code", "modifier", "repeated", "typed"),
    [
        (Key.Key_7, "7", 79, Modifier.KeypadModifier, False, "7"),
        (Key.Key_Home, "", 79, Modifier.KeypadModifier, False, "7"),  # Without Num Lock.
        (Key.Key_Egrave, "è", 16, Modifier.NoModifier, False, "7"),
        (Key.Key_7, "7", 16, Modifier.ShiftModifier, False, "7"),
        (ord("٧"), "٧", 0, Modifier.NoModifier, False, "7"),
        (Key.Key_Home, "", 110, Modifier.NoModifier, False, ""),
        (Key.Key_twosuperior, "²", 49, Modifier.NoModifier, False, ""),
        (Key.Key_7, "7", 16, Modifier.ControlModifier, False, ""),
        (Key.Key_7, "7", 16, Modifier.NoModifier, True, ""),
    ],
)
def test_digits_come_from_any_keyboard(start, key, text, code, modifier, repeated, typed):
    page = start(dealt("Ada"))
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, code, 0, 0, text, repeated)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert shown(page).partition(" ")[0] == typed


def test_the_next_number_ends_a_wait_and_turns_its_card(start):
    page = start(laid_out("abab", "Ada", "Bob"), pace="click")
    type_keys("1\n2\n2\n")
    assert (page.heading.text(), stored(page).moves) == ("Bob's turn", (0, 1, 1))


def test_each_match_waits_for_a_click_and_so_does_the_last(start, clock):
    page = start(laid_out("aabb", "Ada", "Bob"), pace="click")
    type_keys("1\n2\n")
    clock.advance(60)
    assert page.view.board.up == [0, 1]
    assert page.area.caption.text() == "A match! Ada goes again. Click to go on."
    type_keys("\n3\n4\n")
    clock.advance(60)
    assert (page.view.board.up, page.view.ended) == ([2, 3], False)
    click(page.area.caption)
    assert page.view.ended


def test_a_computers_match_waits_for_a_click(start, clock):
    page = start(laid_out("aabb", "Ada", "master", moves=[0, 2, 1]), pace="click")
    clock.run_until(lambda: page.view.board.matched)
    clock.advance(60)
    assert (page.view.acting, page.view.board.matched) == (1, True)
    press(Key.Key_Space)
    assert page.view.board.up == []
