import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QTableView

from suite.base.messages import InputError
from suite.decks import sources
from suite.decks.build import build
from suite.decks.reading import Choices
from suite.ui.pages.decks.media import rasterise
from tests.driver import (
    button,
    cards,
    deal_memory,
    dealt_cards,
    dialog,
    drop,
    own_decks,
    pick,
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
from tests.workbooks import xlsx


def picture(path, colour, size=(40, 30)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    assert image.save(str(path))


def built(path):
    return build(sources.from_path(path, Choices()), rasterise)


@pytest.fixture
def photos(tmp_path, qapp):
    folder = tmp_path / "Holiday"
    folder.mkdir()
    for name in ("red.png", "green.JPG", "blue.webp"):
        picture(folder / name, name.partition(".")[0])
    return folder


def deck_names(window):
    return [deck.name for deck in window.context.store.decks.all()]


def test_a_dropped_folder_becomes_a_deck_that_outlives_the_originals(window, photos, qtbot, clock):
    shutil.copy(photos / "red.png", photos / "red copy.png")
    (photos / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    (photos / "art.svg").write_text('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>')
    (photos / "Thumbs.db").write_bytes(b"x")
    drop(window, photos)
    qtbot.waitUntil(lambda: window.page.prompt.form.decks.chosen.name == "Holiday")
    assert "IMG_1.HEIC was skipped" in window.context.notices.text()
    shutil.rmtree(photos)
    push(window, "Start")
    assert "only 4 pairs, so the board is smaller" in window.context.notices.text()
    sweep(window.page)
    clock.run_until(lambda: window.page.area.result_sheet is not None)

    push(window, "New Game")
    assert (window.findChild(QSpinBox).value(), "smaller" in texts(window)) == (12, False)
    push(window, "More Options")
    pick(window, "Your Decks…", "Remove This Deck…")
    push(dialog(window), "Remove")
    push(window, "Cancel")
    assert "Holiday" not in deck_names(window)
    push(window, "Rematch")
    (blue,) = {card for card in dealt_cards(window.page) if card.text == "blue"}
    face = window.context.look.art.pixmap(blue, 200, 1).toImage()
    middle = face.pixelColor(face.rect().center())
    assert (middle.blue() > 240, middle.red() < 15) == (True, True)


def test_removing_a_deck_removes_just_the_pictures_that_nothing_else_shows(store, photos, data_dir):
    def kept():
        return {path.name for path in (data_dir / "pictures").iterdir()}

    deck, pictures, _ = built(photos)
    whole = store.decks.add(deck, pictures)
    assert store.decks.add(deck, pictures) == whole
    part = store.decks.add(replace(deck, name="Part", pairs=deck.pairs[:2]), pictures)
    assert len(kept()) == 3
    store.decks.remove(whole.id)
    assert kept() == {card.picture for card in part.cards}
    assert [each.name for each in own_decks(store)] == ["Part"]
    store.decks.remove(part.id)
    assert kept() == set()


def test_a_deck_that_is_renamed_in_play_is_still_the_deck_of_the_rematch(window, tmp_path, clock):
    (path := tmp_path / "sums.tsv").write_text("".join(f"{n} + 1\t{n + 1}\n" for n in range(900)))
    deal_memory(window, "Ada", deck=str(path), pairs=4)
    page = window.page
    first = set(dealt_cards(page))
    push(page, "New Game")
    push(page, "More Options")
    pick(page, "Your Decks…", "Edit This Deck…")
    type_into(visible(dialog(window), QLineEdit)[0], "Adding")
    push(dialog(window), "Save")
    push(page, "Cancel")
    sweep(page)
    clock.run_until(lambda: page.area.result_sheet)
    push(page, "Rematch")
    assert (stored(page).setup.deck_name, set(dealt_cards(page)) == first) == ("Adding", False)
    push(page, "New Game")
    assert page.prompt.form.decks.chosen.name == "Adding"


def test_the_same_cards_under_another_name_are_another_deck(store, photos):
    deck, pictures, _ = built(photos)
    names = [
        store.decks.add(replace(deck, name=n), pictures).name for n in ("A", "B", "a", "Pictures")
    ]
    assert names == ["A", "B", "A", "Pictures 2"]


def test_a_dropped_list_of_sums_is_not_taken_for_a_shedding_game(window, tmp_path):
    (path := tmp_path / "sums.csv").write_text("2+3,5\n4+4,8\n7-1,6\n")
    drop(window, path)
    assert "Read 3 pairs" in texts(dialog(window))


@pytest.mark.parametrize("way_out", ["Cancel", "Quit", "close"])
def test_an_import_can_be_abandoned_and_stores_nothing(window, photos, qtbot, data_dir, way_out):
    drop(window, photos)
    {
        "Cancel": lambda: push(dialog(window), "Cancel"),
        "Quit": button(window, "Quit").click,
        "close": window.close,
    }[way_out]()
    qtbot.wait(50)
    assert not (data_dir / "pictures").exists()


def preview(window, qtbot, path):
    drop(window, path)
    qtbot.waitUntil(lambda: bool(visible(window, QTableView)))
    return dialog(window), visible(dialog(window), QTableView)[0]


def test_the_preview_lets_the_encoding_be_chosen(window, tmp_path, qtbot):
    (path := tmp_path / "mac.csv").write_bytes("boy,garçon\npupil,élève\n".encode("mac-roman"))
    shown, table = preview(window, qtbot, path)
    visible(shown, QComboBox)[-1].setCurrentText("Western European (Mac)")
    assert rows(table) == [["", "boy", "garçon"], ["", "pupil", "élève"]]


def test_the_preview_lets_the_header_and_columns_be_chosen_and_a_row_mended(
    window, tmp_path, qtbot
):
    (path := tmp_path / "Zvířata.CSV").write_bytes(
        "beast;kind;zviratko\ncat;pet;kočka\nfox;wild;\ndog;farm;pes\n".encode("cp1250")
    )
    shown, table = preview(window, qtbot, path)
    visible(shown, QSpinBox)[1].setValue(3)
    header, only_left_out = sorted(visible(shown, QCheckBox), key=QCheckBox.text, reverse=True)
    header.click()
    only_left_out.click()
    assert [row[:2] for row in rows(table)] == [
        ["the header", "beast"],
        ["only half a pair", "fox"],
    ]
    model, tip = table.model(), Qt.ItemDataRole.ToolTipRole
    assert model.index(1, 0).data(tip) == "only half a pair"
    assert model.headerData(3, Qt.Orientation.Horizontal, tip) == "3: Back"
    type_in_cell(table, 1, 3, "liska")
    qtbot.waitUntil(lambda: "Read 3 pairs" in texts(shown))
    visible(shown, QComboBox)[-1].setCurrentText("Central European")
    push(shown, "Add Deck")
    push(window, "Start")
    page = window.page
    places = {card.text: place for place, card in enumerate(dealt_cards(page))}
    turn(page, places["fox"], places["liska"])
    assert cards(page).count("taken by Player 1") == 2


def test_a_dropped_workbook_offers_its_sheets_and_then_to_replace_its_deck(window, tmp_path, qtbot):
    sheets = {"One": [("a", "b"), ("c", "d")], "Two": [("e", "f"), ("g", "h"), ("i", "j")]}
    (path := tmp_path / "Book.xlsx").write_bytes(xlsx(sheets))
    for sheet, answer in (("One", None), ("Two", "Replace"), ("One", "Keep Both")):
        shown, _ = preview(window, qtbot, path)
        visible(shown, QComboBox)[0].setCurrentText(sheet)
        qtbot.waitUntil(lambda shown=shown: dialog(window) is shown)
        push(shown, "Add Deck")
        if answer:
            push(dialog(window), answer)
    assert [(deck.name, deck.size) for deck in own_decks(window.context.store)] == [
        ("Book", 3),
        ("Book 2", 2),
    ]


def test_a_pasted_list_takes_a_typed_separator_and_keeps_markup_as_text(window):
    push(window, "Memory")
    push(window, "More Options")
    pick(window, "Your Decks…", "Make a New Deck…")
    push(window, "Type a List…")
    text = visible(window, QPlainTextEdit)[0]
    assert not button(window, "Add Pairs").isEnabled()
    text.setPlainText("one//1\n<b>two//2")
    type_into(visible(dialog(window), QComboBox)[0].lineEdit(), "//")
    push(window, "Add Pairs")
    push(window, "Save")
    assert [card.text for card in own_decks(window.context.store)[0].cards] == [
        "one",
        "1",
        "<b>two",
        "2",
    ]


def test_a_deck_given_by_path_deals_at_once_and_the_number_fixes_the_selection(window, tmp_path):
    (path := tmp_path / "sums.tsv").write_text("".join(f"{n} + 1\t{n + 1}\n" for n in range(60)))

    def deal(deck, number):
        deal_memory(window, "Ada", deck=deck, number=number)
        return dealt_cards(window.page)

    first = deal(str(path), 5)
    assert first == deal(str(path), 5) == deal("SUMS", 5)
    assert set(first) != set(deal("sums", 6))
    with pytest.raises(InputError, match="the decks are: Playing cards, Pictures, sums"):
        deal("nothing", 5)
