import os
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck
from suite.games.seats import Seat
from suite.storage import folder as folders
from suite.storage.checkup import examine
from suite.storage.file import FILE_NAME
from suite.storage.sqlite import uri
from tests.commands.running import posix_only
from tests.faults import full, locked, locked_against_readers, read_only, sql
from tests.games import dealt, played_out, save

OLD, NEW = (played_out(dealt(name)) for name in ("Ada", "Bob"))
DECK = MemoryDeck.from_cards(
    "", "Mine", [Card(n // 2 + 1, picture=f"{n // 2}.png") for n in range(4)]
)
PICTURES = {"0.png": b"zero", "1.png": b"one"}


@pytest.fixture
def folder():
    """A folder that another user can reach, unlike those of pytest or in a private TMPDIR."""
    with tempfile.TemporaryDirectory(dir="/tmp" if os.name == "posix" else None) as name:
        yield Path(name)


def players(store):
    return sorted(standing.name for standing in store.history.standings())


@pytest.mark.parametrize("ends_by", ["flush", "close"])
@pytest.mark.parametrize(
    ("outage", "at_start"),
    [
        (locked, False),
        (locked, True),
        (locked_against_readers, True),
        pytest.param(full, False, marks=posix_only),
        pytest.param(full, True, marks=posix_only),
        pytest.param(read_only, True, marks=posix_only),
    ],
)
def test_all_that_happens_in_an_outage_shows_at_once_and_is_written_after_it(
    folder, open_store, outage, at_start, ends_by
):
    store = open_store(folder)
    save(store, OLD)
    if at_start:
        store.close()
    with outage(folder):
        store = open_store(folder) if at_start else store
        for count in range(0, len(NEW.moves), 5):
            store.games.save(replace(NEW, moves=NEW.moves[:count]))
        save(store, NEW)
        store.games.delete(save(store, played_out(dealt("Cy"))))
        store.history.rename(":bob", "Robert")
        deck = store.decks.add(DECK, PICTURES)
        store.settings.set("theme", "light")
        store.database.flush()
        assert (players(store), store.decks.picture("1.png")) == (["Ada", "Robert"], b"one")
        assert store.database.unsaved
    store.close() if ends_by == "close" else store.database.flush()
    assert (store.database.unsaved, [bool(text) for text in store.said]) == (False, [True, False])

    later = open_store(folder)
    assert (players(later), later.history.game_ids()) == (["Ada", "Robert"], [2, 1])
    assert (later.games.load(2).record.moves, later.games.unfinished_ids()) == (NEW.moves, [])
    assert (later.decks.get(deck.id), later.decks.picture("0.png")) == (deck, b"zero")
    assert later.settings.get("theme", "") == "light"


def test_what_another_window_stored_meanwhile_is_kept_too(open_store, data_dir):
    one, two = open_store(), open_store()
    with locked(data_dir):
        mine = save(one, OLD)
    save(two, NEW)
    one.database.flush()
    one.games.delete(mine)  # An id from the outage, which must not hit the other window's game.
    assert players(two) == ["Ada", "Bob"]


def test_a_folder_that_cannot_be_made_yet_gets_everything_later(open_store, tmp_path):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file")
    save(store, OLD)
    store.decks.add(DECK, PICTURES)
    (tmp_path / "file").unlink()
    store.close()
    later = open_store(tmp_path / "file")
    assert (players(later), later.decks.picture("1.png")) == (["Ada"], b"one")


@posix_only
@pytest.mark.parametrize("leaves_mount_point", [False, True])
def test_a_folder_that_goes_away_is_an_outage(open_store, data_dir, leaves_mount_point):
    save(store := open_store(), OLD)
    data_dir.rename(away := data_dir.with_name("away"))
    if leaves_mount_point:
        data_dir.mkdir()
    save(store, NEW)
    store.decks.add(DECK, PICTURES)
    store.database.flush()
    assert (data_dir.exists(), list(data_dir.glob("*"))) == (leaves_mount_point, [])
    assert store.database.unsaved and "the folder has gone" in store.said[0]

    away.replace(data_dir)
    store.close()
    later = open_store()
    assert (players(later), later.decks.picture("0.png")) == (["Ada", "Bob"], b"zero")


def test_pictures_stay_until_their_decks_removal_is_stored(store, data_dir):
    deck = store.decks.add(DECK, PICTURES)
    with locked(data_dir):
        store.decks.remove(deck.id)
        assert (store.decks.get(deck.id), store.decks.picture("0.png")) == (None, b"zero")
    store.database.flush()
    assert store.decks.picture("0.png") == b""


def test_a_database_from_a_newer_release_is_left_untouched(open_store, data_dir):
    open_store().close()
    sql(data_dir, "PRAGMA user_version = 99")
    before = (data_dir / FILE_NAME).read_bytes()
    store = open_store()
    save(store, OLD)
    store.close()
    assert (data_dir / FILE_NAME).read_bytes() == before
    assert ["newer Card Suite" in text for text in store.said] == [True]


def test_a_missing_folder_is_made(open_store, tmp_path):
    store = open_store(tmp_path / "a #1" / "ü%20")
    assert ((store.folder / FILE_NAME).is_file(), store.said) == (True, [])


def test_a_windows_network_path_names_no_host():
    assert (
        uri(PureWindowsPath(r"\\school\home\a b"), "mode=rw")
        == "file:////school/home/a%20b?mode=rw"
    )
    assert uri(PureWindowsPath(r"C:\a?"), "mode=rw") == "file:///C:/a%3F?mode=rw"


@posix_only
def test_sqlite_takes_a_path_that_starts_with_two_slashes(open_store, tmp_path):
    save(store := open_store(Path(f"/{tmp_path}")), OLD)
    assert (store.said, players(open_store(tmp_path))) == ([], ["Ada"])


def test_the_innermost_mount_says_what_kind_a_folder_is():
    mounts = "/dev/a / ext4 rw 0 0\nschool:/h /home/all\\040pupils nfs4 rw 0 0\n"
    assert folders.file_system(Path("/home/all pupils/ada"), mounts) == "nfs4"
    assert folders.file_system(Path("/home/all"), mounts) == "ext4"


@posix_only
@pytest.mark.parametrize("kind", ["nfs4", "virtiofs", "fuse.sshfs", "unheard-of"])
def test_only_a_folder_known_to_be_local_gets_a_write_ahead_log(
    open_store, data_dir, tmp_path, monkeypatch, kind
):
    def mode():
        with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection:
            return connection.execute("PRAGMA journal_mode").fetchone()[0]

    open_store().close()
    assert mode() == "wal"
    (mounts := tmp_path / "mounts").write_text(f"/dev/a / ext4 rw\nhost {data_dir} {kind} rw\n")
    monkeypatch.setattr(folders, "_MOUNTS", mounts)
    save(store := open_store(), OLD)
    assert (mode(), players(store), store.said) == ("delete", ["Ada"], [])
    assert examine(data_dir).backed_up


def test_known_people_survive_an_outage_at_the_start_and_a_second_window(open_store, data_dir):
    store = open_store()
    store.people.remember([Seat("Bo", helped=True)])
    store.close()
    data_dir.rename(away := data_dir.with_name("away"))
    data_dir.touch()
    store = open_store()
    store.people.remember([Seat("Cy")])
    data_dir.unlink()
    away.rename(data_dir)
    open_store().people.remember([Seat("Di")])
    store.close()
    assert [(seat.name, seat.helped) for seat in open_store().people.known()] == [
        ("Cy", False),
        ("Di", False),
        ("Bo", True),
    ]
