"""Damaged settings, a missing or unusable file, and a copy taken while a game is open."""

import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from suite.base.messages import InputError
from suite.games.memory.options import Options
from suite.games.rejoin import Bookmark, Ticket
from suite.storage import backup, memory_options
from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import examine
from suite.storage.database import Change
from suite.storage.file import FILE_NAME
from suite.storage.folder import data_folder
from suite.storage.snapshot import snapshot
from tests.commands.running import posix_only
from tests.faults import overwrite_page, sql
from tests.games import laid_out, save

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME = laid_out("abab", "Ada", moves=(0, 2, 1, 3))


@pytest.fixture
def folder(open_store, data_dir):
    """A data folder with a closed database of one game, and its backup."""
    store = open_store()
    save(store, GAME)
    store.close()
    assert examine(data_dir).backed_up
    return data_dir


@pytest.mark.parametrize("damage", [{"pairs": 99}, {"units": 5}, {"peek": "long"}, {"deck": None}])
def test_damaged_options_give_way_to_those_of_a_first_game(store, caplog, damage):
    first = memory_options.last_used(store.settings)
    memory_options.remember(store.settings, Options(5, "pictures"))
    stored = store.settings.get("memory.options", {}) | damage
    store.settings.set("memory.options", {k: v for k, v in stored.items() if v is not None})
    assert memory_options.last_used(store.settings) == first
    assert "damaged" in caplog.text


def test_a_snapshot_has_the_games_that_an_open_window_has_just_saved(store, data_dir):
    save(store, GAME)
    with snapshot(data_dir, lambda *problem: pytest.fail(str(problem))) as database:
        assert database.read("SELECT count(*) FROM games") == [(1,)]


def test_a_missing_file_is_restored_from_the_backup_and_the_person_is_told(folder, open_store):
    (folder / FILE_NAME).unlink()
    store = open_store()
    assert len(store.history.game_ids()) == 1
    assert "backup" in store.said[0]


def test_a_repair_with_no_backup_is_reported_too(folder, open_store):
    (folder / BACKUP_NAME).unlink()
    overwrite_page(folder, "games_by_time")
    store = open_store()
    store.act_on(examine(folder))
    assert "rebuilt" in store.said[0]


def test_a_backup_is_removed_if_a_deletion_cannot_be_written_to_it(folder):
    def fail(_connection):
        raise OSError("the disk is full")

    backup.repeat_deletion(folder, fail)
    assert not (folder / BACKUP_NAME).exists()


def test_a_backup_is_removed_if_it_is_too_damaged_for_a_deletion(folder):
    (folder / BACKUP_NAME).write_bytes(b"?" * 8192)
    backup.repeat_deletion(folder, lambda _: None)
    assert not (folder / BACKUP_NAME).exists()


@pytest.mark.parametrize(
    ("error", "cause"),
    [(OSError(errno.ENOSPC, "No space left"), "(No space left)"), (OSError("locked"), "(locked)")],
)
def test_an_outage_is_reported_with_its_cause_in_plain_words(store, error, cause):
    def fail_once(_connection):
        if not store.said:
            raise error

    store.database.write(Change(fail_once))
    assert cause in store.said[0]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_deletion_reaches_a_backup_that_an_earlier_release_made(tmp_path, version):
    path = shutil.copyfile(FIXTURES / f"version-{version}" / FILE_NAME, tmp_path / BACKUP_NAME)
    deletion = "DELETE FROM games WHERE round_id IS NULL"  # The column came with version 3.
    backup.repeat_deletion(tmp_path, lambda connection: connection.execute(deletion))
    with closing(sqlite3.connect(path)) as kept:
        assert kept.execute("SELECT id FROM games WHERE round_id IS NULL").fetchall() == []


@pytest.mark.parametrize(
    "damage", ["seats = '5'", "seats = '[[]]'", "seats = '['", "game = 'go'", "own_seat = 1"]
)
def test_a_damaged_bookmark_is_passed_over_and_the_others_stay(store, data_dir, damage):
    for secret in ("1-sound", "2-damaged"):
        ticket = Ticket(secret, "ws://127.0.0.1:1/v1")
        store.bookmarks.save(Bookmark(ticket, "memory", GAME.seats, 0, 1.0))
    sql(data_dir, f"UPDATE bookmarks SET {damage} WHERE secret = '2-damaged'")
    assert [each.ticket.secret for each in store.bookmarks.all()] == ["1-sound"]


@posix_only  # Windows makes up a home folder for any name.
def test_a_data_folder_in_the_home_of_nobody_is_refused_with_that_name():
    with pytest.raises(InputError, match="~no-such-user, but there is no such user"):
        data_folder("~no-such-user/games")
