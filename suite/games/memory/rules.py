"""Memory's rules: the opening position of a deal, and the figures of a finished game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from suite.games.memory.deal import Deal
from suite.games.memory.review import LAPSES, TurnKind, verdicts
from suite.games.memory.state import MemoryState
from suite.games.record import Record
from suite.games.rules import Rules
from suite.games.seats import Seating


class MemoryRules(Rules[Deal, MemoryState]):
    seating = Seating(
        counts=range(1, 5),
        levels=("buddy", "beginner", "casual", "sharp", "master"),
        offers_help=True,
    )

    def start(self, record: Record[Deal]) -> MemoryState:
        deal = record.setup
        deal.check()
        return MemoryState(
            deal.cards,
            owners=(None,) * len(deal.cards),
            players=len(record.seats),
            mover=record.first,
            one_pair_a_turn=deal.one_pair_a_turn,
            peeked=deal.peek > 0,
            face_up=deal.face_up,
        )

    def setup_to_json(self, setup: Deal) -> dict[str, Any]:
        return setup.to_json()

    def setup_from_json(self, stored: Mapping[str, Any]) -> Deal:
        return Deal.from_json(stored)

    def pictures(self, setup: Deal) -> frozenset[str]:
        return frozenset(setup.deck.files)

    def replayed(self, setup: Deal) -> Deal:
        return replace(setup, replay=True)

    def variants(self, record: Record[Deal]) -> tuple[str, ...]:
        applies = {
            "helped": any(seat.helped for seat in record.seats),
            "buddy": any(seat.level == "buddy" for seat in record.seats),
            "one_pair_a_turn": record.setup.one_pair_a_turn and len(record.seats) > 1,
            "replay": record.setup.replay,
            "peek": record.setup.peek > 0,
            "face_up": record.setup.face_up,
        }
        return tuple(name for name, applied in applies.items() if applied)

    def figures(self, record: Record[Deal], states: Sequence[MemoryState]) -> list[dict[str, int]]:
        end = states[-1]
        kinds = Counter(
            (turn.seat, verdict.kind)
            for turn, verdict in zip(end.turns, verdicts(record, states), strict=True)
        )
        hints = Counter(states[moves].mover for moves in record.hints)
        return [
            {
                "turns": len(end.turns_of(seat)),
                "pairs": end.scores[seat],
                "recalled": kinds[seat, TurnKind.RECALLED],
                "lucky": kinds[seat, TurnKind.LUCKY],
                "lapses": sum(kinds[seat, lapse] for lapse in LAPSES),
                "streak": _longest_streak(end, seat),
                "hints": hints[seat],
            }
            for seat in range(end.players)
        ]


def _longest_streak(state: MemoryState, seat: int) -> int:
    runs = groupby(turn.matched for turn in state.turns_of(seat))
    return max((len(list(run)) for matched, run in runs if matched), default=0)


RULES = MemoryRules()
