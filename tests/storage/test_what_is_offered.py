"""What the store offers to go on with, and the limits of what it reads back."""

import time
from dataclasses import replace

import pytest

from suite.decks.pairs import MAX_CARD_TEXT, PICTURES
from suite.games.memory.options import NUMBERS, Options
from suite.games.rejoin import Bookmark, Ticket
from suite.storage import memory_options, values
from tests.faults import locked
from tests.games import dealt, played_out, save, seats

TICKET = Ticket("7-secret", "ws://127.0.0.1:1/v1")


def test_games_here_and_at_a_friends_are_offered_in_one_order_the_latest_first(store, monkeypatch):
    for when, name in ((100, "Ada"), (300, "Cy")):
        monkeypatch.setattr(time, "time", lambda when=when: when)
        save(store, played_out(dealt(name), stop_after=1))
    for when, name in ((200, "Ben"), (400, "Di")):
        ticket = replace(TICKET, secret=f"{when}-secret")
        store.bookmarks.save(Bookmark(ticket, "memory", seats(name, "Host"), 0, when))
    assert [each.seats[0].name for each in store.unfinished()] == ["Di", "Cy", "Ben", "Ada"]


def test_the_options_of_the_last_game_are_offered_again_without_its_number(open_store):
    assert memory_options.last_used(open_store().settings) == Options(deck=PICTURES.id)
    chosen = Options(5, "pets", 7, hints=True, one_pair_a_turn=True, peek=3, units=("Week 1",))
    memory_options.remember(open_store().settings, chosen)
    assert memory_options.last_used(open_store().settings) == replace(chosen, number=None)


@pytest.mark.parametrize("number", [NUMBERS[0], NUMBERS[-1]])
def test_the_history_keeps_the_lowest_and_the_highest_deal_number(store, number):
    game_id = save(store, played_out(dealt("Ada", pairs=2, number=number)))
    assert store.history.game(game_id).deal == number


def test_in_an_outage_only_a_game_that_somebody_has_begun_is_worth_a_warning(store, data_dir):
    record = dealt("Ada", "Ben")
    with locked(data_dir):
        store.people.set_last_seats("memory", record.seats)
        store.games.save(record)
        assert store.database.outage and not store.database.unsaved
        store.games.save(played_out(record, stop_after=1))
        assert store.database.unsaved


@pytest.mark.parametrize(
    ("read", "allowed", "refused"),
    [
        (values.count, 0, -1),
        (values.count, values.MOST, values.MOST + 1),
        (values.count, 1, True),
        (values.seconds, 0, -0.5),
        (values.seconds, values.LAST_DATE - 1, values.LAST_DATE),
        (values.text, "x" * MAX_CARD_TEXT, "x" * (MAX_CARD_TEXT + 1)),
        (lambda port: values.ticket(TICKET.secret, TICKET.mailbox, "", port).port, 65_535, 65_536),
        (lambda number: values.parsed(str(number)), 2**31 - 1, 2**31),
        (lambda number: values.parsed(str(number)), 1 - 2**31, -(2**31)),
    ],
    ids=range(9),
)
def test_a_stored_value_is_read_up_to_its_limit_and_refused_past_it(read, allowed, refused):
    assert read(allowed) == allowed
    with pytest.raises(ValueError):
        read(refused)
