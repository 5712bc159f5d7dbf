"""Two-player Memory, solved for players who never pass and never refuse a match.

A position is the pairs left, the single cards known, and the mover's lead: the model of Zwick and
Paterson, "The memory game" (1993). With no known partner for its first card, a player can turn a
known card and give nothing away (`stall`), or turn a second new one (`explore`).
"""

from functools import cache

_TIE = 1e-12  # Values this close differ only by rounding.


def should_stall(pairs: int, known: int, lead: int) -> bool:
    """Tell whether the second card should be a known one. `known` leaves out the card now up."""
    if known == 0:
        return False
    stall, explore = _chances(pairs, known, lead)
    if abs(stall - explore) < _TIE:  # As when the game is already decided: play for pairs.
        stall, explore = _margins(pairs, known)
    return stall > explore + _TIE


@cache
def win_chance(pairs: int, known: int, lead: int) -> float:
    """Return the mover's chance of winning, plus half the chance of a draw."""
    if known == pairs:  # Every new card has a known partner, so the mover takes them all.
        return _value_of_lead(lead + pairs)
    if abs(lead) > pairs:  # The pairs that are left cannot change who wins.
        return _value_of_lead(lead)
    stall, explore = _chances(pairs, known, lead)
    if known == 0:
        return explore
    match_chance = known / (2 * pairs - known)
    return match_chance * win_chance(pairs - 1, known - 1, lead + 1) + (1 - match_chance) * max(
        stall, explore
    )


def _value_of_lead(lead: int) -> float:
    """Score a decided game: 1 for a win, a half for a draw, and 0 for a loss."""
    if lead == 0:
        return 0.5
    return 1.0 if lead > 0 else 0.0


def _chances(pairs: int, known: int, lead: int) -> tuple[float, float]:
    """Return the mover's `win_chance` by stalling and by exploring, after a new first card."""
    # Exploring turns the partner, a known card's partner (which the other player then takes),
    # or another new card.
    other_new_cards = 2 * (pairs - known - 1)
    explore = win_chance(pairs - 1, known, lead + 1)
    explore += known * (1 - win_chance(pairs - 1, known, 1 - lead))
    if other_new_cards:
        explore += other_new_cards * (1 - win_chance(pairs, known + 2, -lead))
    stall = 1 - win_chance(pairs, known + 1, -lead)
    unseen = 2 * pairs - known - 1
    return stall, explore / unseen


@cache
def _margin(pairs: int, known: int) -> float:
    """Return how many more of the remaining pairs the mover can expect than the other player."""
    if known == pairs:
        return pairs
    stall, explore = _margins(pairs, known)
    if known == 0:
        return explore
    match_chance = known / (2 * pairs - known)
    return match_chance * (1 + _margin(pairs - 1, known - 1)) + (1 - match_chance) * max(
        stall, explore
    )


def _margins(pairs: int, known: int) -> tuple[float, float]:
    """Return the mover's `_margin` by stalling and by exploring, after a new first card."""
    other_new_cards = 2 * (pairs - known - 1)
    # One second card gives the mover a pair, and `known` of them give the other player one.
    explore = (1 - known) * (1 + _margin(pairs - 1, known))
    if other_new_cards:
        explore -= other_new_cards * _margin(pairs, known + 2)
    stall = -_margin(pairs, known + 1)
    unseen = 2 * pairs - known - 1
    return stall, explore / unseen
