"""Whole games through a link, with no window and no waiting."""

import json
import pickle
from dataclasses import asdict, replace
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.memory.view import Collected, Matched, Missed, Revealed
from suite.games.record import Record
from suite.games.seats import with_help
from suite.play.dealer import PLAYBOOKS
from suite.play.host import Host, LocalLink
from suite.play.link import AskHint, GoOn, Play, Rematch, Replace, Watch
from suite.play.view import Finished, Opened
from tests.clock import Clock
from tests.faults import sql
from tests.games import dealt, laid_out, latest, seats


class Sitter:
    """Some seats at one link, with all that they have been told."""

    def __init__(self, host, guest=None):
        self.updates = []
        self.link = LocalLink(host, guest)
        self.link.open(self.updates.append)
        self.link.send(Watch(True))

    @property
    def view(self):
        return self.updates[-1].view

    def play(self, *moves):
        for move in moves:
            self.link.send(Play(self.view.step, self.view.mover, move))


def with_guest(record, number):
    seats = [replace(seat, guest=n == number) for n, seat in enumerate(record.seats)]
    return replace(record, seats=tuple(seats), party={"tickets": {str(number): "1-a"}})


def hosted(store, clock, record):
    playbook = PLAYBOOKS[record.game](store)
    return Host(playbook, clock, record, playbook.options_of(record))


@pytest.fixture
def sit(store, clock):
    return lambda record: Sitter(hosted(store, clock, record))


def test_events_tell_a_game_in_order(sit, clock):
    both = sit(laid_out("abab", "Ada", "Bob"))
    both.play(0, 1)
    clock.advance(2)
    both.play(0, 2, 1, 3)
    clock.advance(2)
    told = [type(event) for update in both.updates for event in update.events]
    match = [Revealed, Revealed, Matched]
    assert told == [
        Opened,
        Revealed,
        Revealed,
        Missed,
        *match,
        Collected,
        *match,
        Finished,
        Collected,
    ]
    assert (both.view.ended, both.view.result.winner, clock.due) == (True, "Bob", {})


def test_a_request_that_is_stale_out_of_turn_or_illegal_changes_nothing(store, clock):
    host = hosted(store, clock, with_guest(laid_out("abab", "Ada", "Bob"), 1))
    ada, bob = Sitter(host), Sitter(host, 1)
    host.set_away(1, False)
    ada.play(0)
    step, told = ada.view.step, len(ada.updates)
    for sitter, request in (
        (ada, Play(step - 1, 0, 1)),
        (ada, Play(step, 1, 1)),
        (bob, Play(step, 1, 1)),
        (bob, Play(step, 0, 1)),
        (bob, AskHint(step, 0)),
        (ada, Play(step, 0, 0)),
        (ada, Play(step, 0, -1)),
        (ada, Play(step, 0, 4)),
        (ada, GoOn(step)),
        (ada, Rematch(step)),
        (ada, Replace(step, 1, True)),
    ):
        sitter.link.send(request)
        assert len(ada.updates) == told, request
    assert (ada.view.playable, bob.view.playable) == ((1, 2, 3), ())
    assert latest(store).record.moves == (0,)


def test_a_move_is_saved_before_anyone_is_told(store, clock):
    link, saved = LocalLink(hosted(store, clock, laid_out("abab", "Ada"))), []
    link.open(lambda update: saved.append((update.view.step, latest(store).record.moves)))
    link.send(Watch(True))
    link.send(Play(saved[0][0], 0, 3))
    assert saved[-1][1] == (3,)


def test_the_game_runs_while_anyone_watches_and_only_then(store, clock):
    host = hosted(store, clock, with_guest(dealt("master", "Ada", "Bob"), 2))
    ada, bob = Sitter(host), Sitter(host, 2)
    host.set_away(2, False)
    for sitter in (ada, bob):
        sitter.link.send(Watch(False))
    clock.advance(100)
    assert (latest(store).record.moves, latest(store).record.seconds) == ((), 0)
    bob.link.send(Watch(True))
    clock.run_until(lambda: ada.view.playable)


def test_long_thought_counts_as_play_but_a_computers_sleep_does_not(sit, clock):
    ada = sit(laid_out("abab", "Ada"))
    clock.advance(600)
    ada.play(0)
    clock.sleep(8 * 3600)
    clock.advance(3)
    ada.play(2, 1, 3)
    assert ada.view.result.seconds == 603


