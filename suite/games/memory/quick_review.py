"""The misses of a pupil's game. No positions are built, which would take too long for a class.

Face down, a pair is missed when a pupil turns one of its cards and fails to find the partner that
they have already been shown. A first look is no mistake, nor is leaving a known pair for later.
Face up, a wrong choice misses the pairs of both cards.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from suite.cards.card import Card
from suite.games.memory.deal import Deal


class Miss(NamedTuple):
    card: Card
    mistaken_for: Card | None  # None if the other card was a guess.


def turns_in(moves: Sequence[int]) -> list[tuple[int, int]]:
    """Return the two places of each turn that was completed."""
    return list(zip(moves[::2], moves[1::2], strict=False))


def misses_in(deal: Deal, moves: Sequence[int]) -> Iterator[Miss]:
    all_were_shown = deal.face_up or deal.peek > 0
    seen = set(range(len(deal.cards))) if all_were_shown else set()
    for first, second in turns_in(moves):
        one, other = deal.cards[first], deal.cards[second]
        if not one.matches(other):
            # Two fronts or two backs cannot have been meant as a pair.
            could_pair = not one.side or one.side != other.side
            is_mix_up = could_pair and second in seen
            if any(deal.cards[place].matches(one) for place in seen if place != first):
                yield Miss(one, other if is_mix_up else None)
            if deal.face_up:
                yield Miss(other, one if is_mix_up else None)
        seen.update((first, second))
