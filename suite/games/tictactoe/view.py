"""What the players see of Tic-Tac-Toe, and what they see happen."""

from typing import Annotated

from msgspec import Meta, Struct

from suite.games.tictactoe.rules import SQUARES

Square = Annotated[int, Meta(ge=0, lt=len(SQUARES))]
_BySquare = Meta(min_length=len(SQUARES), max_length=len(SQUARES))


class TicTacToeView(Struct, frozen=True):
    marks: Annotated[tuple[int | None, ...], _BySquare]  # Each square's seat.
    line: Annotated[tuple[Square, ...], Meta(max_length=3)]  # The squares that won, if any have.


class Marked(Struct, frozen=True, tag=True):
    """A square has been played."""

    place: Square
