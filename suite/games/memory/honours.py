"""Par, stars and personal bests for a solo game."""

from functools import cache
from typing import NamedTuple

from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.result import Outcome


class SoloStanding(NamedTuple):
    """What a player had achieved alone when one of their games ended."""

    fewest_turns: int | None  # In earlier plain games of the same size.
    days: int  # The number of days on which they had finished a solo game.


class Honours(NamedTuple):
    """What the result of a solo game shows: par, a new personal best, and the days played."""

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
    """Return the stars that the first seat earns in a finished game."""
    player = RULES.result(record).players[0]
    return stars_earned(player.outcome, player.turns, par_for(record.setup), bool(record.helps))


def stars_earned(outcome: Outcome, turns: int, par_turns: int, was_helped: bool) -> int:
    """Return the stars for a game: by its turns alone, or by its outcome against a computer.

    The third star is for a game in which the helping hand never had to light up.
    """
    against_computer = {"win": 3, "draw": 2}
    earned = stars(turns, par_turns) if outcome == "solo" else against_computer.get(outcome, 1)
    return min(earned, 2) if was_helped else earned


def turns_for_three_stars(par_turns: int) -> int:
    return 4 * par_turns // 3


def par_of(pairs: int, peeked: bool) -> int:
    """Return the turns that a perfect memory needs. If it has seen every card, it never misses."""
    return pairs if peeked else round(par(pairs))


def par_for(deal: Deal) -> int:
    return par_of(deal.pairs, peeked=deal.peek > 0 or deal.face_up)


@cache
def par(pairs: int, known: int = 0) -> float:
    """Return the turns that a perfect memory needs on average, with `known` single cards seen."""
    if pairs == 0:
        return 0.0
    unseen = 2 * pairs - known
    partner_known_chance = known / unseen  # For the first card of this turn.
    turns = 1.0
    if known:
        turns += partner_known_chance * par(pairs - 1, known - 1)
    if known < pairs:
        # The first card is new. Add up the turns that follow each possible second card:
        # its partner, the partner of a known card (taken next turn), or another new card.
        after_match = par(pairs - 1, known)
        total = after_match + known * (1 + after_match)
        other_new_cards = 2 * (pairs - known - 1)
        if other_new_cards:
            total += other_new_cards * par(pairs, known + 2)
        turns += (1 - partner_known_chance) * total / (unseen - 1)
    return turns


def stars(turns: int, par_turns: int) -> int:
    """Return three stars for up to a third over par, two for up to twice par, and else one."""
    if turns <= turns_for_three_stars(par_turns):
        return 3
    if turns <= 2 * par_turns:
        return 2
    return 1
