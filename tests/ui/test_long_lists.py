"""Units, playing face up, and the ways in and out for a long list."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QInputMethodEvent, QPageSize, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from suite.decks import sharing
from suite.ui import routes
from suite.ui.pages.decks.printing import Printer, PrintJob
from suite.ui.pages.decks.units import UnitPicker
from tests.driver import (
    Key,
    answer_file_dialog,
    button,
    cards,
    cells,
    deal_memory,
    dealt_cards,
    dialog,
    own_decks,
    pick,
    press,
    push,
    rows,
    stored,
    sweep,
    texts,
    turn,
    type_in_cell,
    type_into,
    visible,
)
from tests.rules.test_long_lists import deck_of
from tests.ui.test_decks_page import choose


@pytest.fixture
def deck(window):
    return window.context.store.decks.add(deck_of(), {})


def tick(window, *units):
    (picker,) = visible(window, UnitPicker)
    menu = picker.menu()
    menu.popup(picker.mapToGlobal(picker.rect().center()))
    for text in units:
        (action,) = [action for action in menu.actions() if action.text() == text]
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        assert menu.isVisible()
    menu.close()


def test_only_the_ticked_units_are_shown_shared_and_played(window, deck, tmp_path):
    choose(window, "Pictures")
    assert not visible(window, UnitPicker)
    page = choose(window, "French")
    tick(window, "Numbers")
    assert not button(window, "Play").isEnabled()
    tick(window, "Colours && shades")
    assert [row[0] for row in rows(page.table)] == ["red", "blue", "one"]
    push(window, "Share…")
    answer_file_dialog(window, path := tmp_path / "part.carddeck")
    assert sharing.unpack(path).deck.unit_names == ("Colours & shades", "Numbers")

    push(window, "Play")
    push(window, "More Options")
    tick(window, "All units", "Animals")
    button(window, "All cards face up").click()  # Its middle lies beyond its text.
    push(window, "Start")
    assert {card.text for card in dealt_cards(window.page)} == {"cat", "chat", "dog", "chien"}
    options = stored(window.page).setup.options
    assert (options.units, options.face_up) == (("Animals",), True)


def test_units_are_changed_in_the_editor_and_stored(window, deck):
    choose(window, "French")
    push(window, "Edit…")
    editor = dialog(window)
    type_in_cell(editor.table, 0, 0, "kitten")
    editor.table.go_to(1, 0)
    pick(editor, "More…", "Unit…")
    type_into(visible(dialog(window), QComboBox)[0].lineEdit(), "Pets")
    push(dialog(window), "Set Unit")
    assert rows(editor.table)[1][-1] == "Pets"
    push(editor, "Save")
    (saved,) = own_decks(window.context.store)
    assert saved.units == ("Animals", "Pets", *deck.units[2:])


@pytest.mark.parametrize("preedits", [[], ["e", "ê"]], ids=["dead key", "input method"])
def test_composed_text_starts_an_edit_whole(window, deck, preedits):
    choose(window, "French")
    push(window, "Edit…")
    table = dialog(window).table
    commit = QInputMethodEvent()
    commit.setCommitString("ê")
    for event in (*(QInputMethodEvent(text, []) for text in preedits), commit):
        QApplication.sendEvent(table.focusWidget(), event)
    (field,) = visible(table, QLineEdit)
    QTest.keyClicks(field, "tre")
    assert field.text() == "être"


def test_face_up_a_card_is_selected_and_a_wrong_pair_becomes_hard(window, deck, clock):
    deal_memory(window, "Ada", pace=0, deck="French", face_up=True)
    page = window.page
    words = [card.text for card in dealt_cards(page)]
    assert cards(page) == words
    cat, red = words.index("cat"), words.index("rouge")
    before = cells(page)[cat].grab().toImage()
    turn(page, cat)
    assert cards(page)[cat] == "cat, selected"
    assert cells(page)[cat].grab().toImage() != before
    turn(page, red)
    clock.run_until(lambda: not page.area.view.board.up)
    sweep(page)
    clock.run_until(lambda: page.area.result_sheet is not None)
    push(window, "Details")
    assert "one for each pair" in texts(window)
    push(window, "Review game")
    assert texts(window).count("A wrong pair: the partner of cat is at") == 1
    page = choose(window, "French")
    page.tabs.setCurrentWidget(page.hardest)
    assert [row[0] for row in rows(page.hardest.table)] == ["cat", "red"]


def test_a_list_pasted_into_a_new_deck_becomes_its_pairs_and_saves_as_csv(window, tmp_path):
    window.open(routes.Decks())
    pick(window, "Add…", "Make a New Deck…")
    QGuiApplication.clipboard().setText("cat = kedi\ndog = köpek\n")
    QTest.keyClick(dialog(window).table, Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    push(window, "Add Pairs")
    push(window, "Save")
    push(window, "Save as CSV…")
    answer_file_dialog(window, path := tmp_path / "words.csv")
    assert path.read_text("utf-8-sig").split() == [
        '"Front","Back"',
        '"cat","kedi"',
        '"dog","köpek"',
    ]


def test_a_plain_back_is_one_pale_colour(window, deck):
    job = PrintJob(deck, QPageSize.PageSizeId.Letter, backs=True, answers=False, plain_backs=True)
    sheet = QImage(2159, 2794, QImage.Format.Format_RGB32)
    with QPainter(sheet) as painter:
        for _ in Printer(painter, job, window.context.look.art.style, bytes).pages():
            painter.fillRect(sheet.rect(), "white")
    (colour,) = {sheet.pixel(x, y) for x in range(220, 590, 7) for y in range(180, 720, 7)}
    assert 200 < colour & 0xFF < 255


@pytest.mark.parametrize(
    ("name", "topic"), [("words.carddeck", "memory"), ("homework.txt", "shedding")]
)
def test_open_on_the_game_menu_takes_any_file(window, tmp_path, qtbot, name, topic):
    contents = sharing.pack(deck_of(), bytes) if topic == "memory" else b"1 1\n3\n4\n5\n"
    (path := tmp_path / name).write_bytes(contents)
    window.open(routes.Menu())
    press(Key.Key_O, modifier=Qt.KeyboardModifier.ControlModifier)
    answer_file_dialog(window, path)
    assert window.topic == topic
    if topic == "memory":
        qtbot.waitUntil(
            lambda: [deck.name for deck in own_decks(window.context.store)] == ["French"]
        )
