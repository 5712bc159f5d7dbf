"""What a solo game is measured against."""

from functools import cache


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
