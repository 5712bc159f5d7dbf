"""Judging each turn as memory, luck or a lapse, and working out hints."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from suite.games.memory.deal import Deal
from suite.games.memory.state import Knowledge, MemoryState, Sighting, known_pair, known_partner
from suite.games.record import Record


class TurnKind(Enum):
    RECALLED = auto()  # A match whose second card had been seen.
    AIDED = auto()  # A match that a hint or the helping hand led to.
    FORCED = auto()  # A match with the only card not yet seen.
    LUCKY = auto()  # A match whose second card was new.
    MISSED_PARTNER = auto()  # A miss, although the first card's partner had been seen.
    LEFT_PAIR = auto()  # A miss, although both cards of another pair had been seen.
    REPEAT = auto()  # A miss with two cards that had been seen before.
    FAIR_MISS = auto()  # A miss that no memory could have avoided.
    WRONG_PAIR = auto()  # A miss with all cards face up, so neither card's pair was known.


LAPSES = (TurnKind.MISSED_PARTNER, TurnKind.LEFT_PAIR, TurnKind.WRONG_PAIR)


class JudgedTurn(NamedTuple):
    """The kind of one turn and, for a lapse, what the player overlooked."""

    kind: TurnKind
    overlooked: tuple[int, ...] = ()  # The places that had been seen and would have matched.
    seen_on: tuple[int, ...] = ()  # The turn, from 1, that last showed each; 0 for the peek.


def verdict_on(before: MemoryState, first: int, second: int) -> JudgedTurn:
    """Label the turn that shows `first` and `second`, from the state as that turn began."""
    seen = before.knowledge().seen
    if before.cards[first].matches(before.cards[second]):
        if second in seen:
            return JudgedTurn(TurnKind.RECALLED)
        only_one_left = len(before.play(first).knowledge().unseen) == 1
        return JudgedTurn(TurnKind.FORCED if only_one_left else TurnKind.LUCKY)
    if before.face_up:
        partners = (known_partner(before.cards[p], _without(seen, p)) for p in (first, second))
        return JudgedTurn(TurnKind.WRONG_PAIR, tuple(p for p in partners if p is not None))

    def lapse(kind: TurnKind, *places: int) -> JudgedTurn:
        return JudgedTurn(kind, places, tuple(seen[place].move // 2 + 1 for place in places))

    if (partner := known_partner(before.cards[first], _without(seen, first))) is not None:
        return lapse(TurnKind.MISSED_PARTNER, partner)
    if pair := known_pair(seen):
        return lapse(TurnKind.LEFT_PAIR, *pair)
    return JudgedTurn(TurnKind.REPEAT if first in seen and second in seen else TurnKind.FAIR_MISS)


def _without(seen: Mapping[int, Sighting], place: int) -> dict[int, Sighting]:
    return {other: sighting for other, sighting in seen.items() if other != place}


def verdicts(record: Record[Deal], states: Sequence[MemoryState]) -> list[JudgedTurn]:
    """Judge every turn. `states` are the positions before the first move and after each."""

    def was_aided(move: int) -> bool:
        state = states[move]
        got_hint = move in record.hints and hint(state.knowledge())
        return bool(got_hint or lit_places(record, state))

    judged = []
    for number, turn in enumerate(states[-1].turns):
        first_move = 2 * number
        verdict = verdict_on(states[first_move], turn.first, turn.second)
        if verdict.kind is TurnKind.RECALLED and (
            was_aided(first_move) or was_aided(first_move + 1)
        ):
            verdict = JudgedTurn(TurnKind.AIDED)
        judged.append(verdict)
    return judged


def missed(record: Record[Deal], states: Sequence[MemoryState]) -> list[set[int]]:
    """Return, for each seat, the places that it had been shown and overlooked at a lapse."""
    places: list[set[int]] = [set() for _ in record.seats]
    for turn, verdict in zip(states[-1].turns, verdicts(record, states), strict=True):
        places[turn.seat].update(verdict.overlooked)
    return places


def helping_hand(record: Record[Deal], state: MemoryState) -> tuple[int, ...]:
    """Return the places that the hand would point to: a hint, for a helped mover not ahead."""
    helps = record.seats[state.mover].helped and not state.is_ahead(state.mover)
    return hint(state.knowledge()) if helps else ()


def lit_places(record: Record[Deal], state: MemoryState) -> tuple[int, ...]:
    """Return the places that the hand is pointing to. Once lit, it stays for the whole turn."""
    turn_began = 2 * len(state.turns)
    moves_so_far = (turn_began,) if state.up is None else (turn_began, turn_began + 1)
    is_lit = record.helps is None or any(move in record.helps for move in moves_so_far)
    return helping_hand(record, state) if is_lit else ()


def hint(knowledge: Knowledge) -> tuple[int, ...]:
    """Return the places, all shown before, that would make a match now. There may be none."""
    if knowledge.up is None:
        return known_pair(knowledge.seen) or ()
    partner = known_partner(knowledge.up.card, knowledge.seen)
    return () if partner is None else (partner,)
