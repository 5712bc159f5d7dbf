"""What the rules of every turn-taking game provide."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, Self, TypeVar

from suite.games.record import Record
from suite.games.result import PlayerResult, Result, outcomes
from suite.games.seats import Seating


class IllegalMoveError(ValueError):
    pass


class State(Protocol):
    """An immutable position. A move is the place of a cell on the board."""

    @property
    def mover(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def legal_moves(self) -> list[int]: ...

    def play(self, move: int) -> Self: ...


StateT = TypeVar("StateT", bound=State)


class Rules(ABC, Generic[StateT]):
    game: str
    seating: Seating

    @abstractmethod
    def start(self, record: Record) -> StateT:
        """The position before the first move."""

    @abstractmethod
    def figures(self, record: Record, states: Sequence[StateT]) -> list[dict[str, int]]:
        """For each seat, those fields of PlayerResult that this game counts: `turns` at least."""

    def variants(self, record: Record) -> tuple[str, ...]:
        """What sets a game apart from a plain one, whose records it must then leave alone."""
        return ()

    def states(self, record: Record) -> list[StateT]:
        """The position before the first move and after each; ValueError for a damaged record."""
        count = len(record.seats)
        if count not in self.seating.counts or record.first not in range(count):
            raise ValueError("the players do not fit the game")
        if any(seat.level not in (None, *self.seating.levels) for seat in record.seats):
            raise ValueError("a computer's level is unknown")
        if any(hint not in range(len(record.moves) + 1) for hint in record.hints):
            raise ValueError("a hint lies outside the game")
        states = [self.start(record)]
        for move in record.moves:
            states.append(states[-1].play(move))
        return states

    def result(self, record: Record) -> Result:
        """The result of a finished game."""
        states = self.states(record)
        rows = zip(
            record.seats, outcomes(states[-1].scores), self.figures(record, states), strict=True
        )
        players = tuple(
            PlayerResult(name=seat.name, computer=seat.level, outcome=outcome, **figures)
            for seat, outcome, figures in rows
        )
        return Result(players=players, seconds=record.seconds)
