from dataclasses import replace

from suite.games.rejoin import Friend, Ticket
from suite.storage.checkup import examine
from tests.faults import sql

BEN = Friend("Ben", "owl", Ticket("1-ab", table="0123456789ab"))
CY = Friend("Cy", "bee", Ticket("2-cd", "ws://example.org:4000/v1"))


def test_there_is_one_friend_for_each_name_and_secret_and_the_latest_is_first(open_store):
    store = open_store()
    ben_again = Friend("BEN", "cat", replace(BEN.ticket, secret="3-ef"))
    for friend in (BEN, CY, ben_again):
        store.friends.save(friend)
    assert store.friends.all() == [ben_again, CY]
    store.friends.save(replace(CY, name="Cyrus"))
    store.close()
    assert [friend.name for friend in open_store().friends.all()] == ["Cyrus", "BEN"]


def test_a_friend_who_plays_unnamed_keeps_their_name_and_picture(open_store):
    store = open_store()
    store.friends.save(BEN)
    elsewhere = replace(BEN.ticket, table="ba9876543210")
    store.friends.save(Friend("Player 1", "cat", elsewhere))
    assert store.friends.all() == [replace(BEN, ticket=elsewhere)]


def test_a_friend_follows_a_renamed_player_and_goes_with_a_deleted_one(open_store):
    store = open_store()
    store.friends.save(BEN)
    store.rename_player(BEN.seat.key, "Benno")
    (benno,) = store.friends.all()
    assert benno == replace(BEN, name="Benno")
    store.delete_player(benno.seat.key)
    assert store.friends.all() == []


def test_the_backup_restores_a_friend_but_not_a_forgotten_one(open_store, data_dir):
    store = open_store()
    store.friends.save(BEN)
    store.friends.save(CY)
    examine(data_dir)
    store.friends.forget(BEN)
    store.close()
    (data_dir / "cardsuite.sqlite3").unlink()
    assert open_store().friends.all() == [CY]


def test_a_damaged_friend_is_passed_over(open_store, data_dir):
    store = open_store()
    store.friends.save(BEN)
    store.friends.save(CY)
    sql(data_dir, "UPDATE friends SET secret = 'x' WHERE name = 'Cy'")
    assert store.friends.all() == [BEN]
