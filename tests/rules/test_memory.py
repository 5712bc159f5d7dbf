from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.games.memory.honours import par
from suite.games.memory.review import TurnKind, hint, verdict_on
from suite.games.memory.rules import RULES
from suite.games.rules import IllegalMoveError
from tests.games import dealt, laid_out, played_out


def after(letters, moves, players=("Ada", "Bob")):
    return RULES.states(laid_out(letters, *players, moves=moves))[-1]


def test_a_match_is_taken_and_the_same_player_goes_again():
    state = after("abab", [0, 2])
    assert (state.owners, state.mover, state.scores) == ((0, None, 0, None), 0, (1, 0))


def test_a_miss_passes_the_turn_round_the_table():
    movers = [after("abab", [0, 1] * turns, "ABC").mover for turns in range(4)]
    assert movers == [0, 1, 2, 0]


@pytest.mark.parametrize("moves", [[0, 0], [0, 2, 0], [4], [-1]])
def test_illegal_moves_are_refused(moves):
    with pytest.raises(IllegalMoveError):
        after("abab", moves)


def test_a_tie_is_a_draw_for_those_who_share_the_lead():
    record = laid_out("aabbccdd", "A", "B", "C", moves=[0, 1, 2, 3, 4, 6, 4, 5, 6, 7])
    result = RULES.result(record)
    assert [player.outcome for player in result.players] == ["draw", "draw", "loss"]
    assert result.winner is None


@given(st.integers(2, 10), st.integers(0, 10**6), st.integers(1, 4))
def test_any_game_accounts_for_every_pair_and_turn(pairs, number, count):
    record = played_out(dealt(*"ABCD"[:count], pairs=pairs, number=number), "beginner")
    players = RULES.result(record).players
    assert sum(player.pairs for player in players) == pairs
    assert sum(player.turns for player in players) * 2 == len(record.moves)
    for player in players:
        assert max(player.recalled + player.lucky, player.streak) <= player.pairs
        assert player.lapses <= player.turns - player.pairs


@pytest.mark.parametrize(
    ("earlier", "turn", "kind", "overlooked", "seen_on"),
    [
        ([0, 1], (3, 0), TurnKind.RECALLED, (), ()),
        ([0, 3, 1, 4], (2, 5), TurnKind.FORCED, (), ()),
        ([], (0, 3), TurnKind.LUCKY, (), ()),
        ([0, 1], (0, 3), TurnKind.LUCKY, (), ()),
        ([0, 1, 1, 2], (3, 5), TurnKind.MISSED_PARTNER, (0,), (1,)),
        ([0, 1, 3, 1], (2, 4), TurnKind.LEFT_PAIR, (0, 3), (1, 2)),
        ([0, 1, 2, 1, 0, 2], (3, 4), TurnKind.MISSED_PARTNER, (0,), (3,)),
        ([0, 1], (1, 0), TurnKind.REPEAT, (), ()),
        ([0, 1], (2, 0), TurnKind.FAIR_MISS, (), ()),
    ],
)
def test_each_turn_gets_its_label(earlier, turn, kind, overlooked, seen_on):
    assert verdict_on(after("abcabc", earlier), *turn) == (kind, overlooked, seen_on)


def test_the_result_counts_each_players_own_turns_and_hints():
    moves = [0, 1, 3, 2, 3, 0, 4, 1, 5, 2]
    record = laid_out("abcabc", "Ada", "Bob", moves=moves, hints=[3, 3, 5])
    ada, bob = RULES.result(replace(record, seconds=9)).players
    assert (ada.outcome, ada.pairs, ada.turns, ada.recalled, ada.streak) == ("win", 3, 4, 2, 3)
    assert (ada.lapses, ada.hints, bob.lapses, bob.hints, bob.streak) == (0, 1, 1, 2, 0)


def test_a_card_is_known_by_the_last_move_that_showed_it():
    seen = after("abcabc", [0, 1, 2, 0, 1, 2]).knowledge().seen
    assert {place: sighting.move for place, sighting in seen.items()} == {0: 3, 1: 4, 2: 5}


def test_a_hint_uses_only_cards_already_shown():
    assert hint(after("abcabc", [0]).knowledge()) == ()
    assert hint(after("abcabc", [0, 1, 3]).knowledge()) == (0,)
    assert hint(after("abcabc", [0, 1, 2, 3]).knowledge()) == (0, 3)


@pytest.mark.parametrize(
    ("pairs", "turns"), [(2, 8 / 3), (8, 558242 / 45045), (12, 18.8498), (24, 38.2160)]
)
def test_par_is_the_known_value(pairs, turns):
    assert par(pairs) == pytest.approx(turns, abs=1e-4)


def test_a_perfect_solo_player_makes_par_and_never_lapses():
    games = [played_out(dealt("master", pairs=12, number=number)) for number in range(200)]
    players = [RULES.result(game).players[0] for game in games]
    assert {player.lapses for player in players} == {0}
    assert fmean(player.turns for player in players) == pytest.approx(par(12), abs=0.2)
    assert fmean(player.lucky for player in players) == pytest.approx(0.655, abs=0.15)
