"""What a release stored must open whole in every later one. The fixtures are never remade."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from suite.catalogue import TURN_GAMES
from suite.games.rejoin import Friend, Ticket
from suite.games.result import Tally
from suite.games.seats import Seat
from suite.storage import schema

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def version_1(data_dir):
    shutil.copytree(FIXTURES / "version-1", data_dir)


def test_every_version_has_its_fixture():
    versions = range(1, len(schema.MIGRATIONS) + 1)
    assert {path.name for path in FIXTURES.glob("version-*")} == {f"version-{n}" for n in versions}


def test_a_new_database_waits_for_the_disk_once(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "new", isolation_level=None)) as connection:
        schema.migrate(connection)
    commits = int.from_bytes(path.read_bytes()[24:28])  # SQLite counts them in the header.
    assert commits == 1


def test_version_1_opens_whole(version_1, open_store, clock):
    store = open_store()
    finished = [store.history.game(game_id) for game_id in sorted(store.history.game_ids())]
    assert [(game.game, game.result.winner) for game in finished] == [
        ("memory", "Zoë"),
        ("memory", "Ada"),
        ("tictactoe", "Ada"),
    ]
    for game in finished:
        record = store.games.load(game.id).record
        assert TURN_GAMES[game.game].rules.result(record) == game.result
    assert finished[1].result.players[0].hints == 1

    unfinished = {saved.record.game: saved.record for saved in store.games.unfinished()}
    assert unfinished["tictactoe"].moves == (4,)
    assert unfinished["tictactoe"].tally == Tally((1, 0, 0, 0), 0)
    assert [seat.level for seat in unfinished["memory"].seats] == [None, "sharp"]
    assert len(unfinished["memory"].moves) == 3
    deck = store.decks.named("Animals")
    assert unfinished["memory"].setup.deck_id == deck.id
    assert set(unfinished["memory"].setup.cards) == {replace(card, side=0) for card in deck.cards}
    assert [card.text for card in deck.cards] == ["red", "kırmızı", "cat", "kedi", "dog", "köpek"]
    assert store.decks.picture(deck.cards[0].picture).startswith(b"\xff\xd8")
    assert (store.settings.get("theme", ""), store.settings.get("pace", "")) == ("light", "click")
    assert store.people.last_seats("memory") == unfinished["memory"].seats
    assert {person.name for person in store.people.known()} >= {"Ada", "Zoë"}
    assert store.said == []


def test_version_2_opens_whole(data_dir, open_store, clock):
    shutil.copytree(FIXTURES / "version-2", data_dir)
    store = open_store()
    for game_id in store.history.game_ids():
        record = store.games.load(game_id).record
        assert TURN_GAMES[record.game].rules.result(record) == store.history.game(game_id).result
    assert [player.name for player in store.history.game(1).result.players] == ["Zoë", "Ada"]
    tictactoe, memory = store.games.load(2).record, store.games.load(3).record
    assert (tictactoe.moves, tictactoe.tally) == ((4,), Tally((2, 1, 0, 0), 3))
    varied = store.games.load(4).record
    assert varied.seats[0] == store.people.known()[0] == Seat("Mia", None, True, "owl")
    assert store.history.game(4).variants == ("helped", "buddy", "one_pair_a_turn", "peek")
    deck = store.decks.get(memory.setup.deck_id)
    assert (memory.on_show, memory.setup.deck_name, deck.name) == (True, "Animals", "Tiere")
    assert store.decks.picture(deck.cards[0].picture).startswith(b"\xff\xd8")
    assert (store.settings.get("theme", ""), store.said) == ("light", [])


def test_version_3_opens_whole(data_dir, open_store):
    shutil.copytree(FIXTURES / "version-3", data_dir)
    store = open_store()
    hosted = store.games.load(5)
    assert hosted.tickets == {1: Ticket("12-ab", "", "0123456789ab", 47113)}
    assert ([seat.guest for seat in hosted.seats], hosted.record.moves) == ([False, True], (0,))
    (bookmark,) = store.bookmarks.all()
    assert (bookmark.game, bookmark.seats[bookmark.own_seat].name) == ("tictactoe", "Ada")
    assert bookmark.ticket == Ticket("34-cd", "ws://example.org:4000/v1")
    assert store.friends.all() == [Friend("Cy", "bee", bookmark.ticket)]
    assert (store.history.game(1).result.players[0].name, store.said) == ("Zoë", [])


def test_a_bookmark_follows_a_renamed_player_and_goes_with_a_deleted_one(data_dir, open_store):
    shutil.copytree(FIXTURES / "version-3", data_dir)
    store = open_store()
    store.rename_player(Seat("Ada").key, "Ida")
    assert [seat.name for seat in store.bookmarks.all()[0].seats] == ["Cy", "Ida"]
    store.delete_player(Seat("Ida").key)
    assert store.bookmarks.all() == []


def test_a_migration_keeps_a_copy_of_what_it_started_from(version_1, open_store, data_dir):
    def dump(path):
        with closing(sqlite3.connect(path)) as connection:
            return schema.version(connection), list(connection.iterdump())

    before = dump(data_dir / "cardsuite.sqlite3")
    open_store().close()
    open_store().close()
    assert [dump(copy) for copy in data_dir.glob("cardsuite-version-1-*")] == [before]


def test_a_later_step_migrates_in_place(version_1, open_store, monkeypatch):
    step = ("ALTER TABLE games ADD COLUMN note TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    for _ in range(2):  # The second opening would fail if the step ran again.
        store = open_store()
        assert (len(store.history.game_ids()), store.said) == (3, [])
