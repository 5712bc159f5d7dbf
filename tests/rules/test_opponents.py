from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.games.memory.review import hint
from suite.games.memory.rules import RULES
from suite.players.memory import choose, stalls
from suite.players.solver import should_stall, win_chance
from tests.benchmarks.tournament import LADDER, Person, exact_score, score
from tests.games import dealt, played_out


@pytest.mark.parametrize(
    ("pairs", "chance"), [(2, 1 / 3), (4, 7 / 15), (6, 101 / 189), (12, 0.500316), (24, 0.499677)]
)
def test_the_solved_table_has_the_known_values(pairs, chance):
    assert win_chance(pairs, 0, 0) == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize(("pairs", "expected"), [(12, 0.582), (24, 0.595)])
def test_masters_exact_score_against_greedy_play_is_the_known_one(pairs, expected):
    assert exact_score(pairs) == pytest.approx(expected, abs=0.0005)


def test_a_decided_game_is_still_played_for_pairs():
    assert {should_stall(6, known, lead=20) for known in range(1, 6)} == {True, False}


@given(
    st.sampled_from(RULES.seating.levels), st.integers(2, 12), st.integers(0, 10**6), st.randoms()
)
def test_rearranging_the_unseen_cards_never_changes_a_choice(level, pairs, number, source):
    record = played_out(dealt(level, level, pairs=pairs, number=number))
    for state in RULES.states(record)[:-1]:
        unseen, cards = state.knowledge().unseen, list(state.cards)
        for place, other in zip(unseen, source.sample(unseen, len(unseen)), strict=True):
            cards[place] = state.cards[other]
        rearranged = replace(state, cards=tuple(cards))
        assert rearranged.knowledge() == state.knowledge()
        assert choose(level, rearranged.knowledge(), number) == choose(
            level, state.knowledge(), number
        )


def test_master_never_passes_or_refuses_a_match_but_sometimes_stalls():
    stalled = 0
    for number in range(30):
        record = played_out(dealt("master", "beginner", pairs=12, number=number))
        for state, move in zip(RULES.states(record), record.moves, strict=False):
            knowledge = state.knowledge()
            if state.mover != 0:
                continue
            if hint(knowledge):
                assert move in hint(knowledge)
            elif stalls("master", knowledge):
                stalled += 1
                assert move in knowledge.seen
            else:
                assert move in knowledge.unseen
    assert stalled > 0


def test_master_is_greedy_at_a_table_of_three():
    record = played_out(dealt("master", "sharp", "casual", pairs=12))
    assert not any(stalls("master", state.knowledge()) for state in RULES.states(record))


@pytest.mark.parametrize("level", RULES.seating.levels)
def test_a_computer_plays_on_the_same_from_any_saved_move(level):
    whole = played_out(dealt(level, level, pairs=10, number=3))
    cut = Random(1).randrange(len(whole.moves))
    assert played_out(replace(whole, moves=whole.moves[:cut])) == whole


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
@pytest.mark.parametrize("pairs", [12, 24])
def test_each_level_beats_the_one_below(weaker, stronger, pairs):
    assert score(stronger, weaker, pairs, games=60).mean > 0.7


def test_the_helping_hand_gives_a_random_clicker_a_real_chance():
    alone, helped = (score(Person(1, helped), "casual", 12, 150).mean for helped in (False, True))
    assert alone < 0.03 and helped > 0.33


@pytest.mark.parametrize(
    ("child", "pairs", "games"),
    [
        (Person(1), 6, 200),
        (Person(keeps=7), 6, 200),
        (Person(0.3), 12, 80),
        (Person(keeps=2), 24, 30),
    ],
    ids=str,
)
def test_buddy_keeps_it_close_with_any_child_and_most_games_have_a_winner(child, pairs, games):
    result = score(child, "buddy", pairs, games)
    assert 0.35 < result.mean < 0.67
    assert result.draws < 0.45


@pytest.mark.parametrize("one_pair_a_turn", [False, True])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_table_of_buddies_finishes_its_game(players, one_pair_a_turn):
    for number in range(10):
        record = dealt(*["buddy"] * players, number=number, one_pair_a_turn=one_pair_a_turn)
        assert RULES.states(played_out(record, stop_after=1000))[-1].over


def test_computers_count_a_peek_as_seen_and_the_forgetful_forget_it():
    def misses(level):
        games = [played_out(dealt(level, pairs=12, number=n, peek=3)) for n in range(5)]
        return sum(len(game.moves) // 2 - 12 for game in games)

    assert misses("master") == 0 < misses("beginner")


def test_master_does_not_stall_at_one_pair_a_turn():
    record = played_out(dealt("master", "master", pairs=12, one_pair_a_turn=True))
    assert not any(stalls("master", state.knowledge()) for state in RULES.states(record))
