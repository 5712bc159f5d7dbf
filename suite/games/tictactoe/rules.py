"""The position and the rules of Tic-Tac-Toe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from suite.games.record import Record
from suite.games.rules import IllegalMoveError, Rules
from suite.games.seats import Seating

SIDE = 3
SQUARES = range(SIDE * SIDE)
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@dataclass(frozen=True)
class TicTacToeState:
    marks: tuple[int | None, ...] = (None,) * len(SQUARES)  # Each square's seat.
    mover: int = 0

    @property
    def line(self) -> tuple[int, int, int] | None:
        """The three squares that won the game, if any have."""
        marks = self.marks
        for a, b, c in LINES:
            if marks[a] is not None and marks[a] == marks[b] == marks[c]:
                return a, b, c
        return None

    @property
    def winner(self) -> int | None:
        line = self.line
        return self.marks[line[0]] if line else None

    @property
    def over(self) -> bool:
        return None not in self.marks or self.line is not None

    @property
    def legal_moves(self) -> list[int]:
        return [] if self.over else [square for square in SQUARES if self.marks[square] is None]

    @property
    def scores(self) -> tuple[int, ...]:
        winner = self.winner
        return tuple(1 if seat == winner else 0 for seat in (0, 1))

    def play(self, move: int) -> "TicTacToeState":
        if move not in self.legal_moves:
            raise IllegalMoveError(f"square {move} cannot be played")
        marks = list(self.marks)
        marks[move] = self.mover
        return TicTacToeState(tuple(marks), mover=1 - self.mover)


class TicTacToeRules(Rules[None, TicTacToeState]):
    seating = Seating(counts=range(2, 3), levels=("easy", "medium", "perfect"))

    def start(self, record: Record[None]) -> TicTacToeState:
        return TicTacToeState(mover=record.first)

    def setup_to_json(self, setup: None) -> dict[str, Any]:
        return {}

    def setup_from_json(self, stored: Mapping[str, Any]) -> None:
        return None

    def figures(
        self, record: Record[None], states: Sequence[TicTacToeState]
    ) -> list[dict[str, int]]:
        return [{"turns": states[-1].marks.count(seat)} for seat in range(len(record.seats))]


RULES = TicTacToeRules()
