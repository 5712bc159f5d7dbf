"""A room and its guests, over connections in memory and with a false clock."""

import logging
from dataclasses import replace

import pytest

from suite.games.memory.options import Options
from suite.games.seats import Seat
from suite.play.link import GoOn, Replace, SetPace, Watch
from suite.play.view import Opened
from tests.games import latest
from tests.play.devices import HostDevice, move, play_out, play_to_the_last_move


def names(device):
    return [seat.name for seat in device.view.seats]


def results(device):
    history = device.store.history
    return [history.game(game_id).result for game_id in history.game_ids()]


def miss(device, host):
    cards, (first, *others) = latest(host.store).record.setup.cards, device.view.playable
    device.play(first, next(place for place in others if not cards[place].matches(cards[first])))


@pytest.mark.parametrize("game", ["memory", "tictactoe"])
def test_a_game_and_its_rematch_end_up_in_both_histories(meet, clock, game):
    ada, ben = meet(game=game, pairs=3)
    for first in (0, 1):
        assert ada.view.mover == first
        play_out(clock, ada, ben)
        assert (ben.view.board, ben.view.result) == (ada.view.board, ada.view.result)
        ben.rematch()
        ada.rematch()
    assert (results(ada), len(results(ada))) == (results(ben), 2)
    assert sum(ben.view.tally.wins) + ben.view.tally.draws == 2


def test_guests_computers_and_namesakes_share_a_table(host, join, clock):
    host.plan(guests=2, computers=["sharp"], pairs=4)
    second = join("<b>Sharp", seat=2, folder="second")
    assert (host.view, second.link.game, host.room.plan.open_seats) == (None, "memory", [1])
    first = join("ada", folder="first")
    assert names(second) == ["Ada", "ada 2", "<b>Sharp", "Sharp"]
    assert len({seat.portrait for seat in second.view.seats[:3]}) == 3
    play_out(clock, host, first, second)
    assert [seat.name for seat in latest(first.store).record.seats[:2]] == ["ada 2", "ada"]


@pytest.mark.parametrize("name", ["", "Nobody", "bell\a"])
def test_a_guest_with_no_usable_name_is_called_guest(host, join, name):
    host.plan()
    assert names(join(name, folder="guest")) == ["Ada", "Guest"]


def test_a_guest_who_drops_out_before_the_deal_frees_their_seat(host, join):
    host.plan(guests=2)
    join("Ben").cut()
    assert (host.room.plan.open_seats, host.room.guests) == ([1, 2], [])


def test_everyone_comes_along_to_another_size_and_another_game(meet, clock):
    ada, ben = meet(pairs=3)
    move(clock, ada, ben)
    ada.room.play("memory", ada.room.next_seats(), Options(5, "pictures"))
    clock.settle()
    assert (len(ben.view.board.faces), ben.playing, ben.updates[-1].opens) == (10, True, True)
    play_out(clock, ada, ben)
    ada.room.play("tictactoe", ada.room.next_seats(), None)
    clock.settle()
    assert [(each.game, each.own_seat) for each in ben.store.bookmarks.all()] == [("tictactoe", 1)]
    play_out(clock, ada, ben)
    assert (results(ben), len(results(ben))) == (results(ada), 2)
    assert len(ada.store.games.unfinished_ids()) == 1


def test_a_guest_with_no_seat_looks_on_and_plays_the_game_after(host, join, clock):
    host.plan(guests=2, pairs=2)
    ben, cy = join("Ben"), join("Cy")
    host.room.play("tictactoe", host.room.next_seats()[:2], None)
    cy.send(Watch(False))
    assert (cy.view.game, cy.view.mine, host.playing) == ("tictactoe", (), True)
    cy.cut()
    assert host.playing
    cy.reconnect()
    play_out(clock, host, ben, cy)
    assert (results(cy), cy.store.bookmarks.all()) == ([], [])
    assert [seat.name for seat in host.room.next_seats()] == ["Ada", "Ben", "Cy"]


def test_a_guest_who_is_early_for_the_next_game_sees_nothing_of_this_one(meet, join, clock):
    ada, ben = meet(pairs=3)
    ada.room.play("memory", (*ada.room.next_seats(), *[Seat("", guest=True)] * 2), Options(2))
    cy = join("Cy")
    move(clock, ada, ben)
    assert cy.view is None
    join("Di")
    assert names(cy) == names(ben) == ["Ada", "Ben", "Cy", "Di"]


def test_a_guest_who_quits_has_left_and_one_who_is_cut_off_is_away(meet):
    ada, ben = meet()
    ben.cut()
    assert (ada.view.company.away, ada.view.company.left, ada.view.playable) == ((1,), (), ())
    assert (ben.view.company.cut_off, ben.view.company.host_left) == (True, False)
    ben.reconnect()
    ben.close()
    assert (ada.view.company.away, ada.view.company.left) == ((), (1,))
    assert [seat.name for seat in ada.room.next_seats()] == ["Ada"]
    ben.rejoin(ada)
    assert ada.playing and ben.playing


def test_a_host_who_quits_has_left_and_may_continue(meet, clock):
    ada, ben = meet()
    move(clock, ada, ben)
    ada.close()
    assert (ben.view.company.host_left, ben.view.playable) == (True, ())
    ada = HostDevice(ada.store, clock).resume()
    assert ada.view.company.away == (1,)
    ben.find(ada)
    assert (ada.playing, ben.playing, ben.view.board) == (True, True, ada.view.board)


