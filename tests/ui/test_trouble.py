"""The window when its storage is locked, or holds nonsense."""

import json
import os
import shutil
import threading
from random import Random

import pytest
from PySide6.QtWidgets import QDialog

from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import Findings
from suite.storage.export import Export
from suite.ui import routes
from suite.ui.pages.decks.editor import DeckEditor
from tests.commands.running import ROOT
from tests.driver import cards, dialog, load, open_page, push, sweep, texts, turn, visible
from tests.faults import hide_games_from_index, locked, sql
from tests.games import dealt, laid_out, played_out, save
from tests.storage.test_pictures import DECK, PICTURES


def finished(data_dir):
    return sql(data_dir, "SELECT count(*) FROM games WHERE finished")[0][0]


def test_the_notice_shows_in_each_outage_and_goes_when_all_is_saved(start, window, data_dir, clock):
    for games in (1, 2):
        page = start(laid_out("abab", "Ada"))
        with locked(data_dir):
            sweep(page)
            clock.advance(30)
            assert "database is locked" in texts(window)
            assert page.heading.text() == "All pairs found in 2 turns"
            assert finished(data_dir) == games - 1
        clock.advance(5)
        assert (window.context.notices.isVisible(), finished(data_dir), clock.due) == (
            False,
            games,
            {},
        )


def test_a_game_can_be_left_and_continued_during_an_outage(window, data_dir):
    with locked(data_dir):
        push(window, "Tic-Tac-Toe")
        push(window, "Start")
        turn(window.page, 4)
        push(window, "Quit")
        push(window, "Continue")
        assert cards(window.page)[4] == "X, Player 1"


def test_closing_with_unsaved_games_asks_first_and_tries_once_more(start, window, data_dir):
    page = start(laid_out("abab", "Ada"))
    with locked(data_dir):
        sweep(page)
        window.close()
        assert "will be lost" in texts(dialog(window))
        push(dialog(window), "Cancel")
        assert window.isVisible()
    window.close()
    assert (window.isVisible(), finished(data_dir)) == (False, 1)


def test_close_anyway_closes_and_a_lost_setting_needs_no_question(open_window, data_dir):
    idle, playing = open_window(), open_window()
    with locked(data_dir):
        idle.context.preferences.update(theme="light")
        idle.close()
        assert (idle.isVisible(), visible(idle, QDialog)) == (False, [])
        load(playing, laid_out("abab", "Ada", moves=[0]))
        playing.close()
        push(dialog(playing), "Close Anyway")
        assert not playing.isVisible()


def test_hidden_damage_is_found_after_the_window_shows(open_store, open_window, data_dir, clock):
    save(store := open_store(), played_out(dealt("Zoë")))
    store.close()
    hide_games_from_index(data_dir)
    window = open_window()
    assert (window.context.store.history.game_ids(), window.context.notices.text()) == ([], "")
    window.saving.start_checks()
    clock.pump(window.context.notices.text, step=0.5)
    assert "Games recovered: 1." in texts(window)
    assert window.context.store.history.game_ids() == [1]


def test_the_backup_is_renewed_while_the_window_stays_open(start, window, data_dir, clock):
    backup = data_dir / BACKUP_NAME
    window.saving.start_checks()
    clock.pump(backup.exists, step=0.5)
    sweep(start(laid_out("abab", "Zebedee")))
    clock.pump(lambda: b"Zebedee" in backup.read_bytes(), step=100)


def test_a_check_that_hangs_holds_up_neither_play_nor_closing(
    start, window, data_dir, clock, monkeypatch
):
    begun, released = threading.Event(), threading.Event()

    def hang(folder, cancelled):
        begun.set()
        released.wait()
        return Findings()

    monkeypatch.setattr("suite.ui.shell.saving.examine", hang)
    window.saving.start_checks()
    clock.pump(begun.is_set, step=0.5)
    sweep(start(laid_out("abab", "Ada")))
    window.close()
    assert (window.isVisible(), finished(data_dir)) == (False, 1)
    released.set()


