"""What a check, a repair and a write must leave alone, each shown on a database of one game."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck
from suite.storage import integrity
from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import examine
from suite.storage.file import DAMAGED_PATTERN, FILE_NAME
from tests.commands.running import posix_only
from tests.faults import overwrite_page, sql
from tests.games import laid_out, save

GAME = laid_out("abab", "Ada", moves=(0, 2, 1, 3))


@pytest.fixture
def folder(open_store, data_dir):
    """A data folder with a closed database and its backup."""
    store = open_store()
    save(store, GAME)
    store.close()
    return data_dir


def stored_games(store):
    return [store.games.load(game_id).record for game_id in store.history.game_ids()]


def test_a_finished_game_that_differs_from_its_backup_counts_as_damage(folder):
    assert examine(folder).backed_up
    sql(folder, "UPDATE games SET setup = replace(setup, 'hearts', 'spades')")
    findings = examine(folder)
    assert findings.damaged_file and not findings.backed_up


@posix_only  # Windows does not let an open file be replaced.
def test_a_copy_of_a_file_replaced_during_the_check_is_not_made_the_backup(folder, monkeypatch):
    def replace_the_file(_copy):
        shutil.copyfile(folder / FILE_NAME, folder / "rebuilt").replace(folder / FILE_NAME)

    assert examine(folder).backed_up
    monkeypatch.setattr(integrity, "check_contents", replace_the_file)
    findings = examine(folder)
    assert not findings.backed_up and not findings.damaged_file


def test_a_vacuumed_file_is_salvaged_although_its_tables_have_moved(folder, open_store):
    roots = "SELECT name, rootpage FROM sqlite_master ORDER BY name"
    before = sql(folder, roots)
    sql(folder, "VACUUM")
    assert sql(folder, roots) != before
    (folder / BACKUP_NAME).unlink()
    overwrite_page(folder, "games_by_time")
    store = open_store()
    store.act_on(examine(folder))
    assert "rebuilt" in store.said[0]
    assert stored_games(store) == [GAME]


def test_late_news_of_damage_does_not_set_the_rebuilt_file_aside(folder, open_store):
    overwrite_page(folder, "games_by_time")
    findings = examine(folder)
    first = open_store()
    first.act_on(findings)
    first.close()
    second = open_store()
    second.act_on(findings)
    assert (second.said, len(list(folder.glob(DAMAGED_PATTERN)))) == ([], 1)
    assert stored_games(second) == [GAME]


def test_no_picture_is_written_into_the_folder_of_a_newer_release(folder, open_store):
    sql(folder, "PRAGMA user_version = 99")
    sql(folder, "CREATE TABLE of_a_later_release (id)")
    store = open_store()
    cards = [Card(n // 2 + 1, picture=f"{n // 2}.png") for n in range(4)]
    store.decks.add(MemoryDeck.from_cards("", "Mine", cards), {"0.png": b"0", "1.png": b"1"})
    store.database.flush()
    assert "newer Card Suite" in store.said[0]
    assert list(folder.rglob("*.png")) == []


@pytest.mark.parametrize(
    ("change", "is_damage"),
    [
        ("UPDATE games SET moves = '[1,3,0,2]'", True),
        ("UPDATE seats SET turns = 3", True),
        ("UPDATE seats SET name = 'Adele'", False),
        ("UPDATE games SET seconds = 9, played_at = played_at + 1", False),
    ],
)
def test_a_finished_game_that_changes_without_being_saved_is_damage(folder, change, is_damage):
    sql(folder, change)
    assert bool(examine(folder).damaged_file) is is_damage


def test_a_backup_without_checksums_is_replaced_and_blames_nothing(folder):
    with closing(sqlite3.connect(folder / BACKUP_NAME)) as backup:
        backup.execute("DROP TABLE checksums")
    findings = examine(folder)
    assert findings.backed_up and not findings.damaged_file


def test_the_log_of_a_deleted_file_does_not_get_into_the_restored_one(folder, open_store):
    log = folder / f"{FILE_NAME}-wal"
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("DELETE FROM games")
        left_by_a_crash = log.read_bytes()
    (folder / FILE_NAME).unlink()
    log.write_bytes(left_by_a_crash)
    assert stored_games(open_store()) == [GAME]


@posix_only
def test_tidying_and_checking_while_the_folder_is_away_raise_nothing(folder, open_store):
    store = open_store()
    folder.rename(away := folder.with_name("away"))
    store.database.remove_unused_pictures(["0.png"])
    assert store.said == []
    store.database.check()
    store.database.repair(damaged_file=(1, 2))
    assert store.database.outage and len(store.said) == 1
    away.rename(folder)
    store.database.flush()
    assert stored_games(store) == [GAME]
