import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from suite.games.memory.rules import RULES
from suite.storage import integrity
from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import examine
from suite.storage.database import Change
from suite.storage.export import Export
from suite.storage.file import FILE_NAME, UNDER_REPAIR
from tests.benchmarks.bit_flips import trial
from tests.commands.running import ROOT, posix_only, python
from tests.faults import (
    flip_bit,
    full,
    hide_games_from_index,
    overwrite_first_games,
    overwrite_page,
    root_page_offset,
    sql,
)
from tests.games import dealt, played_out, save

GAME = played_out(dealt("Ada", "Bob" * 13))
COUNT = 60


@pytest.fixture
def path(open_store, data_dir):
    """A closed database whose games fill many pages, and its backup."""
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
        (lambda path: overwrite_first_games(path.parent), COUNT - 8, COUNT - 1),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), COUNT - 15, COUNT - 1),  # Seats.
    ],
    ids=[
        "an index",
        "the header",
        "the schema",
        "a column",
        "a root",
        "the version",
        "a page of games",
        "cut short",
    ],
)
def test_with_no_backup_every_readable_row_comes_through(path, open_store, damage, least, most):
    path.with_name(BACKUP_NAME).unlink()
    damage(path)
    broken = path.read_bytes()
    store = open_store()
    whole_games(store)  # The repair comes when the damage is met.
    count = whole_games(store)
    assert least <= count <= most
    (kept,) = path.parent.glob("*damaged*.sqlite3")
    assert kept.read_bytes() == broken
    (said,) = store.said
    assert f"recovered: {count}." in said and kept.as_posix() in said

    save(store, GAME)
    later = open_store()
    assert (whole_games(later), later.settings.get("theme", ""), later.said) == (
        count + 1,
        "light",
        [],
    )
    assert sql(path.parent, "PRAGMA integrity_check") == [("ok",)]


def checked(store):
    store.act_on(examine(store.folder))
    return store


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: hide_games_from_index(path.parent),
        lambda path: flip_bit(path, 18),
        lambda path: flip_bit(path, root_page_offset(path.parent, "seats")),
        lambda path: overwrite_page(path.parent, "games"),
        lambda path: path.write_bytes(path.read_bytes()[:8192]),
        lambda path: path.write_bytes(b"not a database" * 100),
        lambda path: path.write_bytes(b""),
        replaced(b'"hearts"', b'"heasts"'),
    ],
    ids=[
        "cell count",
        "byte 18",
        "type of seats",
        "root of games",
        "cut",
        "foreign",
        "empty",
        "a card",
    ],
)
def test_a_check_finds_damage_and_the_backup_makes_it_good(path, open_store, damage):
    backup = path.with_name(BACKUP_NAME).read_bytes()
    damage(path)
    assert examine(path.parent).damaged_file
    assert path.with_name(BACKUP_NAME).read_bytes() == backup

    store = checked(open_store())
    (said,) = store.said
    assert (whole_games(store), f"recovered: {COUNT}." in said) == (COUNT, True)
    save(store, GAME)
    store.close()
    later = checked(open_store())
    assert (whole_games(later), later.settings.get("theme", "")) == (COUNT + 1, "light")
    assert (later.said, len(list(path.parent.glob("*damaged*.sqlite3")))) == ([], 1)


def test_a_header_that_forbids_writing_is_repaired_at_the_first_write(path, open_store):
    flip_bit(path, 18)
    save(store := open_store(), GAME)
    assert (whole_games(store), store.database.outage) == (COUNT + 1, None)


def test_what_was_played_since_the_backup_comes_through_too(path, open_store):
    store, begun = open_store(), played_out(dealt("Cy"), stop_after=2)
    game_id = save(store, begun)
    assert examine(path.parent).backed_up
    save(store, further := played_out(begun, stop_after=6))
    save(store, GAME)
    store.database.close()  # As a kill would, this leaves the backup as it is.
    overwrite_first_games(path.parent)
    later = checked(open_store())
    assert (whole_games(later), later.games.load(game_id).record) == (COUNT + 1, further)
    assert "restored from the latest backup" in later.said[0]


