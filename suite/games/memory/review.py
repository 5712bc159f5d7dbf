"""Telling memory from luck: a kind for each turn, and hints."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from suite.games.memory.deal import Deal
from suite.games.memory.state import Knowledge, MemoryState, known_pair, known_partner
from suite.games.record import Record


class TurnKind(Enum):
    RECALLED = auto()
    AIDED = auto()  # A match that a hint or the helping hand led to.
    FORCED = auto()
    LUCKY = auto()
    MISSED_PARTNER = auto()
    LEFT_PAIR = auto()
    REPEAT = auto()
    FAIR_MISS = auto()


LAPSES = (TurnKind.MISSED_PARTNER, TurnKind.LEFT_PAIR)


class JudgedTurn(NamedTuple):
    kind: TurnKind
    overlooked: tuple[int, ...] = ()  # At a lapse, the places that had been seen,
    seen_on: tuple[int, ...] = ()  # and the turn, from 1, that last showed each; 0 for the peek.


def verdict_on(before: MemoryState, first: int, second: int) -> JudgedTurn:
    """Label the turn that shows `first` and `second`, from the state as that turn began."""
    seen = before.knowledge().seen
    if before.cards[first].matches(before.cards[second]):
        if second in seen:
            return JudgedTurn(TurnKind.RECALLED)
        only_one_left = len(before.play(first).knowledge().unseen) == 1
        return JudgedTurn(TurnKind.FORCED if only_one_left else TurnKind.LUCKY)

    def lapse(kind: TurnKind, *places: int) -> JudgedTurn:
        return JudgedTurn(kind, places, tuple(seen[place].move // 2 + 1 for place in places))

    others = {place: sighting for place, sighting in seen.items() if place != first}
    if (partner := known_partner(before.cards[first], others)) is not None:
        return lapse(TurnKind.MISSED_PARTNER, partner)
    if pair := known_pair(seen):
        return lapse(TurnKind.LEFT_PAIR, *pair)
    return JudgedTurn(TurnKind.REPEAT if first in seen and second in seen else TurnKind.FAIR_MISS)


def verdicts(record: Record[Deal], states: Sequence[MemoryState]) -> list[JudgedTurn]:
    """A verdict for each turn, from the position before the first move and after each."""

    def aided(moves: int) -> bool:
        state = states[moves]
        asked = moves in record.hints and hint(state.knowledge())
        return bool(asked or helping_hand(record, state))

    found = []
    for number, turn in enumerate(states[-1].turns):
        verdict = verdict_on(states[2 * number], turn.first, turn.second)
        if verdict.kind is TurnKind.RECALLED and (aided(2 * number) or aided(2 * number + 1)):
            verdict = JudgedTurn(TurnKind.AIDED)
        found.append(verdict)
    return found


def missed(record: Record[Deal], states: Sequence[MemoryState]) -> list[set[int]]:
    """For each seat, the places that it had been shown and overlooked at a lapse."""
    places: list[set[int]] = [set() for _ in record.seats]
    for turn, verdict in zip(states[-1].turns, verdicts(record, states), strict=True):
        places[turn.seat].update(verdict.overlooked)
    return places


def helping_hand(record: Record[Deal], state: MemoryState) -> tuple[int, ...]:
    """The places that light up for the mover: a hint, for a helped player who is not ahead."""
    helps = record.seats[state.mover].helped and not state.is_ahead(state.mover)
    return hint(state.knowledge()) if helps else ()


def hint(knowledge: Knowledge) -> tuple[int, ...]:
    """The places, all shown before, that would make a match now; empty if there are none."""
    if knowledge.up is None:
        return known_pair(knowledge.seen) or ()
    partner = known_partner(knowledge.up.card, knowledge.seen)
    return () if partner is None else (partner,)
