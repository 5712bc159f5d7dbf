"""Cards' sounds on their way to an installed guest."""

from dataclasses import replace

import pytest

from suite.cards.card import Card
from suite.decks import sounds
from suite.games.memory.view import Revealed
from suite.play import wire
from suite.play.memory_checks import check_memory_update
from suite.play.messages import Piece
from suite.play.pictures import OUTSIDE_BUDGET
from suite.play.view import Update
from tests.play import devices
from tests.sound_files import pitch, sound_deck


def test_a_guest_nearby_gets_the_very_files(host, meet, monkeypatch):
    monkeypatch.setattr(devices, "new_ticket", lambda: devices.Ticket("1-secret"))
    deck, files = sound_deck(2, low=300, high=900)
    _, ben = meet(deck=host.store.decks.add(deck, files).id, pairs=2)
    assert ben.store.decks.pictures(files) == files


def test_a_guest_at_an_outside_mailbox_gets_copies_within_the_budget(host, meet):
    pitches = {f"tone {n}": 300 + 20 * n for n in range(24)}
    deck, files = sound_deck(1.5, **pitches)
    _, ben = meet(deck=host.store.decks.add(deck, files).id, pairs=24)
    sent = [wire.decode_from_host(data) for data in ben.far_end.sent]
    total = sum(len(message.data) for message in sent if isinstance(message, Piece))
    assert total <= OUTSIDE_BUDGET < sum(map(len, files.values()))
    for card, _ in deck.pairs:
        clip = sounds.read(ben.store.decks.picture(card.sound))
        assert (clip.seconds, pitch(*clip)) == pytest.approx((1.5, pitches[card.text]), rel=0.02)


def test_a_damaged_sound_is_not_kept_and_the_game_goes_on(host, meet):
    deck, files = sound_deck(low=300, high=900)
    damaged, whole = files
    _, ben = meet(deck=host.store.decks.add(deck, files | {damaged: b"RIFF"}).id, pairs=2)
    assert list(ben.store.decks.pictures(files)) == [whole]


@pytest.mark.parametrize("sound", ["../cardsuite.sqlite3", "sound:unknown", "0" * 32 + ".png"])
def test_a_card_with_an_unknown_sound_is_refused(meet, sound):
    _, ben = meet()
    card = Card(1, text="bell", sound="sound:bell")
    check_memory_update(Update(ben.view, (Revealed(0, card),)))
    with pytest.raises(ValueError, match="sound is unknown"):
        check_memory_update(Update(ben.view, (Revealed(0, replace(card, sound=sound)),)))
