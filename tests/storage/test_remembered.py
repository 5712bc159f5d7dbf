"""Small things that the store keeps for next time, and stored values that it must refuse."""

import pytest

from suite.decks.pairs import Face, MemoryDeck
from suite.games.seats import Seat
from suite.storage import checksums, values
from suite.storage.checkup import Findings, examine
from tests.games import dealt, played_out, save

SECRET, TABLE = "7-secret", "0123456789ab"


def test_each_game_remembers_its_own_last_players(store):
    store.people.set_last_seats("memory", [Seat("Ada")])
    store.people.set_last_seats("tictactoe", [Seat("Ben"), Seat("Cy")])
    assert [seat.name for seat in store.people.last_seats("memory")] == ["Ada"]
    assert [seat.name for seat in store.people.last_seats("tictactoe")] == ["Ben", "Cy"]


@pytest.mark.parametrize("keep_help", [True, False])
def test_the_helping_hand_is_kept_only_on_request_and_for_whoever_had_it(store, keep_help):
    store.people.remember([Seat("Ada", helped=True), Seat("Ben")])
    store.people.remember([Seat("Ada"), Seat("Ben")], keep_help)
    assert [seat.helped for seat in store.people.known()] == [keep_help, False]


def test_adding_a_deck_again_changes_its_languages_only_if_it_names_some(store):
    def add(*languages):
        faces = [(Face("cat"), Face("kedi")), (Face("dog"), Face("köpek"))]
        return store.decks.add(MemoryDeck.of("", "Pets", faces, languages), {}).languages

    assert (add("en", "tr"), add("", ""), add("en", "az")) == (("en", "tr"),) * 2 + (("en", "az"),)


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_check_that_made_no_backup_is_due_again(store, backed_up):
    store.database.needs_check = False
    store.act_on(Findings(backed_up=backed_up))
    assert store.database.needs_check != backed_up


def test_a_stored_ticket_needs_a_mailbox_or_a_table():
    ticket = values.ticket(SECRET, "", TABLE)
    assert (ticket.secret, ticket.table, ticket.port) == (SECRET, TABLE, 0)
    with pytest.raises(ValueError):
        values.ticket(SECRET, "", "no table")


@pytest.mark.parametrize(
    "stored", [None, 7, b"7", "[" * 100_000, r'"\u0000"', "2147483648"], ids=range(6)
)
def test_a_stored_value_that_is_no_usable_json_is_refused(stored):
    with pytest.raises(ValueError):
        values.parsed(stored)


def test_a_check_that_a_deletion_overtakes_does_not_become_the_backup(store, monkeypatch):
    save(store, played_out(dealt("Ada")))
    store_checksums = checksums.store

    def delete_meanwhile(*arguments):
        store_checksums(*arguments)
        store.delete_player("ada")

    assert examine(store.folder).backed_up
    with monkeypatch.context() as patch:
        patch.setattr(checksums, "store", delete_meanwhile)
        assert not examine(store.folder).backed_up
