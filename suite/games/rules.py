"""What the rules of every turn-taking game provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from suite.games.record import Record, SetupT
from suite.games.result import PlayerResult, Result, outcomes
from suite.games.seats import Seating


class IllegalMoveError(ValueError):
    """The rules do not allow this move in this position."""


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


class Rules(ABC, Generic[SetupT, StateT]):
    """The rules of one game. They turn a record into its positions and its result."""

    seating: Seating

    @abstractmethod
    def start(self, record: Record[SetupT]) -> StateT:
        """Return the position before the first move. Raises ValueError for an impossible setup."""

    @abstractmethod
    def figures(self, record: Record[SetupT], states: Sequence[StateT]) -> list[dict[str, int]]:
        """Return, for each seat, the fields of PlayerResult that this game counts."""

    @abstractmethod
    def setup_to_json(self, setup: SetupT) -> dict[str, Any]:
        """Return a setup in the form in which it is stored."""

    @abstractmethod
    def setup_from_json(self, stored: Mapping[str, Any]) -> SetupT:
        """Read a setup that any release stored. Raises ValueError if it is damaged."""

    def variants(self, record: Record[SetupT]) -> tuple[str, ...]:
        """Name the house rules and kinds of help in a game. A game with any sets no record."""
        return ()

    def pictures(self, setup: SetupT) -> frozenset[str]:
        """Return the names of the picture and sound files that a game uses."""
        return frozenset()

    def replayed(self, setup: SetupT) -> SetupT:
        """Return the setup for playing a stored game once more."""
        return setup

    def states(self, record: Record[SetupT]) -> list[StateT]:
        """Return the position before the first move and after each. Raises ValueError."""
        count = len(record.seats)
        if count not in self.seating.counts or record.first not in range(count):
            raise ValueError("the players do not fit the game")
        if any(seat.level not in (None, *self.seating.levels) for seat in record.seats):
            raise ValueError("a computer's level is unknown")
        if any(
            hint not in range(len(record.moves) + 1)
            for hint in (*record.hints, *(record.helps or ()))
        ):
            raise ValueError("a hint lies outside the game")
        states = [self.start(record)]
        for move in record.moves:
            states.append(states[-1].play(move))
        return states

    def result(self, record: Record[SetupT]) -> Result:
        """Return the result of a finished game."""
        states = self.states(record)
        rows = zip(
            record.seats, outcomes(states[-1].scores), self.figures(record, states), strict=True
        )
        players = tuple(
            PlayerResult(name=seat.name, computer=seat.level, outcome=outcome, **figures)
            for seat, outcome, figures in rows
        )
        return Result(players=players, seconds=record.seconds)
