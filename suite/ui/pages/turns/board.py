"""The base class of a game's board."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtWidgets import QWidget

from suite.decks.pairs import Pair
from suite.games.seats import Seat
from suite.play.view import BoardT, View
from suite.ui.style.look import Look
from suite.ui.widgets.grid import CellGrid, CellT
from suite.ui.widgets.player_panel import PlayerPanel
from suite.ui.widgets.portrait import Portrait

# The drawing of each computer level. The middling ones are the plain robot.
_ROBOTS = {
    "buddy": "buddy",
    "beginner": "beginner",
    "easy": "beginner",
    "sharp": "sharp",
    "master": "master",
    "perfect": "master",
}


def portrait_of(seat: Seat, number: int | None) -> Portrait:
    """Return a player's portrait, in the colour of seat `number` if one is given."""
    if seat.level:
        return Portrait(f"players/{_ROBOTS.get(seat.level, 'robot')}", number)
    return Portrait(f"motifs/{seat.portrait}", number)


class Board(CellGrid[CellT], Generic[CellT, BoardT]):
    """A grid of cells that draws a game's view. A cell's index is the move that it plays."""

    cell_shape = 1.0  # A cell's width, over its height.
    holds_cards = False  # Whether the players' panels need room for a pile.
    result_beside = False  # Whether the last position should stay in sight beside the result.
    tokens: Sequence[str] = ()  # For each seat, the drawing of what it puts on the board.
    landing_ms = 0  # How long the animation of the last move lasts.

    def __init__(self, look: Look, stage: QWidget) -> None:
        """`stage` is the widget on which cards may fly beyond the board."""
        super().__init__(look, self.cell_shape)

    def lay_out(self, view: View[BoardT]) -> None:
        """Make the cells for a game that has just been opened."""

    def show_view(self, view: View[BoardT]) -> None:
        raise NotImplementedError

    def numbers(self) -> Sequence[int]:
        """Return the number that each cell shows on this screen, or none if they show none."""
        return ()

    def needs_caption(self, view: View[BoardT]) -> bool:
        """Return whether the caption says something now that the board cannot show."""
        return False

    def pile(self, view: View[BoardT], seat: int) -> Sequence[Pair]:
        """Return the pairs to show in a player's panel."""
        return ()

    def anticipate(self, move: int) -> None:
        """Mark a clicked cell as pending, until the next view shows what came of the move."""
        self.cells[move].set_pending(True)

    def animate(self, event: object, panels: Sequence[PlayerPanel]) -> None:
        """Start the animation for an event. The view that follows from it is already shown."""

    def settle(self) -> None:
        """Cut every animation short."""
