"""Memory as a record: from a deal to a state, and from the moves to a result."""

from collections import Counter
from itertools import groupby

from suite.games.memory.deal import Deal
from suite.games.memory.review import LAPSES, TurnKind, verdicts
from suite.games.memory.state import MemoryState
from suite.games.record import PlayerResult, Record, Result, Rules, outcomes


class MemoryRules(Rules[MemoryState]):
    game = "memory"
    seat_counts = range(1, 5)
    levels = ("beginner", "casual", "sharp", "master")

    def start(self, record: Record) -> MemoryState:
        return MemoryState.dealt(
            Deal.from_setup(record.setup).cards, len(record.seats), record.first
        )

    def result(self, record: Record) -> Result:
        states = self.states(record)
        end = states[-1]
        kinds = Counter(
            (turn.seat, verdict.kind)
            for turn, verdict in zip(end.turns, verdicts(states), strict=True)
        )
        hints = Counter(states[moves].mover for moves in record.hints)
        ends = outcomes(end.scores)
        players = tuple(
            PlayerResult(
                name=seat.name,
                computer=seat.level,
                outcome=ends[index],
                turns=len(end.turns_of(index)),
                pairs=end.scores[index],
                recalled=kinds[index, TurnKind.RECALLED],
                lucky=kinds[index, TurnKind.LUCKY],
                lapses=sum(kinds[index, lapse] for lapse in LAPSES),
                streak=_longest_streak(end, index),
                hints=hints[index],
            )
            for index, seat in enumerate(record.seats)
        )
        return Result(players=players, seconds=record.seconds)


def _longest_streak(state: MemoryState, seat: int) -> int:
    runs = groupby(turn.matched for turn in state.turns_of(seat))
    return max((len(list(run)) for matched, run in runs if matched), default=0)


RULES = MemoryRules()