@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize("how", ["close", "kill"])
def test_whoever_goes_while_the_last_pair_is_on_show_the_other_gets_the_result(
    meet, clock, leaver, how
):
    both = meet(pairs=2)
    play_to_the_last_move(clock, *both)
    assert not any(each.view.ended for each in both)
    both[leaver].close() if how == "close" else both[1].cut()
    clock.advance(2)
    assert both[1 - leaver].view.ended and len(results(both[1])) == 1


def test_a_guest_keeps_a_bookmark_only_while_the_game_is_unfinished(meet, clock):
    ada, ben = meet(pairs=2)
    assert [each.seats[each.own_seat].name for each in ben.store.unfinished()] == ["Ben"]
    assert ben.store.games.unfinished_ids() == []
    play_out(clock, ada, ben)
    ben.kill()
    assert list(ben.store.unfinished()) == []
    assert latest(ada.store).tickets == {}


def test_a_guest_who_missed_the_last_move_gets_the_game_once_on_coming_back(meet, clock):
    ada, ben = meet(game="tictactoe")
    for device, square in ((ada, 0), (ben, 3), (ada, 1), (ben, 4)):
        device.play(square)
    ben.connection.cut()  # The host has yet to notice.
    ada.play(2)
    assert (len(results(ada)), results(ben)) == (1, [])
    for _ in range(2):
        ben.cut()
        ben.reconnect()
    assert results(ben) == results(ada)


def test_a_peek_is_hidden_while_someone_is_away_and_gains_no_time(meet, clock):
    ada, ben = meet(pairs=3, peek=3)
    clock.advance(1)
    assert ada.view.board.peeking
    ben.cut()
    clock.advance(17)
    assert ada.view.board.up == []
    ben.reconnect()
    clock.advance(1.9)
    assert ada.view.board.peeking and ben.view.board.peeking
    clock.advance(0.2)
    assert ada.view.board.up == [] and ada.view.playable


def test_a_rematch_starts_when_all_are_ready_and_looking(meet, clock):
    ada, ben = meet(pairs=2, peek=1)
    play_out(clock, ada, ben)
    ben.rematch()
    assert (ada.view.ended, ada.view.company.want_rematch) == (True, (1,))
    ben.send(Watch(False))
    ada.rematch()
    clock.advance(10)
    assert (ada.view.result, ada.view.company.unready, ada.view.board.up) == (None, (1,), [])
    assert (ada.view.company.want_rematch, ben.view.company.unready) == ((), ())
    ben.send(Watch(True))
    assert ada.view.board.peeking and ben.view.board.peeking


def test_a_rematch_does_not_wait_for_someone_who_has_left(host, join, clock):
    host.plan(guests=2, pairs=2)
    ben, cy = join("Ben"), join("Cy")
    play_out(clock, host, ben, cy)
    wins = host.view.tally.wins
    host.rematch()
    cy.rematch()
    ben.close()
    assert (names(cy), cy.view.tally.wins) == (["Ada", "Cy"], (wins[0], wins[2], 0, 0))
    assert (cy.playing, cy.view.mine, len(host.room.guests)) == (True, (1,), 1)


def test_there_is_no_rematch_with_nobody(meet, clock):
    ada, ben = meet(pairs=2)
    play_out(clock, ada, ben)
    ben.close()
    ada.rematch()
    assert (ada.view.ended, ada.view.company.can_rematch) == (True, False)


@pytest.mark.parametrize(("hosts", "guests"), [(1, 5), (5, 1)])
def test_a_miss_stays_up_for_the_longest_pace(meet, clock, hosts, guests):
    ada, ben = meet()
    ada.send(SetPace(hosts))
    ben.send(SetPace(guests))
    miss(ada, ada)
    clock.advance(4.9)
    assert len(ada.view.board.up) == 2
    clock.advance(0.2)
    assert ada.view.board.up == []


def test_a_miss_waits_for_the_click_of_whoever_asked_for_that(meet, clock):
    ada, ben = meet()
    ben.send(SetPace("click"))
    miss(ada, ada)
    ada.send(GoOn(ada.view.step))
    clock.advance(100)
    assert (len(ada.view.board.up), ada.view.waits_for_click) == (2, False)
    assert ben.view.waits_for_click
    ben.send(GoOn(ben.view.step))
    assert ada.view.board.up == []


def test_the_game_runs_while_anyone_watches_and_only_then(meet, clock):
    ada, ben = meet()
    miss(ada, ada)
    for device in (ada, ben):
        device.send(Watch(False))
    clock.advance(100)
    assert (len(ada.view.board.up), latest(ada.store).record.seconds) == (2, 0)
    ben.send(Watch(True))
    clock.advance(2)
    assert ben.view.playable


@pytest.mark.parametrize("by_computer", [True, False])
def test_the_host_may_give_away_the_seat_of_a_friend_who_has_left(meet, clock, by_computer, caplog):
    ada, ben = meet(pairs=3)
    with caplog.at_level(logging.INFO):
        ada.send(Replace(ada.view.step, 1, by_computer))
    assert "not waiting for that seat" in caplog.text
    move(clock, ada, ben)
    ben.close()
    ada.send(Replace(ada.view.step, 1, by_computer))
    assert (latest(ada.store).tickets, ada.updates[-1].events) == ({}, (Opened(fresh=False),))
    assert latest(ada.store).record.seats[1] == replace(ada.view.seats[1], guest=False)
    ben.rejoin(ada)
    assert ("without you" in str(ben.link.problem), list(ben.store.unfinished())) == (True, [])
    play_out(clock, ada)
    (result,) = results(ada)
    player = result.players[1].name, result.players[1].computer
    assert player == (("Casual", "casual") if by_computer else ("Ben", None))
