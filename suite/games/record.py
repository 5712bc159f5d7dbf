"""What every turn-taking game has in common: its record, its states and its result."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from suite.games.seats import Seat, seat_players

Outcome = Literal["win", "draw", "loss", "solo"]


class IllegalMoveError(ValueError):
    pass


@dataclass(frozen=True)
class Record:
    """A game is its players, its setup and its moves. Everything else derives from these."""

    game: str
    seats: tuple[Seat, ...]
    first: int = 0
    setup: Mapping[str, Any] = field(default_factory=dict)  # The game's own, fit for JSON.
    seed: int = 0  # The computers' chance. It says nothing about the setup.
    moves: tuple[int, ...] = ()
    hints: tuple[int, ...] = ()  # For each hint, the number of moves made before it.
    seconds: float = 0.0

    def restarted(self) -> "Record":
        """The same players and setup, before any move."""
        return replace(self, moves=(), hints=(), seconds=0.0)


@dataclass(frozen=True, kw_only=True)
class PlayerResult:
    """How one player did. The figures from `pairs` on are None outside Memory."""

    name: str
    computer: str | None
    outcome: Outcome
    turns: int
    pairs: int | None = None
    recalled: int | None = None
    lucky: int | None = None
    lapses: int | None = None
    streak: int | None = None
    hints: int | None = None


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a finished game came out."""

    players: tuple[PlayerResult, ...]
    seconds: float

    @property
    def winner(self) -> str | None:
        """The winner's name; None for a draw. A solo player is the winner."""
        return next((p.name for p in self.players if p.outcome in ("win", "solo")), None)


class State(Protocol):
    """An immutable position."""

    @property
    def mover(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def is_legal(self, move: int) -> bool: ...

    def play(self, move: int) -> Self: ...


StateT = TypeVar("StateT", bound=State)


class Rules(ABC, Generic[StateT]):
    """What saving, turn handling and the prompt need to know of a game."""

    game: str
    seat_counts: range
    levels: tuple[str, ...]

    @abstractmethod
    def start(self, record: Record) -> StateT:
        """The position before the first move."""

    @abstractmethod
    def result(self, record: Record) -> Result:
        """The result of a finished game."""

    def seat(self, wishes: Iterable[Seat]) -> tuple[Seat, ...]:
        return seat_players(wishes, self.seat_counts, self.levels)

    def states(self, record: Record) -> list[StateT]:
        """The position before the first move and after each; ValueError for a damaged record."""
        if len(record.seats) not in self.seat_counts or record.first not in range(
            len(record.seats)
        ):
            raise ValueError("the players do not fit the game")
        if any(seat.level not in (None, *self.levels) for seat in record.seats):
            raise ValueError("a computer's level is unknown")
        if any(hint not in range(len(record.moves) + 1) for hint in record.hints):
            raise ValueError("a hint lies outside the game")
        states = [self.start(record)]
        for move in record.moves:
            states.append(states[-1].play(move))
        return states


def outcomes(scores: Iterable[int]) -> list[Outcome]:
    """The highest score wins; those who share it draw."""
    listed = list(scores)
    if len(listed) == 1:
        return ["solo"]
    best = max(listed)
    top: Outcome = "win" if listed.count(best) == 1 else "draw"
    return [top if score == best else "loss" for score in listed]