def test_a_rematch_changes_who_starts_and_carries_the_tally(sit, clock, store):
    both = sit(Record("tictactoe", seats("Ada", "Bob")))
    for starter, wins in ((0, (1, 0)), (1, (1, 1)), (0, (2, 1))):
        assert both.view.mover == starter
        both.play(0, 3, 1, 4, 2)
        clock.advance(1)
        assert both.view.tally.wins[:2] == wins
        both.link.send(Rematch(both.view.step))
    assert len(store.history.game_ids()) == 3


@pytest.mark.parametrize(
    "record", [dealt("master", "casual"), Record("tictactoe", seats("A", "B"))]
)
def test_every_update_is_plain_data(sit, clock, record):
    sitter = sit(record)
    while not sitter.view.ended:
        sitter.play(*sitter.view.playable[:1])
        clock.advance(1)
    for update in sitter.updates:
        assert json.loads(json.dumps(update, default=asdict))[0][0] == update.view.step
        assert pickle.loads(pickle.dumps(update)) == update


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(
        [("Ada",), ("Ada", "Bob"), ("Ada", "master"), ("buddy", "Ada"), ("casual", "Ada", "sharp")]
    ),
    st.integers(4, 12),
    st.booleans(),
    st.lists(st.integers(0, 23) | st.sampled_from(["hint", "wait"]), max_size=30),
    st.randoms(),
)
def test_rearranging_the_hidden_cards_never_changes_a_view_or_an_event(
    store, players, pairs, helped, actions, source
):
    def told(record):
        saved, time = [], Clock()
        games = SimpleNamespace(save=lambda record, *rest: saved.append(record))
        host = hosted(SimpleNamespace(**vars(store) | {"games": games}), time, record)
        sitter = Sitter(host)
        for action in actions:
            if action == "hint":
                sitter.link.send(AskHint(sitter.view.step, sitter.view.mover))
            elif action == "wait":
                time.advance(2)
            else:
                sitter.play(action)
        return repr(sitter.updates), saved[-1]

    record = dealt(*players, pairs=pairs)
    record = replace(record, seats=with_help(record.seats, ["Ada"] * helped))
    updates, played = told(record)
    deal, hidden = Deal.from_setup(record.setup), RULES.states(played)[-1].knowledge().unseen
    cards = list(deal.cards)
    for place, other in zip(hidden, source.sample(hidden, len(hidden)), strict=True):
        cards[place] = deal.cards[other]
    assert told(replace(record, setup=replace(deal, cards=tuple(cards)).to_setup()))[0] == updates


def test_a_view_forgets_a_card_once_it_is_face_down_again(sit, clock):
    both = sit(laid_out("abab", "Ada", "Bob"))
    both.play(0, 1)
    assert "hearts" in repr(both.updates[-1])
    clock.advance(2)
    assert "hearts" not in repr(both.updates[-1])


@pytest.mark.parametrize("pace", [0.5, 7])
def test_a_miss_stays_up_for_the_pace(sit, clock, store, pace):
    store.settings.set("pace", pace)
    both = sit(laid_out("abab", "Ada", "Bob"))
    both.play(0, 1)
    clock.advance(pace - 0.01)
    assert both.view.board.up == [0, 1]
    clock.advance(0.02)
    assert both.view.board.up == []


def test_a_peek_shows_every_card_for_its_time_and_takes_no_move(sit, clock):
    ada = sit(laid_out("abab", "Ada", "master", peek=3))
    ada.play(0)
    clock.advance(2.9)
    assert (ada.view.board.up, ada.view.board.peeking) == ([0, 1, 2, 3], True)
    clock.advance(0.2)
    assert (ada.view.board.up, ada.view.playable) == ([], (0, 1, 2, 3))


def test_at_one_pair_a_turn_a_quick_click_does_not_spend_the_next_players_card(sit):
    both = sit(laid_out("aabbcc", "Ada", "Bob", one_pair_a_turn=True))
    both.play(0, 1, 2)
    assert both.view.board.up == [0, 1]


def test_only_a_plain_game_is_a_new_best_or_sets_one(sit, clock, store):
    def honours(misses, **rules):
        ada = sit(laid_out("abab", "Ada", **rules))
        clock.advance(5)
        for turn in [(0, 1)] * misses + [(0, 2), (1, 3)]:
            ada.play(*turn)
            clock.advance(5)
        return ada.view.board.honours

    assert honours(5) == (1, 3, False, 1)
    assert not honours(0, peek=1).new_best
    assert not honours(0, helped=["Ada"]).new_best
    sql(store.folder, "UPDATE games SET played_at = played_at - 86400 * id")
    assert honours(3) == (2, 3, True, 4)
    assert not honours(3).new_best
    assert [best.turns for best in store.memory_history.best_solos(":ada")] == [5]
