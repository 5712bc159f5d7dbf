"""Whatever a host has stored can be sent to a guest."""

import pytest

from suite.base.names import MAX_NAME
from suite.decks.naming import picture_name
from suite.decks.pairs import MAX_CARD_TEXT, Face, MemoryDeck
from tests.games import latest
from tests.play.devices import play_out


@pytest.mark.parametrize("name", ["n" * 301, "bell\a"], ids=["long", "control"])
def test_a_deck_stored_with_an_unfit_name_plays_to_the_end(meet, store, clock, name):
    faces = [(Face(name, picture_name(b"gone")), Face("a")), (Face("b"), Face("c"))]
    store.decks.update(MemoryDeck.of("old", name[:MAX_NAME], faces), {})
    ada, ben = meet(deck="old", pairs=2)
    play_out(clock, ada, ben)
    assert ben.view.result.players == ada.view.result.players
    cards = ben.view.record.setup.cards
    (shown,) = [card.text for card in cards if card.picture]
    assert shown.startswith(name[:4]) and len(shown) <= MAX_CARD_TEXT
    assert name in [card.text for card in latest(ada.store).record.setup.cards]


def test_namesakes_with_the_longest_name_can_play(host, join, clock):
    name = "n" * (MAX_NAME - 3) + " Jr"  # Numbering the second one cuts it at the space.
    host.plan(guests=2, pairs=2)
    guests = [join(name, folder=str(seat)) for seat in (1, 2)]
    clock.pump(lambda: all(guest.playing for guest in guests))
    assert len({seat.name for seat in guests[0].view.seats}) == 3
