import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from suite.games.memory.rules import RULES
from suite.storage.export import Export
from suite.storage.file import FILE_NAME, UNDER_REPAIR
from suite.storage.store import Store
from tests.commands.running import ROOT, posix_only, python
from tests.faults import full, overwrite_page, sql
from tests.games import dealt, played_out, save

GAME = played_out(dealt("Ada", "Bob" * 13))
COUNT = 60


@pytest.fixture
def path(open_store, data_dir):
    """A closed database whose games fill many pages."""
    store, result = open_store(), RULES.result(GAME)
    for seed in range(COUNT):
        store.games.save(replace(GAME, seed=seed), result)
    store.settings.set("theme", "light")
    store.close()
    return data_dir / FILE_NAME


def whole_games(store):
    export = Export(store.history)
    list(export.as_json())
    return export.written


def replaced(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new, 1))


@pytest.mark.parametrize(
    ("damage", "least", "most"),
    [
        (lambda path: overwrite_page(path.parent, "games_by_time"), COUNT, COUNT),
        (lambda path: overwrite_page(path.parent, 1), COUNT, COUNT),
        (replaced(b"CREATE TABLE games", b"CREATE TABLE\xa0games"), COUNT, COUNT),
        (replaced(b"moves TEXT", b"mover TEXT"), COUNT, COUNT),
        (replaced(b"tablegamesgames\x04", b"tablegamesgames\x05"), COUNT, COUNT),
        (lambda path: sql(path.parent, "PRAGMA user_version = 4098"), COUNT, COUNT),
        (lambda path: overwrite_page(path.parent, "games"), COUNT, COUNT),
        (lambda path: overwrite_page(path.parent, "seats"), COUNT - 3, COUNT),
        (lambda path: overwrite_page(path.parent, 14), COUNT - 8, COUNT - 1),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), COUNT - 15, COUNT - 1),  # Seats.
    ],
    ids=[
        "an index",
        "the header",
        "the schema",
        "a column",
        "a root",
        "the version",
        "the root of games",
        "the root of seats",
        "a page of games",
        "cut short",
    ],
)
def test_every_row_that_can_be_read_comes_through(path, open_store, damage, least, most):
    damage(path)
    broken = path.read_bytes()
    store = open_store()
    whole_games(store)  # The repair comes when the damage is met.
    count = whole_games(store)
    assert least <= count <= most
    (kept,) = path.parent.glob("*damaged*.sqlite3")
    assert kept.read_bytes() == broken
    (said,) = store.said
    assert f"came through: {count}." in said and str(kept) in said

    save(store, GAME)
    later = open_store()
    assert (whole_games(later), later.settings.get("theme", ""), later.said) == (
        count + 1,
        "light",
        [],
    )
    assert sql(path.parent, "PRAGMA integrity_check") == [("ok",)]


def test_deleted_games_do_not_come_back_from_free_pages(path, open_store):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA secure_delete = 0; DELETE FROM games WHERE id > 20")
    overwrite_page(path.parent, "games")
    whole_games(store := open_store())
    assert sorted(store.history.game_ids()) == list(range(1, 21))


@pytest.mark.parametrize("content", [b"not a database" * 100, b""], ids=["foreign", "empty"])
def test_a_file_that_is_no_database_is_kept_and_play_goes_on(path, open_store, content):
    path.write_bytes(content)
    save(store := open_store(), GAME)
    assert (whole_games(store), len(list(path.parent.glob("*damaged*")))) == (1, 1)


def test_a_damaged_file_of_version_1_is_salvaged_and_migrated(data_dir, open_store):
    shutil.copytree(ROOT / "tests" / "fixtures" / "version-1", data_dir)
    replaced(b"CREATE TABLE seats", b"CREATE TABLE\xa0seats")(data_dir / FILE_NAME)
    store = open_store()
    assert (whole_games(store), store.decks.named("Animals").id) == (3, "animals")
    tallies = [store.games.load(each).record.tally.wins[0] for each in store.games.unfinished_ids()]
    assert sorted(tallies) == [0, 1]


def test_no_flipped_bit_raises_and_none_in_the_schema_loses_a_game(path, tmp_path):
    sound, source = path.read_bytes(), Random(1)
    schema = range(sound.index(b"CREATE"), 4096)
    for number in range(120):
        place = source.choice([schema, range(100), range(len(sound))][number % 3])
        data = bytearray(sound)
        data[place] ^= 1 << source.randrange(8)
        (folder := tmp_path / str(number)).mkdir()
        (folder / FILE_NAME).write_bytes(data)
        store = Store(folder, lambda *report: None)
        store.games.save(dealt("Cy"))
        store.decks.all(), store.history.standings(), store.memory_history.best_solos(":ada")
        assert whole_games(store) == COUNT or place not in schema, place
        store.close()


def test_two_windows_repair_once_and_lose_no_new_game(path, open_store):
    one, two = open_store(), open_store()
    overwrite_page(path.parent, "games_by_time")
    for store, name in ((one, "Cy"), (two, "Di"), (one, "Ed"), (two, "Flo")):
        save(store, played_out(dealt(name)))
    two.close()
    one.close()
    # Windows holds the first up, with a notice, until the other lets go of the file.
    assert sum("rebuilt" in text for text in one.said + two.said) == 1
    assert len(list(path.parent.glob("*damaged*.sqlite3"))) == 1
    assert whole_games(open_store()) == COUNT + 4


def test_a_repair_that_is_killed_is_taken_up_again(path, open_store):
    overwrite_page(path.parent, "games_by_time")
    script = """
import os, pathlib, sys
from suite.storage import file, store
file.salvage = lambda *arguments: os._exit(9)
store.Store(pathlib.Path(sys.argv[1]), print).history.game_ids()
"""
    assert python(script, path.parent).returncode == 9
    assert (path.exists(), (path.parent / UNDER_REPAIR).exists()) == (False, True)
    assert whole_games(open_store()) == COUNT


@posix_only
def test_a_repair_waits_for_room_on_the_disk(path, open_store):
    overwrite_page(path.parent, "games_by_time")
    store = open_store()
    with full(path.parent):
        save(store, played_out(dealt("Cy")))
    store.close()
    assert whole_games(open_store()) == COUNT + 1
