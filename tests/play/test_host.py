"""Whole games through a link, with no window and no waiting."""

import pickle
from dataclasses import replace

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from suite.games.memory.honours import honours, stars_for
from suite.games.memory.rules import RULES
from suite.games.memory.view import Collected, Matched, Missed, Revealed
from suite.games.record import Record
from suite.games.seats import with_help
from suite.play.link import AskHint, GoOn, Play, Rematch, Replace, SetPace, Watch
from suite.play.view import Finished, Opened
from tests.clock import Clock
from tests.faults import sql
from tests.games import dealt, laid_out, latest, seats
from tests.play.devices import HostDevice


@pytest.fixture
def sit(store, clock):
    return lambda record: HostDevice(store, clock).resume(record)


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


def test_a_request_that_is_stale_out_of_turn_or_illegal_changes_nothing(sit, store):
    both = sit(laid_out("abab", "Ada", "Bob"))
    both.play(0)
    step, told = both.view.step, len(both.updates)
    for request in (
        *(Play(step - 1, 0, 1), Play(step, 1, 1), AskHint(step, 1)),
        *(Play(step, 0, 0), Play(step, 0, -1), Play(step, 0, 4)),
        *(GoOn(step), Rematch(step), Replace(step, 1, True)),
    ):
        both.send(request)
        assert len(both.updates) == told, request
    assert (both.view.playable, latest(store).record.moves) == ((1, 2, 3), (0,))


def test_a_move_is_saved_before_anyone_is_told(sit, store):
    ada, saved = sit(laid_out("abab", "Ada")), []
    ada.link.open(lambda update: saved.append(latest(store).record.moves))
    ada.play(3)
    assert saved == [(), (3,)]


def test_a_peek_is_hidden_behind_a_dialog(sit, clock):
    ada = sit(laid_out("abab", "Ada", peek=3))
    ada.send(Watch(False))
    clock.advance(60)
    assert ada.view.board.up == []
    ada.send(Watch(True))
    assert ada.view.board.peeking


def test_building_a_view_reads_nothing_from_storage(sit, store, clock, monkeypatch):
    monkeypatch.setattr(store.database, "read", None)
    ada = sit(laid_out("abab", "Ada"))
    ada.play(0, 2, 1, 3)
    clock.advance(2)
    assert ada.view.ended


def test_long_thought_counts_as_play_but_a_computers_sleep_does_not(sit, clock):
    ada = sit(laid_out("abab", "Ada"))
    clock.advance(600)
    ada.play(0)
    clock.sleep(8 * 3600)
    clock.advance(3)
    ada.play(2, 1, 3)
    assert ada.view.result.seconds == 603


def test_a_rematch_changes_who_starts_and_carries_the_tally(sit, clock, store):
    both = sit(Record("tictactoe", seats("Ada", "Bob"), None))
    for starter, wins in ((0, (1, 0)), (1, (1, 1)), (0, (2, 1))):
        assert both.view.mover == starter
        both.play(0, 3, 1, 4, 2)
        clock.advance(1)
        assert both.view.tally.wins[:2] == wins
        both.link.send(Rematch(both.view.step))
    assert len(store.history.game_ids()) == 3


@pytest.mark.parametrize(
    "record", [dealt("master", "casual"), Record("tictactoe", seats("A", "B"), None)]
)
def test_every_update_is_plain_data(sit, clock, record):
    sitter = sit(record)
    while not sitter.view.ended:
        sitter.play(*sitter.view.playable[:1])
        clock.advance(1)
    for update in sitter.updates:
        assert msgspec.to_builtins(update)["view"]["step"] == update.view.step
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
        sitter = HostDevice(store, time)
        sitter.library.save_game = lambda record, *rest: saved.append(record)
        sitter.resume(record)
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
    deal, hidden = record.setup, RULES.states(played)[-1].knowledge().unseen
    cards = list(deal.cards)
    for place, other in zip(hidden, source.sample(hidden, len(hidden)), strict=True):
        cards[place] = deal.cards[other]
    assert told(replace(record, setup=replace(deal, cards=tuple(cards))))[0] == updates


def test_a_view_forgets_a_card_once_it_is_face_down_again(sit, clock):
    both = sit(laid_out("abab", "Ada", "Bob"))
    both.play(0, 1)
    assert "hearts" in repr(both.updates[-1])
    clock.advance(2)
    assert "hearts" not in repr(both.updates[-1])


@pytest.mark.parametrize("pace", [0.5, 7])
def test_a_miss_stays_up_for_the_pace(sit, clock, pace):
    both = sit(laid_out("abab", "Ada", "Bob"))
    both.send(SetPace(pace))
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
    def earned(misses, **rules):
        ada = sit(laid_out("abab", "Ada", **rules))
        clock.advance(5)
        for turn in [(0, 1)] * misses + [(0, 2), (1, 3)]:
            ada.play(*turn)
            clock.advance(5)
        record = ada.view.record
        return stars_for(record), honours(record, store.memory_history.solo_standing(record))

    assert earned(5) == (1, (3, False, 1))
    assert not earned(0, peek=1)[1].new_best
    assert not earned(0, helped=["Ada"])[1].new_best
    sql(store.folder, "UPDATE games SET played_at = played_at - 86400 * id")
    assert earned(3) == (2, (3, True, 4))
    assert not earned(3)[1].new_best
    assert [best.turns for best in store.memory_history.best_solos(":ada")] == [5]
