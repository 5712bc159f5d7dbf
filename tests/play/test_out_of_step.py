"""Latecomers, and clicks or updates that come late or not at all."""

import pytest
from msgspec import structs

from suite.games.seats import Seat
from suite.play.link import Play
from suite.play.messages import Show
from suite.play.view import Update
from tests.games import latest
from tests.play.devices import play_out


def test_a_latecomer_does_not_get_the_name_of_another_guest(meet, join):
    ada, _ = meet(game="tictactoe")
    join("ben", folder="latecomer")
    assert [guest.seat.name for guest in ada.room.guests] == ["Ben", "ben 2"]


def test_a_click_meant_for_one_game_is_not_played_in_the_next(meet, clock):
    ada, _ = meet(game="tictactoe")
    late_click = Play(ada.view.step, 0, 4)
    ada.room.play("tictactoe", ada.room.next_seats(), None)
    clock.settle()
    ada.send(late_click)
    assert latest(ada.store).record.moves == ()
    ada.play(4)
    assert latest(ada.store).record.moves == (4,)


def test_a_guest_whose_click_was_lost_can_click_again_after_a_whole_view(meet, clock):
    ada, ben = meet(game="tictactoe")
    ada.play(0)
    ben.connection.up = False
    ben.play(4)
    ben.connection.up = True
    ben.far_end.send_bytes(b"garbled")  # Makes the guest ask for the whole view.
    clock.settle()
    ben.play(8)
    assert latest(ada.store).record.moves == (0, 8)


@pytest.mark.parametrize(
    "change",
    [{"step": 1}, {"seats": (Seat("Eve"), Seat("Ben", guest=True))}],
    ids=["step", "seats"],
)
def test_an_update_that_does_not_follow_is_replaced_by_the_whole_view(meet, clock, change):
    ada, ben = meet(game="tictactoe")
    ada.play(0)
    on_show = ben.view
    ben.updates.clear()
    ben.far_end.send(Show(Update(structs.replace(on_show, **change)), ()))
    clock.settle()
    assert [(update.view, update.opens) for update in ben.updates] == [(on_show, True)]


@pytest.mark.parametrize("game", ["memory", "tictactoe"])
def test_updates_that_follow_each_other_never_lay_the_board_out_anew(meet, clock, game):
    ada, ben = meet(game=game, pairs=2)
    dealt = len(ben.updates)
    play_out(clock, ada, ben)
    assert ben.view.ended and not any(update.opens for update in ben.updates[dealt:])