def test_what_is_deleted_leaves_the_backup_at_once_and_never_comes_back(path, open_store):
    store = open_store()
    save(store, played_out(dealt("Ada", "Zebedee")))
    store.people.remember(dealt("Zebedee").seats)
    assert examine(path.parent).backed_up
    assert b"Zebedee" in path.with_name(BACKUP_NAME).read_bytes()
    store.games.delete(1)
    store.history.delete_player(":zebedee")
    store.people.rename(":zebedee", "")
    assert b"zebedee" not in path.with_name(BACKUP_NAME).read_bytes().lower()
    store.database.close()
    path.write_bytes(b"")
    assert sorted(open_store().history.game_ids()) == list(range(2, COUNT + 2))


def test_a_copy_made_before_a_deletion_never_becomes_the_backup(path, open_store, monkeypatch):
    store = open_store()
    monkeypatch.setattr(integrity, "check_contents", lambda copy: store.games.delete(1))
    assert not examine(path.parent).backed_up
    with closing(sqlite3.connect(path.with_name(BACKUP_NAME))) as backup:
        assert backup.execute("SELECT min(id) FROM games").fetchone() == (2,)


def test_a_cancelled_check_finds_nothing_and_leaves_nothing(path):
    before = set(path.parent.iterdir())
    findings = examine(path.parent, cancelled=lambda: True)
    assert (any(findings), set(path.parent.iterdir())) == (False, before)


def test_a_missing_file_is_restored_with_a_notice(path, open_store):
    path.unlink()
    store = open_store()
    assert (whole_games(store), "was missing" in store.said[0]) == (COUNT, True)


def test_a_flip_in_the_backup_is_not_blamed_on_the_database(path, open_store):
    replaced(b'"hearts"', b'"heasts"')(backup := path.with_name(BACKUP_NAME))
    store = checked(open_store())
    assert (store.said, b"heasts" in backup.read_bytes()) == ([], False)


def test_a_rename_by_a_release_that_knows_no_backup_is_no_damage(path, open_store):
    sql(path.parent, "UPDATE seats SET name = 'Eve', player = ':eve' WHERE seat = 0")
    assert checked(open_store()).said == []


def test_a_damaged_backup_is_not_used(path, open_store):
    path.with_name(BACKUP_NAME).write_bytes(b"not a database" * 100)
    hide_games_from_index(path.parent)
    assert whole_games(checked(open_store())) == COUNT


@pytest.mark.parametrize(
    "statement",
    ["SELEC 1", "SELECT nothing_such FROM games", "SELECT ?", "INSERT INTO games (id) VALUES (1)"],
)
def test_a_bug_in_a_query_is_raised_and_leaves_the_file_alone(path, open_store, statement):
    store = open_store()
    with pytest.raises(sqlite3.Error):
        store.database.read(statement)
    with pytest.raises(sqlite3.Error):
        store.database.write(Change(lambda connection: connection.execute(statement)))
    save(store, GAME)
    assert (whole_games(store), store.said) == (COUNT + 1, [])
    assert not list(path.parent.glob("*damaged*"))


def test_a_damaged_file_of_version_1_is_salvaged_and_migrated(data_dir, open_store):
    shutil.copytree(ROOT / "tests" / "fixtures" / "version-1", data_dir)
    replaced(b"CREATE TABLE seats", b"CREATE TABLE\xa0seats")(data_dir / FILE_NAME)
    store = open_store()
    assert (whole_games(store), store.decks.named("Animals").id) == (3, "animals")
    tallies = [store.games.load(each).record.tally.wins[0] for each in store.games.unfinished_ids()]
    assert sorted(tallies) == [0, 1]


def test_no_flipped_bit_harms_several_games(tmp_path):
    outcomes = list(trial(tmp_path, 30, page_starts=True))
    assert [outcome for outcome in outcomes if outcome.harmed > 1] == []
    assert any(outcome.noticed for outcome in outcomes)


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
file._salvage = lambda *arguments: os._exit(9)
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
