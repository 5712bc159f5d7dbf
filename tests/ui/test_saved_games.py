"""Resuming, and the Statistics page."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QLineEdit, QProgressBar, QSpinBox

from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.result import Tally
from suite.storage.file import FILE_NAME
from suite.ui import routes
from tests.driver import (
    answer_file_dialog,
    button,
    cards,
    cells,
    dealt_cards,
    dialog,
    double_click,
    named,
    pick,
    push,
    rows,
    stage,
    sweep,
    texts,
    turn,
    type_into,
    visible,
)
from tests.games import dealt, laid_out, played_out, save, seats


def on_screen(page):
    names = [cell.accessibleName() for cell in cells(page)]
    return (
        page.heading.text(),
        names,
        [panel.text() for panel in stage(page).panels],
        stage(page).footnote.text(),
    )


@pytest.mark.parametrize(
    ("record", "moves"),
    [
        (laid_out("abcabc", "Ada", "Bob", moves=[0, 1]), [0, 3, 2]),
        (
            Record("tictactoe", seats("Ada", "Bob"), None, first=1, tally=Tally((2, 0, 0, 0), 1)),
            [4, 0, 8],
        ),
    ],
)
def test_continue_restores_a_half_played_game_in_a_new_window(
    start, window, open_window, record, moves
):
    page = start(record)
    turn(page, *moves)
    before = on_screen(page)
    window.close()
    again = open_window()
    push(again, "Continue")
    assert on_screen(again.page) == before


def test_time_counts_only_while_the_game_is_on_screen(start, window, clock):
    page = start(laid_out("abab", "Ada"))
    for seconds, then in (
        (1, window.showMinimized),
        (100, window.showNormal),
        (2, lambda: push(page, "New Game")),
        (100, lambda: push(page, "Cancel")),
        (4, lambda: push(page, "Quit")),
        (100, lambda: push(window, "Continue")),
        (8, lambda: sweep(window.page)),
    ):
        clock.advance(seconds)
        then()
    assert window.context.store.history.game(1).result.seconds == 15


def test_an_older_game_can_be_continued_and_another_discarded(start, window):
    for name in ("Ada", "Bob", "Cy"):
        start(laid_out("abab", name, moves=[0]))
    push(window, "Quit")
    push(window, "Saved Games…")
    push(dialog(window), "Discard…")
    push(dialog(window), "Discard")
    push(dialog(window), "Continue")
    assert window.page.heading.text() == "Bob's turn"
    assert len(window.context.store.games.unfinished_ids()) == 2


def test_a_double_click_discards_one_game_and_not_the_next_too(start, window):
    for name in ("Ada", "Bob", "Cy"):
        start(laid_out("abab", name, moves=[0]))
    push(window, "Quit")
    push(window, "Saved Games…")
    push(dialog(window), "Discard…")
    double_click(button(dialog(window), "Discard"))
    assert len(window.context.store.games.unfinished_ids()) == 2


@pytest.mark.parametrize(
    "damage",
    [
        "moves = '[0,0]'",
        "moves = '{'",
        "setup = '{}'",
        "first = 7",
        "hints = '[9]'",
        "game = 'go'",
        "tally = '[[1],0]'",
    ],
)
def test_a_damaged_game_does_not_hide_the_one_before(start, window, data_dir, damage):
    for name in ("Ada", "Bob"):
        start(laid_out("abab", name, moves=[0]))
    push(window, "Quit")
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection, connection:
        connection.execute(f"UPDATE games SET {damage} WHERE id = 2")
    push(window, "Continue")
    assert window.page.heading.text() == "Ada's turn"


def test_a_miss_that_was_on_show_is_shown_again_and_one_that_was_over_is_not(start, window, clock):
    turn(start(laid_out("abab", "Ada", "Bob")), 0, 1)
    for heading, first_card in (("Ada's turn", "ace of hearts"), ("Bob's turn", "face down")):
        push(window, "Quit")
        push(window, "Continue")
        assert (window.page.heading.text(), cards(window.page)[0]) == (heading, first_card)
        clock.advance(2)


def test_the_last_names_size_and_pace_are_remembered(window, open_window):
    window.context.preferences.update(pace="click")
    push(window, "Memory")
    type_into(named(window, QLineEdit, "Name of player 2"), "Zoë")
    push(window, "More Options")
    visible(window, QSpinBox)[0].setValue(5)
    push(window, "Start")
    window.close()
    again = open_window()
    push(again, "Memory")
    push(again, "Start")
    assert ([panel.name for panel in stage(again.page).panels], len(cards(again.page))) == (
        ["Player 1", "Zoë"],
        10,
    )
    assert again.context.preferences.pace == "click"


def test_a_saved_geometry_is_kept_on_the_screen(window, open_window):
    window.setGeometry(5000, -3000, 4000, 3000)
    window.close()
    again = open_window(size=None)
    assert again.screen().availableGeometry().adjusted(-4, -4, 4, 4).contains(again.geometry())


@pytest.fixture
def statistics(window):
    store = window.context.store
    save(store, laid_out("abab", "Adda", "Bob", moves=[0, 2, 1, 3]))
    save(store, laid_out("abab", "Ada", "Bob", moves=[0, 1, 0, 2, 1, 3]))
    save(store, played_out(dealt("Ada", number=77)))
    push(window, "Statistics")
    return window.page


def test_statistics_show_records_and_merge_players_after_a_confirmation(statistics):
    tab = statistics.players_tab
    assert rows(tab.players) == [
        ["Ada", "2", "0", "0", "1", "1"],
        ["Bob", "2", "1", "0", "1", "0"],
        ["Adda", "1", "1", "0", "0", "0"],
    ]
    assert (
        rows(tab.rivals),
        rows(tab.progress[0].solos)[0][0],
    ) == (
        [["Bob", "0", "0", "1"]],
        "6",
    )
    tab.players.go_to_row(2)
    push(tab, "Rename or Merge…")
    type_into(visible(dialog(tab), QLineEdit)[0], "Bob")
    push(dialog(tab), "Rename")
    assert "has played against" in texts(dialog(tab))
    type_into(visible(dialog(tab), QLineEdit)[0], "Ada")
    push(dialog(tab), "Rename")
    push(dialog(tab), "Merge")
    assert [row[:2] for row in rows(tab.players)] == [["Ada", "3"], ["Bob", "2"]]


def test_the_prompt_follows_a_rename(statistics, window):
    window.context.store.people.set_last_seats("memory", seats("Bob", "ada"))
    push(statistics, "Rename or Merge…")
    type_into(visible(dialog(statistics), QLineEdit)[0], "Ada L.")
    push(dialog(statistics), "Rename")
    window.open(routes.NewGame("memory"))
    assert named(window, QLineEdit, "Name of player 2").text() == "Ada L."


def test_deleting_asks_first(statistics):
    push(statistics, "Delete Player…")
    push(dialog(statistics), "Cancel")
    assert len(rows(statistics.players_tab.players)) == 3
    push(statistics, "Delete Player…")
    push(dialog(statistics), "Delete")
    statistics.tabs.setCurrentIndex(1)
    push(statistics, "Delete Game…")
    push(dialog(statistics), "Delete")
    assert [row[2:4] for row in rows(statistics.games_tab.games)] == [
        ["Adda (2), Bob (0)", "Adda won"]
    ]


@pytest.mark.parametrize(
    ("action", "heading"), [("Review game", "Turn 1 of"), ("Replay This Deal", "Ada's turn")]
)
def test_a_finished_game_opens_again(statistics, window, action, heading):
    statistics.tabs.setCurrentIndex(1)
    push(statistics, action)
    assert window.page.heading.text().startswith(heading)
    assert dealt_cards(window.page) == RULES.start(dealt("Ada", number=77)).cards
    assert len(window.context.store.history.game_ids()) == 3


def test_the_page_exports_and_says_when_it_cannot(statistics, window, tmp_path, qtbot):
    pick(statistics, "Export…", "For a Program (JSON)…")
    answer_file_dialog(statistics, tmp_path / "games.json")
    qtbot.waitUntil(lambda: "Exported 3 games" in window.context.notices.text())
    assert len(json.loads((tmp_path / "games.json").read_bytes())) == 3
    pick(statistics, "Export…", "For a Spreadsheet (CSV)…")
    answer_file_dialog(statistics, tmp_path / "games.json" / "inside.csv")
    assert "could not be saved" in window.context.notices.text()


@pytest.mark.parametrize(("region", "separator"), [("en_US", ","), ("de_DE", ";"), ("de_CH", ";")])
def test_the_windows_csv_has_the_regions_separator(
    statistics, tmp_path, region, separator, qtbot, monkeypatch
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    pick(statistics, "Export…", "For a Spreadsheet (CSV)…")
    answer_file_dialog(statistics, path := tmp_path / "games.csv")
    qtbot.waitUntil(path.exists)
    assert path.read_text("utf-8-sig").startswith(f"id{separator}game{separator}")


def test_an_export_shows_progress_and_cancel_leaves_the_old_file(statistics, tmp_path, qtbot):
    store = statistics.context.store
    record = played_out(dealt("Ada", pairs=2))
    for seed in range(1500):
        store.games.save(replace(record, seed=seed), RULES.result(record))
    (folder := tmp_path / "out").mkdir()
    pick(statistics, "Export…", "For a Program (JSON)…")
    answer_file_dialog(statistics, folder / "games.json")
    (folder / "games.json").write_text("old")
    (progress,) = visible(statistics, QProgressBar)
    while progress.value() <= 0:
        QApplication.processEvents()
    assert progress.value() < progress.maximum() == 1503
    push(dialog(statistics), "Cancel")
    qtbot.waitUntil(lambda: len(list(folder.iterdir())) == 1)
    assert (folder / "games.json").read_text() == "old"
