"""Cards with sounds in real Chromium."""

from base64 import b64decode

from tests.driver import dealt_cards, turn
from tests.sound_files import places_of, sound_deck


def test_a_sound_comes_as_its_card_turns_and_its_name_shows_when_muted(table, phone, window):
    deck, files = sound_deck(low=300, high=900)
    table.invite(deck=window.context.store.decks.add(deck, files).name, pairs=2)
    ben = phone().join()
    ben.sees("Ada is choosing…")
    deal = dealt_cards(table.page)
    (low, _), (high, _) = places_of(deal, "low"), places_of(deal, "high")
    assert not any(screen["cardSound"] for screen in ben.screens())

    turn(table.page, low)
    table.until(lambda: ben.sounds_played() == 1)
    (sent,) = [screen["cardSound"] for screen in ben.screens() if screen["cardSound"]]
    assert b64decode(sent["wav"]) == files[deal[low].sound]
    ben.cell(low).click()
    table.until(lambda: ben.sounds_played() == 2)
    turn(table.page, high)
    table.until(lambda: ben.sounds_played() == 3)

    def face(place):
        return ben.cell(place).locator(".face").get_attribute("src")

    assert face(low) == face(high)
    ben.open_menu()
    ben.page.get_by_label("Sound").uncheck()
    table.until(lambda: face(low) != face(high))
    assert ben.sounds_played() == 3
