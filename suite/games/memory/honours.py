"""What a solo game is measured against, and what it earns."""

from functools import cache
from typing import NamedTuple

from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record


class SoloStanding(NamedTuple):
    """What a player had achieved alone when one of their games ended."""

    fewest_turns: int | None  # In earlier plain games of the same size.
    days: int  # The number of days on which they had finished a solo game.


class Honours(NamedTuple):
    par: int
    new_best: bool
    days: int


def honours(record: Record[Deal], standing: SoloStanding) -> Honours:
    """Return what a finished solo game earns."""
    turns = len(record.moves) // 2
    beats_best = standing.fewest_turns is not None and turns < standing.fewest_turns
    new_best = beats_best and not RULES.variants(record)
    return Honours(par_for(record.setup), new_best, standing.days)


def stars_for(record: Record[Deal]) -> int:
    """Return the stars that a finished solo game earns."""
    return stars(len(record.moves) // 2, par_for(record.setup))


def par_for(deal: Deal) -> int:
    """Return the turns that a perfect memory needs for a deal. After a peek, it never misses."""
    return deal.pairs if deal.peek else round(par(deal.pairs))


@cache
def par(pairs: int, known: int = 0) -> float:
    """The turns that perfect memory needs on average, with `known` single cards already seen."""
    if pairs == 0:
        return 0.0
    unseen = 2 * pairs - known
    turns = 1 + (known / unseen * par(pairs - 1, known - 1) if known else 0)
    if known < pairs:
        strangers = 2 * (pairs - known - 1)
        rest = par(pairs - 1, known)
        second = rest + known * (1 + rest) + (strangers * par(pairs, known + 2) if strangers else 0)
        turns += (1 - known / unseen) * second / (unseen - 1)
    return turns


def stars(turns: int, par_turns: int) -> int:
    """Three for up to a third over par, two for up to twice par, and one for finishing."""
    return 3 if 3 * turns <= 4 * par_turns else 2 if turns <= 2 * par_turns else 1
