"""Once a game is decided, the solver plays for as many pairs as it can get."""

from fractions import Fraction
from functools import cache
from statistics import mean

from suite.players.solver import should_stall


@cache
def margin(pairs, known):
    """The mover's expected gain over the other player, averaged over each card they could turn."""
    if pairs == 0:
        return Fraction(0)
    gains = [1 + margin(pairs - 1, known - 1) for _ in range(known)]
    for _ in range(2 * (pairs - known)):
        choices = [exploring(pairs, known), *([stalling(pairs, known)] if known else [])]
        gains.append(max(choices))
    return mean(gains)


def stalling(pairs, known):
    return -margin(pairs, known + 1)


@cache
def exploring(pairs, known):
    pair_taken = 1 + margin(pairs - 1, known)
    misses = [-margin(pairs, known + 2) for _ in range(2 * (pairs - known - 1))]
    return mean([pair_taken, *[-pair_taken] * known, *misses])


def test_a_player_who_cannot_be_caught_stalls_only_if_that_gains_pairs():
    for pairs in range(2, 13):
        for known in range(1, pairs):
            gains_pairs = stalling(pairs, known) > exploring(pairs, known)
            assert should_stall(pairs, known, lead=pairs + 3) == gains_pairs, (pairs, known)
