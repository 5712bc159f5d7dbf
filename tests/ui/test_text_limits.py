"""Text past a limit is refused where it comes in, and what is already stored still opens."""

import os
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from suite.decks.pairs import Face, MemoryDeck
from suite.games.shedding import gamefile
from suite.games.shedding.values import MAX_COUNT, MAX_VALUE
from suite.ui import routes
from suite.ui.pages.decks.editor import DeckEditor
from suite.ui.pages.shedding.sources import DRAFT
from tests.commands.running import python
from tests.driver import (
    Key,
    dialog,
    own_decks,
    pick,
    push,
    rows,
    texts,
    type_in_cell,
    type_into,
    visible,
)

HUGE_PASTES = {
    "one word": ("x" * 10**6, "too long"),
    "one line": ("1 " * 500_000, "too long"),
    "many lines": ("\n" * 90_000, "too many lines"),
    "20 MB": ("cat,kedi\n" * 2_300_000, "too long"),
}


def paste(widget, text):
    QGuiApplication.clipboard().setText(text)
    QTest.keyClick(widget, Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def game_editor(window):
    window.open(routes.Shedding())
    push(window, "Write a Game")
    return window.page.editor.text


def list_editor(window):
    push(window, "Decks")
    pick(window, "Add…", "Make a New Deck…")
    push(window, "Type a List…")
    return visible(window, QPlainTextEdit)[0]


def deck_editor(window):
    push(window, "Decks")
    pick(window, "Add…", "Make a New Deck…")
    return dialog(window).table


@pytest.mark.parametrize("editor", [game_editor, list_editor, deck_editor])
def test_a_huge_paste_is_refused_with_its_cause_and_changes_nothing(window, editor):
    widget = editor(window)

    def contents():
        return rows(widget) if editor is deck_editor else widget.toPlainText()

    before = contents()
    for text, cause in HUGE_PASTES.values():
        paste(widget, text)
        widget.window().grab()
        assert contents() == before
        assert cause in texts(window)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap needs Linux")
def test_huge_pastes_are_refused_under_a_cap_of_600_mib(tmp_path):
    script = """
import resource, sys, pytest
resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
sys.exit(pytest.main([*sys.argv[1:], "-k", "a_huge_paste", "-p", "no:cacheprovider"]))
"""
    environment = os.environ | {"PYTEST_ADDOPTS": ""}
    result = python(script, __file__, "--basetemp", tmp_path / "inner", env=environment)
    assert result.returncode == 0 and "3 passed" in result.stdout, result.stdout


def test_the_largest_game_can_be_pasted_on_one_line_but_not_twice(window):
    text = game_editor(window)
    largest = f"{MAX_COUNT} {MAX_COUNT}" + f" -{MAX_VALUE}" * (3 * MAX_COUNT)
    for _ in range(2):  # What it replaces does not count.
        text.selectAll()
        paste(text, largest)
        assert "too long" not in texts(window)
    paste(text, largest)
    assert "line is too long" in texts(window)
    assert window.page.editor.is_sound
    assert window.page.viewer.playback.replay.game == gamefile.parse_text(largest)


def test_a_stored_draft_past_the_limit_opens_whole(window):
    window.context.store.settings.set(DRAFT, "x" * 101_000)
    assert game_editor(window).toPlainText() == "x" * 101_000


def test_too_long_a_name_for_a_picture_is_marked_in_the_editor_and_not_saved(window):
    faces = [(Face(name, f"{name * 32}.png"), Face(name)) for name in "abc"]
    editor = DeckEditor(window, window.context, MemoryDeck.of("", "Mine", faces))
    editor.open()
    type_in_cell(editor.table, 0, 0, "n" * 255)
    type_in_cell(editor.table, 1, 0, "n" * 301)
    notes = [row[2] for row in rows(editor.table)[:2]]
    assert notes == [None, "too long: a picture's name holds 255 characters"]
    push(editor, "Save")
    push(dialog(window), "Save Anyway")
    (deck,) = own_decks(window.context.store)
    assert [front.text for front, _ in deck.pairs] == ["n" * 255, "c"]


def test_too_long_a_name_for_a_deck_is_refused_and_not_cut(window):
    paste(deck_editor(window), "cat\tkedi\ndog\tköpek")
    type_into(visible(dialog(window), QLineEdit)[0], "n" * 41)
    push(dialog(window), "Save")
    assert "longer than 40 characters" in texts(window)
    assert own_decks(window.context.store) == []
