"""Making, editing, sharing and printing a deck, and learning with it."""

import re
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QPageSize, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit, QListWidget

from suite.cards.card import Card
from suite.decks.pairs import Face, MemoryDeck
from suite.ui import routes
from suite.ui.pages.decks.printing import Printer, PrintJob
from tests.driver import (
    Key,
    answer_file_dialog,
    button,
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

WORDS = [("owl", "Eule"), ("bridge", "Brücke"), ("spoon", "Löffel"), ("tree", "Baum")]
CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def deck(window):
    faces = [(Face(front), Face(back)) for front, back in WORDS]
    return window.context.store.decks.add(MemoryDeck.of("", "German", faces, ("en", "nb")), {})


def choose(window, name):
    window.open(routes.Decks())
    (shelf,) = visible(window, QListWidget)
    shelf.setCurrentItem(shelf.findItems(name, Qt.MatchFlag.MatchStartsWith)[0])
    return window.page


def play(window, deck):
    deal_memory(window, "Ada", pace=0, deck=deck.name, number=3)
    return {card.text: place for place, card in enumerate(dealt_cards(window.page))}


def halves(table):
    return [tuple(row[:2]) for row in rows(table)]


def test_a_deck_is_made_by_pasting_typing_and_dropping_with_undo(window, tmp_path, qtbot):
    push(window, "Decks")
    pick(window, "Add…", "Make a New Deck…")
    editor = dialog(window)
    table = editor.table
    QGuiApplication.clipboard().setText("owl\tEule\r\nbridge\tBrücke\r\nowl\tEule\r\n")
    QTest.keyClick(table, Key.Key_V, CTRL)
    assert rows(table)[2] == ["owl", "Eule", "a repeat of row 1"]
    type_in_cell(table, 2, 0, "red")
    Image.new("RGB", (30, 30), "red").save(picture := tmp_path / "rot.png")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(picture)])
    point = QPointF(table.visualRect(table.model().index(2, 1)).center())
    table.dropEvent(
        QDropEvent(point, Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, CTRL)
    )
    qtbot.waitUntil(lambda: halves(table)[2] == ("red", "rot"))
    face = table.model().index(2, 1).data(Qt.ItemDataRole.DecorationRole).pixmap(60).toImage()
    assert face.pixelColor(face.rect().center()).green() < 20

    pick(editor, "More…", "Swap Sides")
    table.go_to(0, 0)
    push(editor, "Remove Pair")
    assert halves(table)[0] == ("Brücke", "bridge")
    push(editor, "Undo")
    push(editor, "Undo")
    push(editor, "Redo")
    type_in_cell(table, 3, 0, "half")
    type_into(visible(editor, QLineEdit)[0], "pictures")
    push(editor, "Save")
    assert "already a deck named" in texts(editor)
    type_into(visible(editor, QLineEdit)[0], "Mine")
    push(editor, "Save")
    push(dialog(window), "Save Anyway")
    assert halves(window.page.table) == [("Eule", "owl"), ("Brücke", "bridge"), ("rot", "red")]
    (name,) = own_decks(window.context.store)[0].pictures
    assert window.context.store.decks.picture(name)


def test_a_pasted_column_keeps_its_gaps_and_an_open_cell_survives_a_button(window, deck):
    choose(window, "German")
    push(window, "Edit…")
    table = dialog(window).table
    table.go_to(0, 1)
    QGuiApplication.clipboard().setText("\r\nköprü\r\n\r\nağaç\r\n")
    QTest.keyClick(table, Key.Key_V, CTRL)
    QTest.keyClick(table, Key.Key_F2)
    type_into(visible(table, QLineEdit)[0], "baykus")
    menu = button(dialog(window), "More…").menu()
    QTimer.singleShot(0, menu, menu.close)
    push(dialog(window), "More…")
    pick(dialog(window), "More…", "Swap Sides")
    assert [front for front, _ in halves(table)] == ["baykus", "köprü", None, "ağaç", None]


def test_a_folder_becomes_pictures_and_words(window, tmp_path, qtbot):
    (folder := tmp_path / "Colours").mkdir()
    for name in ("dark_red", "blue"):
        Image.new("RGB", (30, 30), name.replace("_", "")).save(folder / f"{name}.png")
    push(window, "Decks")
    drop(window, folder)
    qtbot.waitUntil(lambda: window.page.chosen.name == "Colours")
    push(window, "Edit…")
    pick(dialog(window), "More…", "Pair with Names")
    push(dialog(window), "Save")
    faces = window.page.chosen.faces
    assert [(bool(a.picture), b) for a, b in faces] == [
        (True, Face("blue")),
        (True, Face("dark red")),
    ]


