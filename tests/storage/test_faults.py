import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from suite.storage.database import FILE_NAME
from tests.commands.running import posix_only
from tests.games import dealt, played_out, save

GAME = played_out(dealt("Ada"))


@contextmanager
def without_root():
    """Root may write anywhere, so a read-only folder needs another user."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_missing_folder_is_made(open_store, tmp_path):
    store = open_store(tmp_path / "a #1?" / "ü%20")
    assert (store.folder / FILE_NAME).is_file()
    assert store.said == []


@posix_only
def test_a_read_only_folder_keeps_its_history_and_says_once_that_nothing_is_saved(open_store):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        writable = open_store(folder)
        save(writable, GAME)
        writable.close()
        (folder / FILE_NAME).chmod(0o444)
        folder.chmod(0o555)
        before = (folder / FILE_NAME).read_bytes()
        with without_root():
            store = open_store(folder)
            save(store, replace(GAME, seed=2))
            store.settings.set("a", 1)
            assert len(store.history.game_ids()) == 2
            store.close()
        assert ["nothing is being saved" in text for text in store.said] == [True]
        assert (folder / FILE_NAME).read_bytes() == before


def test_a_file_in_the_folders_place_still_lets_people_play(open_store, tmp_path):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file")
    assert save(store, GAME) == 1
    assert ["nothing is being saved" in text for text in store.said] == [True]


@posix_only
def test_a_disk_that_fills_up_says_so_once_and_catches_up_when_there_is_room(open_store, data_dir):
    script = """
import resource, sys
from dataclasses import replace
from pathlib import Path
from suite.storage.store import Store
from tests.games import dealt, played_out
store, whole = Store(Path(sys.argv[1]), print), played_out(dealt("Ada"))
store.games.save(replace(whole, moves=()))
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
for count in range(1, 7):
    if count == 6:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    store.games.save(replace(whole, moves=whole.moves[:count]))
"""
    run = subprocess.run([sys.executable, "-c", script, data_dir], capture_output=True, text=True)
    assert (run.stdout.count("nothing is being saved"), run.stderr) == (1, "")
    games = open_store().games
    assert [games.load(each).record.moves for each in games.unfinished_ids()] == [GAME.moves[:6]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * (len(data) - 8192),
    ],
    ids=["foreign", "cut short", "overwritten inside"],
)
def test_a_damaged_database_is_set_aside_whole(open_store, data_dir, damage):
    healthy = open_store()
    save(healthy, GAME)
    healthy.close()
    path = data_dir / FILE_NAME
    path.write_bytes(broken := damage(path.read_bytes()))
    store = open_store()
    assert store.history.game_ids() == []
    (aside,) = data_dir.glob("*damaged*.sqlite3")
    assert aside.read_bytes() == broken
    assert [str(aside) in text for text in store.said] == [True]
    save(store, GAME)
    assert len(open_store().history.game_ids()) == 1


def test_a_database_from_a_newer_release_is_left_untouched(open_store, data_dir):
    open_store().close()
    path = data_dir / FILE_NAME
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    store = open_store()
    save(store, GAME)
    store.close()
    assert path.read_bytes() == before
    assert ["newer Card Suite" in text for text in store.said] == [True]
