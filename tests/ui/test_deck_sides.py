"""Both sides of a deck: swapped in the editor, and printed on full sheets."""

from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog

from suite.decks.pairs import Face, MemoryDeck
from suite.ui.pages.decks.printing import Printer, PrintJob
from tests.driver import Key, dialog, own_decks, pick, push, visible
from tests.ui.test_decks_page import choose


def deck_of(pairs):
    faces = [(Face(f"front {n}"), Face(f"back {n}")) for n in range(pairs)]
    return MemoryDeck.of("", "Words", faces, ("en", "de"))


def test_swapping_the_sides_swaps_their_languages_and_undo_restores_them(window, qtbot):
    window.context.store.decks.add(deck_of(2), {})

    def swap_and(*buttons):
        choose(window, "Words")
        push(window, "Edit…")
        pick(dialog(window), "More…", "Swap Sides")
        for text in (*buttons, "Save"):
            push(dialog(window), text)
        qtbot.waitUntil(lambda: not visible(window, QDialog))
        (deck,) = own_decks(window.context.store)
        return deck.pairs[0][0].text, deck.languages

    assert swap_and() == ("back 0", ("de", "en"))
    assert swap_and("Undo") == ("back 0", ("de", "en"))


def test_the_languages_are_chosen_in_a_dialog_and_count_as_a_change(window):
    window.context.store.decks.add(deck_of(2), {})
    choose(window, "Words")
    push(window, "Edit…")
    editor = dialog(window)
    pick(editor, "More…", "Languages…")
    front, back = visible(editor, QComboBox)
    QTest.keyClick(front, Key.Key_Home)
    assert (front.currentText(), back.currentText()) == ("Same as this computer", "German")
    push(editor, "Set Languages")
    push(editor, "Cancel")
    push(dialog(editor), "Cancel")  # It asks before the change is lost.
    push(editor, "Save")
    assert own_decks(window.context.store)[0].languages == ("", "de")


def test_a_full_sheet_has_sixteen_cards_and_the_rest_go_on_the_next(window):
    job = PrintJob(deck_of(9), QPageSize.PageSizeId.Letter, backs=True, answers=False)
    sheet = QImage(2159, 2794, QImage.Format.Format_RGB32)

    def cards_on_sheet():
        """Count the places of the grid that have ink near their top."""
        tops = ((404 + 450 * (n % 4), 182 + 630 * (n // 4)) for n in range(16))
        return sum(sheet.pixelColor(x, y).name() != "#ffffff" for x, y in tops)

    counts = []
    sheet.fill("white")
    with QPainter(sheet) as painter:
        for _ in Printer(painter, job, window.context.look.art.style, bytes).pages():
            counts.append(cards_on_sheet())
            painter.fillRect(sheet.rect(), "white")
    assert [*counts, cards_on_sheet()] == [0, 16, 16, 2, 2]
