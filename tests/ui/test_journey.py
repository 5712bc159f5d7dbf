"""The journey, its album, and the stars of each day's deal."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from suite.base.resources import ASSETS
from suite.decks.picture_decks import drawing_of
from suite.games.memory import journey
from suite.games.memory.daily import deal_of_the_day
from suite.games.seats import Seat
from suite.ui import routes
from suite.ui.pages.menu.tile import Tile
from suite.ui.style.theme import GOLD
from tests.driver import button, click, dialog, named, push, stored, sweep, type_into, visible
from tests.faults import sql
from tests.games import dealt, played_out, save
from tests.pixels import share, shot


def finish(window, clock):
    sweep(window.page)
    clock.run_until(lambda: window.page.area.result_sheet)


def play_day(store, day, name, level="master"):
    options = deal_of_the_day(day)
    record = dealt(name, pairs=12, number=options.number, deck=store.decks.get(options.deck))
    save(store, played_out(record, level))
    noon = datetime(day.year, day.month, day.day, 12).timestamp()
    sql(store.folder, f"UPDATE games SET played_at = {noon} WHERE id = (SELECT max(id) FROM games)")


def test_finishing_a_board_opens_the_next_and_earns_its_stars_and_sticker(window, clock):
    push(window, "Journey")
    assert [stop.isEnabled() for stop in window.page.map.stops[:2]] == [True, False]
    push(window, "Board 1, 2 pairs: ready to play")
    assert named(window, QWidget, "Three stars for 4 turns or fewer")
    finish(window, clock)
    push(window, "On with the Journey")
    first = button(window, "Board 1, 2 pairs: 3 stars of 3")
    assert share(shot(first), GOLD) > 0.01
    assert button(window, "Board 2, 3 pairs: ready to play").hasFocus()
    push(window, "Album")
    assert [each.accessibleName() for each in window.page.album.stickers[:2]] == [
        "sun",
        "The place for the sticker of board 2",
    ]


def test_a_board_against_a_computer_seats_it_and_leaves_the_usual_game_alone(window):
    window.open(routes.to_journey_board(5, Seat("Mia", helped=True)))
    assert [(seat.name, seat.helped) for seat in stored(window.page).seats] == [
        ("Mia", True),
        ("Buddy", False),
    ]
    assert window.context.store.people.last_seats("memory") == ()


def test_each_player_has_their_own_journey_which_follows_a_new_name(window, clock):
    window.open(routes.to_journey_board(1, Seat("Mia")))
    finish(window, clock)
    window.context.store.rename_player(Seat("Mia").key, "Maria")
    window.open(routes.Journey())
    assert (window.page.heading.text(), window.page.map.next_stop().number) == (
        "Maria's journey",
        2,
    )
    push(window, "Add a Player")
    type_into(visible(dialog(window), QLineEdit)[0], "Tom")
    push(dialog(window), "Add a Player")
    assert (window.page.heading.text(), window.page.map.next_stop().number) == ("Tom's journey", 1)
    push(window, "Helping hand")
    push(window, "Maria")
    assert (window.page.map.next_stop().number, button(window, "Helping hand").isChecked()) == (
        2,
        False,
    )
    assert [seat.helped for seat in window.context.store.people.known()] == [True, False]


def test_a_worse_game_takes_no_star_away_and_an_unfinished_one_earns_none(store):
    good = played_out(dealt("Mia", pairs=2, journey=1), "master")
    save(store, good)
    cards = good.setup.cards
    miss = 0, next(place for place, card in enumerate(cards) if card != cards[0])
    save(store, replace(good, seed=1, moves=miss * 9 + good.moves))
    save(store, played_out(dealt("Mia", pairs=3, journey=2), stop_after=2))
    assert store.achievements.journey_stars(Seat("Mia").key) == {1: 3}


@pytest.mark.parametrize(("opponent_first", "stars"), [(False, 3), (True, 1)])
def test_against_a_computer_a_win_earns_three_stars_and_a_loss_one(store, opponent_first, stars):
    record = replace(dealt("Mia", "buddy", pairs=4, journey=5), first=int(opponent_first))
    cards = record.setup.cards
    save(store, replace(record, moves=tuple(sorted(range(8), key=lambda n: str(cards[n])))))
    assert store.achievements.journey_stars(Seat("Mia").key) == {5: stars}


def test_every_board_has_its_deck_and_a_sticker_of_its_own(store):
    assert (len(journey.BOARDS), journey.BOARDS[0].pairs, journey.BOARDS[-1].pairs) == (40, 2, 26)
    assert len({board.sticker for board in journey.BOARDS}) == 40
    for board in journey.BOARDS:
        assert len(store.decks.get(board.deck).select(board.pairs, 1)) == board.pairs
        assert (ASSETS / "motifs" / f"{drawing_of(board.sticker)}.svg").is_file()


def test_the_deck_of_the_day_changes_but_past_days_keep_theirs():
    assert deal_of_the_day(date(2026, 12, 26)).deck == "pictures"
    week = [deal_of_the_day(date(2026, 12, 31) + timedelta(days=n)).deck for n in range(7)]
    assert [deck.removeprefix("built-in:") for deck in week] == [
        *("pictures", "animals", "dinosaurs-and-sea", "vehicles-and-space", "food"),
        *("pictures", "animals"),
    ]


def test_todays_stars_show_on_the_tile_and_in_the_calendar_for_the_household(window):
    store, today = window.context.store, date.today()
    last_month = today.replace(day=1) - timedelta(days=1)
    bare = shot(button(window, "Today's deal"))
    for day, name in ((today, "Ada"), (today, "Ben"), (last_month, "Ada")):
        play_day(store, day, name)
    save(
        store, played_out(dealt("Cy", pairs=12, number=deal_of_the_day(today).number))
    )  # Other cards.
    window.open(routes.Menu())
    tile = button(window, "Today's deal")
    assert tile.accessibleDescription() == "Ada: 3 stars of 3, Ben: 3 stars of 3"
    assert shot(tile) != bare
    window.open(routes.Journey(Seat("Ada"), "calendar"))
    assert named(window, QWidget, "Ben: 3 stars of 3")
    push(window, "Earlier")
    starred = [day for day in window.page.calendar.days if day.isVisible() and day.stars]
    assert [day.day for day in starred] == [last_month]
    click(next(day for day in window.page.calendar.days if day.isVisible()))
    assert window.page.calendar.chosen == last_month.replace(day=1)


@pytest.mark.parametrize("size", [(1024, 600), (800, 1280), (1920, 1080)])
def test_the_menu_has_at_most_two_rows(open_window, size):
    tiles = visible(open_window(size), Tile)
    assert (len(tiles), len({tile.y() for tile in tiles}) <= 2) == (6, True)
