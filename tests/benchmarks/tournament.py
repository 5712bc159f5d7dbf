"""Seeded matches between the Memory opponents: python -m tests.benchmarks.tournament"""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.memory.review import helping_hand, hint
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat
from suite.players.memory import choose
from suite.players.solver import should_stall

GREEDY = "greedy"  # A level that is not listed neither forgets nor stalls.
LADDER = ("beginner", "casual", "sharp", "master")


class Score(NamedTuple):
    mean: float
    margin: float  # Half of the 95% interval.
    draws: float  # The share of the games.
    slowest: float  # The longest decision, in seconds of processor time.


class Person(NamedTuple):
    """A made-up child, who takes any match that it remembers and otherwise turns other cards."""

    forgets: float = 0  # The chance of forgetting each card, each turn. At 1 it clicks at random.
    helped: bool = False  # Then it always follows the helping hand.
    keeps: int | None = None  # Then it remembers only this many cards, the last ones shown.

    def __str__(self):
        if self.keeps:
            kind = f"keeping the last {self.keeps} cards"
        else:
            kind = "a random clicker" if self.forgets == 1 else f"forgetting {self.forgets:.0%}"
        return kind + (", helped" if self.helped else "")

    def remembers_after(self, turn, in_mind, source):
        """Return the places that stay in mind after a turn by anyone, the oldest first."""
        shown = [turn.first, turn.second]
        places = [place for place in in_mind if place not in shown]
        if not turn.matched:
            places += shown
        if self.keeps:
            places = places[-self.keeps :]
        return [place for place in places if source.random() >= self.forgets]


CHILDREN = (
    *(Person(forgets) for forgets in (1, 0.5, 0.3, 0.15, 0.05)),
    *(Person(keeps=cards) for cards in (2, 4, 7)),
)
BUDDY_GAMES = {6: 2000, 12: 600, 24: 300}  # By the pairs dealt.


def score(player, rival, pairs, games):
    """Wins plus half the draws, with the first move alternating. The player may be a Person."""
    points, slowest, person = [], 0.0, player if isinstance(player, Person) else None
    seats = Seat("A", helped=bool(person and person.helped)), Seat("B")
    for number in range(games):
        record = Record("memory", seats, Deal.shuffle(PLAYING_CARDS, pairs, number), number % 2)
        state, seed = RULES.start(record), number + 10**12  # Apart from the deals' seeds.
        source, in_mind = Random(seed), []
        while not state.over:
            knowledge, start = state.knowledge(), time.process_time()
            if person and state.mover == 0:
                seen = {place: each for place, each in knowledge.seen.items() if place in in_mind}
                unknown = [place for place in state.legal_moves if place not in seen]
                known = helping_hand(record, state) or hint(knowledge._replace(seen=seen))
                move = known[0] if known else source.choice(unknown or state.legal_moves)
            else:
                move = choose((player, rival)[state.mover], knowledge, seed)
                slowest = max(slowest, time.process_time() - start)
            state = state.play(move)
            if person and (turn := state.just_played):
                in_mind = person.remembers_after(turn, in_mind, source)
        ours, theirs = state.scores
        points.append(0.5 if ours == theirs else float(ours > theirs))
    margin = 1.96 * stdev(points) / sqrt(games)
    return Score(fmean(points), margin, points.count(0.5) / games, slowest)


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
    matches += [(high, low, pairs, 2000) for pairs in (12, 24) for low, high in pairwise(LADDER)]
    matches += [(Person(1, helped), "casual", 12, 3000) for helped in (False, True)]
    matches += [(child, "buddy", *size) for child in CHILDREN for size in BUDDY_GAMES.items()]
    with ProcessPoolExecutor() as pool:
        results = pool.map(score, *zip(*matches, strict=True))
        for (level, rival, pairs, games), result in zip(matches, results, strict=True):
            print(
                f"{level} against {rival}, {pairs} pairs, {games} games: "
                f"{result.mean:.1%} ± {result.margin:.1%}; {result.draws:.0%} drawn; "
                f"slowest decision {result.slowest * 1000:.1f} ms"
            )


if __name__ == "__main__":
    main()