def test_editing_leaves_a_saved_game_as_it_was_and_cancel_asks_first(window, deck):
    places = play(window, deck)
    turn(window.page, places["owl"])
    before = stored(window.page)
    choose(window, "German")
    push(window, "Edit…")
    editor = dialog(window)
    type_in_cell(editor.table, 0, 0, "night bird")
    push(editor, "Cancel")
    push(dialog(editor), "Cancel")
    push(editor, "Save")
    assert halves(window.page.table)[0] == ("night bird", "Eule")
    push(window, "Back to the Menu")
    push(window, "Continue")
    assert stored(window.page) == before


def test_a_shared_file_opens_by_drop_and_by_option(window, deck, tmp_path, qtbot):
    first = play(window, deck)
    choose(window, "German")
    push(window, "Share…")
    answer_file_dialog(window, path := tmp_path / "class.carddeck")
    push(window, "Remove…")
    push(dialog(window), "Remove")
    drop(window, path)
    qtbot.waitUntil(lambda: window.page.chosen.name == "German")
    assert replace(window.page.chosen, id=deck.id) == deck
    assert play(window, replace(deck, name=str(path))) == first


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_printing_gives_faces_backs_and_answers_on_the_chosen_paper(
    window, tmp_path, qtbot, paper, size
):
    choose(window, "Numbers with dots")
    push(window, "Print…")
    visible(dialog(window), QComboBox)[0].setCurrentText(paper)
    visible(dialog(window), QCheckBox)[0].click()
    push(window, "Save PDF…")
    answer_file_dialog(window, path := tmp_path / "cards.pdf")
    qtbot.waitUntil(lambda: not visible(window, QDialog))
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\.\d+ (\d+)\.\d+\]", path.read_bytes())
    assert [tuple(map(int, box)) for box in boxes] == [size] * (2 + 2 + 2)


def test_a_printed_back_lies_behind_its_face_when_the_sheet_is_turned(window, deck):
    three = replace(deck, pairs=deck.pairs[:3])
    job = PrintJob(three, QPageSize.PageSizeId.Letter, backs=True, answers=False)
    sheet = QImage(2159, 2794, QImage.Format.Format_RGB32)
    pages = []
    with QPainter(sheet) as painter:
        for _ in Printer(painter, job, window.context.look.art.style, bytes).pages():
            pages.append(sheet.copy())
            painter.fillRect(sheet.rect(), "white")
    front, back = pages[1], sheet.flipped(Qt.Orientation.Horizontal)

    def inked(page):
        """For each place in the second row, whether its top stripe has ink."""
        return [
            page.pixelColor(404 + 450 * n, 137 + 630 + 45).name() != "#ffffff" for n in range(4)
        ]

    assert inked(front) == inked(back) == [True, True, False, False]


def test_the_halves_of_an_unlike_pair_differ_in_pixels(window):
    def edge(card):
        return window.context.look.art.pixmap(card, 200, 1).toImage().pixelColor(13, 150)

    front, back = MemoryDeck.of("", "", [(Face("I"), Face("l"))]).pairs[0]
    assert edge(front) == edge(Card(1, text="I"))
    assert edge(front).lightness() > 230 > 130 > edge(back).lightness()


def test_cards_are_spoken_in_the_language_of_their_side(window, deck, audio_requests):
    window.context.preferences.update(muted=False, speak=True)
    places = play(window, deck)
    turn(window.page, places["owl"], places["Eule"])
    said = [(each["text"], each["language"]) for each in audio_requests if "text" in each]
    assert said == [("owl", "en"), ("Eule", "nb")]


def test_missed_pairs_are_marked_remembered_and_can_be_dealt(window, deck, clock):
    places = play(window, deck)
    page = window.page
    # Eule and Brücke are shown, and each is then overlooked when its partner comes up.
    for first, second in (("Eule", "Brücke"), ("owl", "tree"), ("bridge", "spoon")):
        turn(page, places[first], places[second])
        clock.run_until(lambda: not page.area.view.board.up)
    sweep(page)
    clock.run_until(lambda: page.area.result_sheet)
    push(page, "Details")
    push(page, "The Pairs")
    shelf = visible(dialog(window), QListWidget)[0]
    spoken = [shelf.item(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(shelf.count())]
    assert sorted(spoken) == [
        "bridge and Brücke: missed",
        "owl and Eule: missed",
        "spoon and Löffel",
        "tree and Baum",
    ]
    push(dialog(window), "Close")
    choose(window, "German").tabs.setCurrentIndex(1)
    assert rows(window.page.hardest.table) == [[*pair, "in 1 of 1 game"] for pair in WORDS[:2]]
    push(window, "Practise These")
    assert {card.text for card in dealt_cards(window.page)} == {*WORDS[0], *WORDS[1]}
    assert stored(window.page).seats[0].name == "Ada"
