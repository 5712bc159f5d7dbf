"""What the players see of Tic-Tac-Toe, and what they see happen."""

from dataclasses import dataclass

SIDE = 3


@dataclass(frozen=True)
class TicTacToeView:
    marks: tuple[int | None, ...]  # Each square's seat.
    line: tuple[int, ...]  # The three squares that won, if any have.


@dataclass(frozen=True)
class Marked:
    place: int
