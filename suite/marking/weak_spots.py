"""Kinds of game that often break a program, whose answers then follow no pattern."""

from collections.abc import Callable, Collection, Mapping
from itertools import combinations
from math import comb
from typing import NamedTuple

from suite.base.messages import Message
from suite.games.shedding.values import MAX_COUNT
from suite.marking.numbers import Numbers
from suite.marking.simulation import Habits, played

# A weak spot is named only if failures strewn at random would all fall in it less often than this.
MOST_CHANCE = 0.002


class WeakSpot(NamedTuple):
    """A kind of game, and the mistake that usually makes a program fail in it."""

    description: Message
    applies_to: Callable[[Numbers, Habits], bool]
    usual_cause: Message | None = None
    always_fails: bool = False  # Then it is named only if every game of its kind fails.


EMPTY_TABLE = WeakSpot(
    Message("the table deck starts empty"),
    lambda game, _: not game.table,
    #: Drawn means taken from the pile.
    Message("Most likely, a card is drawn before the table deck is tested for empty."),
)
TALL_DECK = WeakSpot(
    Message("a deck grows past 1,000 cards"),
    lambda game, habits: played(game, habits).tallest > MAX_COUNT,
    Message("Most likely, a deck holds only 1,000 cards. It needs room for 2,000."),
)
WEAK_SPOTS = (
    EMPTY_TABLE,
    WeakSpot(Message("there are no turns to play"), lambda game, _: not all(game)),
    TALL_DECK,
    # A count that is too narrow fails in nearly the same games as a deck that is too small.
    WeakSpot(
        #: The bin is the discard pile, not a rubbish bin.
        Message("the bin gets more than 100 cards"),
        lambda game, habits: (played(game, habits).answer or 0) > 100,
        always_fails=True,
    ),
    WeakSpot(
        Message("a table card asks for far more cards than there are"),
        lambda game, habits: played(game, habits).shortfall > MAX_COUNT,
    ),
    WeakSpot(
        Message("a table card asks for more than 1,000 cards"),
        lambda game, habits: played(game, habits).largest_drawn > MAX_COUNT,
    ),
    WeakSpot(
        Message("a card is above 1,000 or below -1,000"),
        lambda game, _: any(max(map(abs, deck), default=0) > MAX_COUNT for deck in game),
    ),
    WeakSpot(
        Message("a deck starts with more than 100 cards"),
        lambda game, _: max(map(len, game)) > 100,
    ),
    WeakSpot(
        Message("the giver has too few cards"),
        lambda game, habits: played(game, habits).shortfall > 0,
    ),
)


def covering(
    failed: Collection[int], games: Mapping[int, Numbers], habits: Habits
) -> dict[WeakSpot, frozenset[int]]:
    """Return the one or two weak spots that hold all the failed games, each with its failures.

    `failed` holds keys of `games`. Of several answers, it is the one that takes in fewest games.
    """
    failed = frozenset(failed)
    members = {
        spot: frozenset(key for key, game in games.items() if spot.applies_to(game, habits))
        for spot in WEAK_SPOTS
    }

    def games_in(spots: Collection[WeakSpot]) -> frozenset[int]:
        return frozenset().union(*(members[spot] for spot in spots))

    def is_telling(spot: WeakSpot, spots: Collection[WeakSpot]) -> bool:
        own_failures = len(failed - games_in([other for other in spots if other is not spot]))
        if own_failures < 2 or (spot.always_fails and not members[spot] <= failed):
            return False
        chance = comb(len(members[spot]), own_failures) / comb(len(games), own_failures)
        return chance < MOST_CHANCE

    choices = [
        spots
        for count in (1, 2)
        for spots in combinations(WEAK_SPOTS, count)
        if failed <= games_in(spots) and all(is_telling(spot, spots) for spot in spots)
    ]
    found = {}
    for spot in min(choices, key=lambda spots: len(games_in(spots)), default=()):
        found[spot] = failed & members[spot]
        failed -= members[spot]
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))
