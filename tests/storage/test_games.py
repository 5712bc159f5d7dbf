import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from suite.games.result import Tally
from suite.storage.export import Export
from suite.storage.file import FILE_NAME
from tests.games import dealt, laid_out, played_out, save


def test_a_game_comes_back_as_it_was_saved(open_store):
    record = played_out(dealt("Zoë", "sharp"), stop_after=7)
    record = replace(record, hints=(1,), seconds=12.5, tally=Tally((1, 2, 0, 0), 3), on_show=True)
    game_id = save(open_store(), record)
    games = open_store().games
    assert games.unfinished_ids() == [game_id]
    assert games.load(game_id).record == record


def test_starting_a_game_keeps_the_others_unless_they_are_untouched(store):
    begun = save(store, played_out(dealt("Ada"), stop_after=1))
    save(store, dealt("Bob"))
    newest = save(store, dealt("Cy"))
    assert store.games.unfinished_ids() == [newest, begun]


def test_two_windows_that_part_ways_keep_both_lines_of_play(open_store):
    one, two = open_store().games, open_store().games
    record = laid_out("abab", "Ada")
    for games, moves in (
        (one, (0,)),
        (one, (0, 1)),
        (two, (0, 3)),
        (one, (0, 1, 2)),
        (two, (0, 3, 1)),
    ):
        games.save(replace(record, moves=moves))
    assert [one.load(each).record.moves for each in one.unfinished_ids()] == [(0, 3, 1), (0, 1, 2)]


def test_a_window_that_lags_behind_neither_undoes_nor_doubles_a_game(open_store):
    one, two = open_store(), open_store()
    whole = laid_out("abab", "Ada", moves=[0, 2, 1, 3])
    game_id = save(one, whole)
    two.games.save(replace(whole, moves=(0,)))
    assert one.games.unfinished_ids() == []
    save(two, whole)
    assert one.history.game_ids() == [game_id]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET seconds = 'x', played_at = 1e99 WHERE id = 1",
        "UPDATE seats SET turns = 'x', pairs = x'ff', lapses = NULL WHERE game_id = 1",
        "UPDATE seats SET outcome = 'x' WHERE game_id = 1",
        "DELETE FROM seats WHERE game_id = 1",
    ],
)
def test_one_damaged_record_does_not_hide_the_others(store, data_dir, damage):
    for number in range(3):
        save(store, played_out(dealt("Ada", number=number)))
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection, connection:
        connection.execute(damage)
    export = Export(store.history)
    games = json.loads(b"".join(export.as_json()))
    assert ([game["id"] for game in games], export.damaged) == ([2, 3], 1)
    assert len(store.memory_history.recall(":ada")) >= 2
    assert store.memory_history.best_solos(":ada")[0].pairs == 6


def test_a_setting_of_the_wrong_kind_gives_the_default(open_store):
    open_store().settings.set("speed", "fast")
    assert open_store().settings.get("speed", 1) == 1
    assert open_store().settings.get("speed", "") == "fast"
