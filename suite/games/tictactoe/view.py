"""What the players see of Tic-Tac-Toe, and what they see happen."""

from typing import NamedTuple

SIDE = 3


class TicTacToeView(NamedTuple):
    marks: tuple[int | None, ...]  # Each square's seat.
    line: tuple[int, ...]  # The three squares that won, if any have.


class Marked(NamedTuple):
    place: int
