"""A picture stays on disk for as long as a deck or a game needs it, and no longer."""

import pytest

from suite.cards.card import Card
from suite.decks.naming import picture_name
from suite.decks.pairs import Face, MemoryDeck
from suite.storage.checkup import examine
from tests.faults import hide_games_from_index
from tests.games import dealt, played_out, save
from tests.sound_files import sound_deck

PICTURES = {picture_name(data): data for data in (b"zero", b"one")}
CARDS = [Card(number, picture=name) for number, name in enumerate(PICTURES, 1) for _ in range(2)]
DECK = MemoryDeck.from_cards("", "Photos", CARDS)
GAME = played_out(dealt("Ada", pairs=2, deck=DECK))


def on_disk(store):
    return {path.name: path.read_bytes() for path in store.folder.glob("pictures/*")}


@pytest.mark.parametrize(
    "delete",
    [lambda store: store.games.delete(1), lambda store: store.history.delete_player(":ada")],
    ids=["the game", "its player"],
)
def test_a_removed_decks_pictures_go_with_its_last_game(store, delete):
    deck = store.decks.add(DECK, PICTURES)
    save(store, GAME)
    store.decks.remove(deck.id)
    assert on_disk(store) == PICTURES
    delete(store)
    assert on_disk(store) == {}


@pytest.mark.parametrize("arrive_late", [False, True])
def test_a_guest_keeps_a_hosts_pictures_only_with_the_game(store, arrive_late):
    if arrive_late:
        save(store, GAME)
    for name, data in PICTURES.items():
        store.decks.keep_picture(name, data)
    assert store.decks.pictures(PICTURES) == PICTURES
    if not arrive_late:
        assert on_disk(store) == {}
        save(store, GAME)
    assert on_disk(store) == PICTURES
    store.games.delete(1)
    assert on_disk(store) == {}


def test_a_check_removes_leftovers_but_not_other_peoples_files(store):
    store.decks.add(DECK, PICTURES)
    (store.folder / "pictures" / picture_name(b"left")).write_bytes(b"left")
    (store.folder / "pictures" / "holiday.jpg").write_bytes(b"mine")
    store.act_on(examine(store.folder))
    assert on_disk(store) == PICTURES | {"holiday.jpg": b"mine"}


def test_leftovers_stay_while_a_damaged_file_may_need_them(open_store):
    store = open_store()
    store.decks.add(DECK, PICTURES)
    save(store, GAME)
    store.close()
    (leftover := store.folder / "pictures" / picture_name(b"left")).write_bytes(b"left")
    hide_games_from_index(store.folder)
    later = open_store()
    for _ in range(2):
        later.act_on(examine(later.folder))
    assert (len(later.said), leftover.exists()) == (1, True)


def test_sounds_stay_as_long_as_pictures_do(store):
    deck, files = sound_deck(low=300, high=900)
    words = [(Face(card.text, sound=card.sound), Face(card.text.upper())) for card, _ in deck.pairs]
    deck = store.decks.add(MemoryDeck.of("", "Words", words), files)
    save(store, played_out(dealt("Ada", pairs=2, deck=deck)))
    store.decks.remove(deck.id)
    assert on_disk(store) == files
    store.games.delete(1)
    assert on_disk(store) == {}
