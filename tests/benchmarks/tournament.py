"""Seeded matches between the Memory opponents: python -m tests.benchmarks.tournament"""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.memory.state import MemoryState
from suite.players.memory import choose
from suite.players.solver import should_stall

GREEDY = "greedy"  # A level that is not listed neither forgets nor stalls.


class Score(NamedTuple):
    mean: float
    margin: float  # Half of the 95% interval.
    slowest: float  # The longest decision, in seconds of processor time.


def score(level, rival, pairs, games):
    """Wins plus half the draws, with the first move alternating."""
    points, slowest = [], 0.0
    for number in range(games):
        state = MemoryState.dealt(Deal.shuffle(PLAYING_CARDS, pairs, number).cards, 2, number % 2)
        seed = number + 10**12  # Apart from the deals' seeds.
        while not state.over:
            start = time.process_time()
            move = choose((level, rival)[state.mover], state.knowledge(), seed)
            slowest = max(slowest, time.process_time() - start)
            state = state.play(move)
        ours, theirs = state.scores
        points.append(0.5 if ours == theirs else float(ours > theirs))
    return Score(fmean(points), 1.96 * stdev(points) / sqrt(games), slowest)


def exact_score(pairs):
    """What the match against greedy play tends to, summed over every way that it can go."""

    @cache
    def value(left, known, lead, master):
        if known == left:
            return 0.5 if lead + left == 0 else float(lead + left > 0)
        if master and should_stall(left, known, lead):
            miss = 1 - value(left, known + 1, -lead, not master)
        else:
            strangers = 2 * (left - known - 1)
            miss = value(left - 1, known, lead + 1, master)
            miss += known * (1 - value(left - 1, known, 1 - lead, not master))
            miss += strangers and strangers * (1 - value(left, known + 2, -lead, not master))
            miss /= 2 * left - known - 1
        hit = known / (2 * left - known)
        return (hit and hit * value(left - 1, known - 1, lead + 1, master)) + (1 - hit) * miss

    return (value(pairs, 0, 0, True) + 1 - value(pairs, 0, 0, False)) / 2


def main():
    for pairs in (12, 24):
        print(f"master against {GREEDY}, {pairs} pairs, exactly: {exact_score(pairs):.1%}")
    matches = [("master", GREEDY, pairs, 100_000) for pairs in (24, 12)]
    matches += [
        (high, low, pairs, 2000)
        for pairs in (12, 24)
        for low, high in pairwise(RULES.seating.levels)
    ]
    with ProcessPoolExecutor() as pool:
        results = pool.map(score, *zip(*matches, strict=True))
        for (level, rival, pairs, games), result in zip(matches, results, strict=True):
            print(
                f"{level} against {rival}, {pairs} pairs, {games} games: "
                f"{result.mean:.1%} ± {result.margin:.1%}; "
                f"slowest decision {result.slowest * 1000:.1f} ms"
            )


if __name__ == "__main__":
    main()
