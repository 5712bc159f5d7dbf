"""Telling memory from luck: a kind for each turn, and hints."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from suite.games.memory.state import Knowledge, MemoryState, known_pair, known_partner


class TurnKind(Enum):
    RECALLED = auto()
    FORCED = auto()
    LUCKY = auto()
    MISSED_PARTNER = auto()
    LEFT_PAIR = auto()
    REPEAT = auto()
    FAIR_MISS = auto()


LAPSES = (TurnKind.MISSED_PARTNER, TurnKind.LEFT_PAIR)


class Verdict(NamedTuple):
    kind: TurnKind
    overlooked: tuple[int, ...] = ()  # At a lapse, the places that had been seen,
    seen_on: tuple[int, ...] = ()  # and the turn, from 1, that last showed each.


def verdict_on(before: MemoryState, first: int, second: int) -> Verdict:
    """Label the turn that shows `first` and `second`, from the state as that turn began."""
    seen = before.knowledge().seen
    if before.cards[first].matches(before.cards[second]):
        if second in seen:
            return Verdict(TurnKind.RECALLED)
        only_one_left = len(before.play(first).knowledge().unseen) == 1
        return Verdict(TurnKind.FORCED if only_one_left else TurnKind.LUCKY)

    def lapse(kind: TurnKind, *places: int) -> Verdict:
        return Verdict(kind, places, tuple(seen[place].move // 2 + 1 for place in places))

    others = {place: sighting for place, sighting in seen.items() if place != first}
    if (partner := known_partner(before.cards[first], others)) is not None:
        return lapse(TurnKind.MISSED_PARTNER, partner)
    if pair := known_pair(seen):
        return lapse(TurnKind.LEFT_PAIR, *pair)
    return Verdict(TurnKind.REPEAT if first in seen and second in seen else TurnKind.FAIR_MISS)


def verdicts(states: Sequence[MemoryState]) -> list[Verdict]:
    """A verdict for each turn, from the position before the first move and after each."""
    return [
        verdict_on(before, turn.first, turn.second)
        for turn, before in zip(states[-1].turns, states[::2], strict=False)
    ]


def hint(knowledge: Knowledge) -> tuple[int, ...]:
    """The places, all shown before, that would make a match now; empty if there are none."""
    if knowledge.up is None:
        return known_pair(knowledge.seen) or ()
    partner = known_partner(knowledge.up.card, knowledge.seen)
    return () if partner is None else (partner,)
