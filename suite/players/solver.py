"""Two-player Memory, solved for players who never pass and never refuse a match.

A position is the pairs left, the single cards known, and the mover's lead: the model of Zwick and
Paterson, "The memory game" (1993). With no known partner for its first card, a player can turn a
known card and give nothing away (`stall`), or turn a second new one (`explore`).
"""

from functools import cache

_TIE = 1e-12


def should_stall(pairs: int, known: int, lead: int) -> bool:
    """Whether the second card should be a known one. `known` leaves out the card now up."""
    if known == 0:
        return False
    stall, explore = _chances(pairs, known, lead)
    if abs(stall - explore) < _TIE:  # As when the game is already decided: play for pairs.
        stall, explore = _margins(pairs, known)
    return stall > explore + _TIE


@cache
def win_chance(pairs: int, known: int, lead: int) -> float:
    """The mover's chance of winning, plus half the chance of a draw."""
    if known == pairs:  # Every new card has a known partner, so the mover takes them all.
        return 0.5 if lead + pairs == 0 else float(lead + pairs > 0)
    if abs(lead) > pairs:
        return float(lead > 0)
    stall, explore = _chances(pairs, known, lead)
    if known == 0:
        return explore
    hit = known / (2 * pairs - known)
    return hit * win_chance(pairs - 1, known - 1, lead + 1) + (1 - hit) * max(stall, explore)


def _chances(pairs: int, known: int, lead: int) -> tuple[float, float]:
    strangers = 2 * (pairs - known - 1)
    explore = win_chance(pairs - 1, known, lead + 1)
    explore += known * (1 - win_chance(pairs - 1, known, 1 - lead))
    if strangers:
        explore += strangers * (1 - win_chance(pairs, known + 2, -lead))
    return 1 - win_chance(pairs, known + 1, -lead), explore / (2 * pairs - known - 1)


@cache
def _margin(pairs: int, known: int) -> float:
    """How many more of the remaining pairs the mover can expect than the other player."""
    if known == pairs:
        return pairs
    stall, explore = _margins(pairs, known)
    if known == 0:
        return explore
    hit = known / (2 * pairs - known)
    return hit * (1 + _margin(pairs - 1, known - 1)) + (1 - hit) * max(stall, explore)


def _margins(pairs: int, known: int) -> tuple[float, float]:
    strangers = 2 * (pairs - known - 1)
    explore = (1 - known) * (1 + _margin(pairs - 1, known))
    if strangers:
        explore -= strangers * _margin(pairs, known + 2)
    return -_margin(pairs, known + 1), explore / (2 * pairs - known - 1)
