"""Tic-Tac-Toe. Squares are 0 to 8 in reading order; the first seat always plays crosses."""

from dataclasses import dataclass
from typing import NamedTuple

from suite.games.record import IllegalMoveError, PlayerResult, Record, Result, Rules, outcomes

SIDE = 3
SQUARES = range(SIDE * SIDE)
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@dataclass(frozen=True)
class TicTacToeState:
    marks: tuple[int | None, ...] = (None,) * len(SQUARES)  # Each square's seat.
    mover: int = 0

    @property
    def line(self) -> tuple[int, int, int] | None:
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

    def is_legal(self, move: int) -> bool:
        return move in self.legal_moves

    def play(self, move: int) -> "TicTacToeState":
        if not self.is_legal(move):
            raise IllegalMoveError(f"square {move} cannot be played")
        return TicTacToeState(
            (*self.marks[:move], self.mover, *self.marks[move + 1 :]), 1 - self.mover
        )


class Score(NamedTuple):
    """The running score over rematches. A record's setup holds it as it stood before that game."""

    crosses: int = 0
    rings: int = 0
    draws: int = 0


def score(record: Record, position: TicTacToeState) -> Score:
    counts = list(_earlier_score(record))
    if position.over:
        counts[-1 if position.winner is None else position.winner] += 1
    return Score(*counts)


def _earlier_score(record: Record) -> Score:
    counts = [record.setup.get(name, 0) for name in Score._fields]
    if not all(isinstance(count, int) and 0 <= count < 2**31 for count in counts):
        raise ValueError("the score is not made of counts")
    return Score(*counts)


class TicTacToeRules(Rules[TicTacToeState]):
    game = "tictactoe"
    seat_counts = range(2, 3)
    levels = ("easy", "perfect")

    def start(self, record: Record) -> TicTacToeState:
        _earlier_score(record)  # Refuses a damaged one.
        return TicTacToeState(mover=record.first)

    def result(self, record: Record) -> Result:
        end = self.states(record)[-1]
        ends = outcomes(end.winner == index for index in range(len(record.seats)))
        players = tuple(
            PlayerResult(
                name=seat.name,
                computer=seat.level,
                outcome=ends[index],
                turns=end.marks.count(index),
            )
            for index, seat in enumerate(record.seats)
        )
        return Result(players=players, seconds=record.seconds)


RULES = TicTacToeRules()