NONSENSE = [
    10**400,
    2**40,
    -1,
    5000,
    float("inf"),
    1.5,
    [[]],
    {"a": 1},
    "x" * 5000,
    "\ud800",
    "\0",
    None,
]
RAW = [2**62, -1, 5000, float("inf"), 1.5, "[" * 100_000, "x", b"\xff\0", "[]", "{}"]
SETTINGS = {
    "pace": 1,
    "theme": "dark",
    "geometry": "AA",
    "seats": {"memory": [["Ada", None], ["Sharp", "sharp"]]},
    "memory.options": {"pairs": 4, "deck": "pictures", "hints": True, "peek": 0},
    "people": [["Ada", None, True, "cat"]],
    "text_size": 125,
    "cloth": "blue",
    "back": "night",
    "shedding.speed": 1,
    "shedding.recent": ["a"],
}


def spoilt(value, source):
    """`value` with one part, at any depth, replaced."""
    if value and isinstance(value, list | dict) and source.random() < 0.85:
        key = source.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoilt(value[key], source)
        return value
    return source.choice(NONSENSE)


def spoil(folder, source):
    for name, value in SETTINGS.items():
        stored = json.dumps(spoilt(json.loads(json.dumps(value)), source))
        sql(folder, "INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, stored))
    for table, key in (("games", "id"), ("seats", "game_id"), ("decks", "rowid")):
        columns = [row[1] for row in sql(folder, f"PRAGMA table_info({table})") if not row[5]]
        for (row,) in sql(folder, f"SELECT DISTINCT {key} FROM {table} ORDER BY 1"):
            column = source.choice(columns + [c for c in columns if c in ("setup", "cards")] * 5)
            old = sql(folder, f"SELECT {column} FROM {table} WHERE {key} = ?", [row])[0][0]
            is_json = isinstance(old, str) and old.startswith(("[", "{"))
            new = json.dumps(spoilt(json.loads(old), source)) if is_json else source.choice(RAW)
            if source.random() < 0.5:
                sql(folder, f"UPDATE {table} SET {column} = ? WHERE {key} = ?", (new, row))


@pytest.mark.parametrize("seed", range(int(os.environ.get("SPOILT_FOLDERS", 12))))
def test_no_stored_value_keeps_any_page_from_working(open_window, data_dir, seed, clock):
    shutil.copytree(ROOT / "tests" / "fixtures" / "version-2", data_dir)
    spoil(data_dir, Random(seed))
    window = open_window()
    json.loads(b"".join(Export(window.context.store.history).as_json()))
    for game_id in range(1, 8):
        if window.context.store.games.load(game_id):
            window.open(routes.StoredGame(game_id))
            turn(window.page, *window.page.area.view.playable[:2])
            clock.advance(5)
            window.grab()
    for page in ("statistics", "menu", "shedding", "tictactoe", "memory"):
        open_page(window, page)
        window.grab()
        if page == "statistics":
            for row in range(4):
                window.page.players_tab.players.go_to_row(row)
                window.grab()
            window.page.tabs.setCurrentIndex(1)
            window.grab()
    push(window, "Start")
    assert set(cards(window.page)) == {"face down"} or window.page.area.view.board.peeking


def test_a_list_that_was_opened_in_an_outage_works_after_it(start, window, data_dir, clock):
    page = start(laid_out("abab", "Ada"))
    with locked(data_dir):
        sweep(page)
        window.open(routes.Statistics())
        window.page.tabs.setCurrentIndex(1)
    clock.advance(5)
    push(window, "Review game")
    assert window.page.heading.text() == "Turn 1 of 2: Ada"


def test_saving_a_deck_that_another_window_removed_keeps_its_pictures(window, open_store):
    other = open_store()
    deck = other.decks.add(DECK, PICTURES)
    editor = DeckEditor(window, window.context, deck)
    editor.open()
    other.decks.remove(deck.id)
    assert other.decks.pictures(PICTURES) == {}
    push(editor, "Save")
    assert (other.decks.get(deck.id), other.decks.pictures(PICTURES)) == (deck, PICTURES)
