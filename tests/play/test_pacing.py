"""How long things take at a table, when a hint is on offer, and who counts as ready."""

from typing import get_args

import pytest

from suite.play.link import AskHint, Watch
from suite.play.messages import FromGuest, FromHost
from suite.play.view import Company, Update, View
from tests.games import laid_out, latest
from tests.play.devices import play_out


@pytest.mark.parametrize("kind", [*get_args(FromGuest), *get_args(FromHost), Update, View, Company])
def test_no_receiver_can_change_a_message_that_others_share(kind):
    assert kind.__struct_config__.frozen


def test_a_hint_comes_in_two_steps_and_then_no_more(host):
    host.resume(laid_out("abcabc", "Ada", moves=(0, 1, 3)))
    for _ in range(2):
        assert host.view.can_hint
        host.send(AskHint(host.view.step, 0))
    assert (host.view.board.advice.places, host.view.can_hint) == ((0,), False)


def test_practice_deals_only_the_chosen_pairs(host):
    host.plan(guests=0, pairs=2, only=(3, 5))
    setup = latest(host.store).record.setup
    chosen = [host.library.deck(setup.deck_id).pairs[place] for place in (3, 5)]
    assert set(setup.cards) == {card for pair in chosen for card in pair}


def test_a_guest_who_is_cut_off_on_the_result_has_not_asked_for_a_rematch(meet, clock):
    ada, ben = meet(pairs=2)
    assert ada.view.company.want_rematch == ()
    play_out(clock, ada, ben)
    ben.cut()
    ada.rematch()
    assert (ada.view.ended, ada.view.company.want_rematch) == (True, (0,))


def test_someone_who_looks_away_holds_up_the_start_but_not_a_game_under_way(meet, clock):
    ada, ben = meet(pairs=4, peek=1)
    ben.send(Watch(False))
    assert ada.view.company.unready == (1,)
    ben.send(Watch(True))
    clock.advance(2)
    ada.play(0)
    ben.send(Watch(False))
    assert (ada.view.company.unready, ada.playing) == ((), True)


def test_a_peek_goes_on_from_where_it_was_interrupted(host, clock):
    host.plan(guests=0, pairs=3, peek=3)
    clock.advance(2)
    host.send(Watch(False))
    host.send(Watch(True))
    clock.advance(0.9)
    assert host.view.board.peeking
    clock.advance(0.2)
    assert not host.view.board.peeking
