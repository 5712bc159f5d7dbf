"""Playing face up in real Chromium."""

from tests.driver import cells, dealt_cards, turn
from tests.web.test_games import COLOURS, photo_deck, shows_colour


def test_every_card_shows_and_a_tap_selects_one(table, phone, tmp_path):
    table.invite(deck=photo_deck(tmp_path / "photos"), pairs=3, face_up=True)
    ben = phone().join()
    ben.sees("Ada is choosing…")
    for place, card in enumerate(dealt_cards(table.page)):
        assert shows_colour(ben.picture_of(place), COLOURS[card.text])
    turn(table.page, *table.a_miss())
    table.end_pause()
    ben.has_turn()
    before = ben.picture_of(2)
    ben.cell(2).tap()
    ben.sees("Now find its partner.")
    assert ben.picture_of(2) != before
    assert ben.names()[2].endswith(", selected")
    assert ben.names() == [cell.accessibleName() for cell in cells(table.page)]
