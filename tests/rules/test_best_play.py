"""The computers' sums, against searches that play out every card and every square."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from suite.games.memory import honours
from suite.games.tictactoe.rules import TicTacToeState
from suite.players import solver, tictactoe


def outcome(lead):
    """A win counts 1 and a draw a half. The second figure, the lead itself, breaks ties."""
    return Fraction((lead > 0) + (lead >= 0), 2), lead


def for_the_other(value):
    return 1 - value[0], -value[1]


def average(values):
    return tuple(Fraction(sum(figures), len(values)) for figures in zip(*values, strict=True))


def second_card(pairs, known, lead):
    """The values of turning a known card and a new one, when the first has no known partner."""
    partner = [value(pairs - 1, known, lead + 1)]
    give_a_pair = [for_the_other(value(pairs - 1, known, 1 - lead))] * known
    strangers = [
        for_the_other(value(pairs, known + 2, -lead)) for _ in range(2 * (pairs - known - 1))
    ]
    return for_the_other(value(pairs, known + 1, -lead)), average(partner + give_a_pair + strangers)


@cache
def value(pairs, known, lead):
    """The mover's best chance of winning, and the best final lead, over every new card."""
    if known == pairs:
        return outcome(lead + pairs)
    stall, explore = second_card(pairs, known, lead)
    best = tuple(map(max, stall, explore)) if known else explore
    matches = [value(pairs - 1, known - 1, lead + 1) for _ in range(known)]
    return average(matches + [best] * 2 * (pairs - known))


def test_the_solver_agrees_with_an_exact_search_of_small_boards():
    for pairs, lead in product(range(1, 9), range(-9, 10)):
        for known in range(pairs):
            stall, explore = second_card(pairs, known, lead)
            chance, _ = value(pairs, known, lead)
            assert solver.win_chance(pairs, known, lead) == pytest.approx(chance)
            assert solver.should_stall(pairs, known, lead) == (known > 0 and stall > explore)


@pytest.mark.parametrize(
    ("turns", "par", "stars"), [(12, 9, 3), (13, 9, 2), (18, 9, 2), (19, 9, 1), (40, 30, 3)]
)
def test_stars_change_at_a_third_over_par_and_at_twice_par(turns, par, stars):
    assert honours.stars(turns, par) == stars


@cache
def best_score(state):
    """More for a win, and more again for a sooner one."""
    if state.line:
        return -1 - state.marks.count(None)
    return max((-best_score(state.play(move)) for move in state.legal_moves), default=0)


def test_the_perfect_player_makes_every_best_reply_and_no_other():
    for opening in (0, 1), (1, 3), (5,), (7, 0), (8, 0), (2, 4, 6), (3, 8, 5), (0, 3, 1, 4):
        state = TicTacToeState()
        for move in opening:
            state = state.play(move)
        best = {m for m in state.legal_moves if -best_score(state.play(m)) == best_score(state)}
        assert {tictactoe.choose("perfect", state, seed) for seed in range(30)} == best


@pytest.mark.parametrize("line", ["012", "345", "678", "036", "147", "258", "048", "246"])
def test_each_row_column_and_diagonal_wins(line):
    squares = tuple(map(int, line))
    marks = tuple(0 if square in squares else None for square in range(9))
    assert TicTacToeState(marks, 1).line == squares
