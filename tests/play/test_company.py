"""What a room remembers of its guests, and what each may do as the others come and go."""

import pytest

from suite.games.memory.options import Options
from suite.games.seats import Seat
from suite.play.link import SetPace, Watch
from tests.play.devices import play_out
from tests.play.test_room import miss, names


def test_only_a_guest_who_is_dealt_in_becomes_a_friend(host, join):
    host.plan(guests=3)
    for name in ("Ben", "Cy"):
        join(name)
    assert host.store.friends.all() == []
    host.room.play("tictactoe", [Seat("Ada"), host.room.guest_seats[0]], None)
    assert [friend.name for friend in host.store.friends.all()] == ["Ben"]


def test_a_remembered_friends_seat_waits_for_them_to_join(meet):
    ada, ben = meet()
    ben.close()
    (friend,) = ada.store.friends.all()
    ada.room.play("tictactoe", [Seat("Ada"), friend.seat], None)
    assert ada.room.plan.open_seats == [1]


def test_a_new_game_begins_with_nobody_asking_for_a_rematch(meet, clock):
    ada, ben = meet(pairs=2)
    assert ada.view.company.want_rematch == ()
    play_out(clock, ada, ben)
    ada.rematch()
    assert (ada.view.ended, ben.view.company.want_rematch) == (True, (0,))
    ada.room.play("memory", ada.room.next_seats(), Options(2))
    clock.settle()
    assert ben.view.company.want_rematch == ()


def test_a_wish_for_a_rematch_ends_with_the_connection(meet, clock):
    ada, ben = meet(pairs=2)
    play_out(clock, ada, ben)
    ben.rematch()
    ben.cut()
    ben.reconnect()
    ada.rematch()
    assert (ada.view.ended, ada.view.company.want_rematch) == (True, (0,))


def test_a_guest_who_is_cut_off_is_offered_nothing_to_click(meet):
    ada, ben = meet(hints=True)
    ben.send(SetPace("click"))
    miss(ada, ada)
    assert ben.view.waits_for_click
    ben.cut()
    view = ben.view
    assert (view.waits_for_click, view.can_hint, view.playable) == (False, False, ())
    assert (view.company.can_rematch, view.ended, view.held_up) == (False, False, True)


def test_a_guest_who_looks_away_holds_up_the_start_but_not_a_game_under_way(host, join, clock):
    host.plan(game="tictactoe")
    ben = join()
    host.play(0)
    ben.play(1)
    ben.send(Watch(False))
    assert (host.playing, len(host.view.playable)) == (True, 7)
    host.room.play("tictactoe", host.room.next_seats(), None)
    clock.settle()
    assert (names(host), host.view.playable, host.playing) == (["Ada", "Ben"], (), False)


def test_a_guest_is_told_of_the_game_being_gathered_rather_than_the_one_on_the_board(meet, join):
    ada, _ = meet(game="tictactoe")
    assert join("Cy").link.game == "tictactoe"
    ada.room.play("memory", [Seat("Ada"), *[Seat("", guest=True)] * 2], Options(2))
    assert join("Di").link.game == "memory"


@pytest.mark.parametrize("goes", ["cut", "close"])
def test_everyone_is_held_up_while_a_guest_is_away_or_has_left(host, join, goes):
    host.plan(guests=2)
    ben, cy = join("Ben"), join("Cy")
    assert host.playing and cy.playing
    getattr(ben, goes)()
    assert host.view.held_up and cy.view.held_up


def test_a_game_that_a_guest_deletes_does_not_come_back_with_the_next_update(meet, clock):
    ada, ben = meet(pairs=2)
    play_out(clock, ada, ben)
    ben.store.games.delete(*ben.store.history.game_ids())
    ada.rematch()
    assert (ben.view.company.want_rematch, ben.store.history.game_ids()) == ((0,), [])
