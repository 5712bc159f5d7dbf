"""What a game's board does for the stage."""

from collections.abc import Sequence
from typing import Generic

from suite.decks.pairs import Pair
from suite.games.seats import Seat
from suite.play.view import BoardT, View
from suite.ui.widgets.grid import CellGrid, CellT
from suite.ui.widgets.player_panel import PlayerPanel
from suite.ui.widgets.portrait import Portrait


def portrait_of(seat: Seat, number: int | None) -> Portrait:
    return Portrait("players/robot" if seat.level else f"motifs/{seat.portrait}", number)


class Board(CellGrid[CellT], Generic[CellT, BoardT]):
    """A cell's index is its move."""

    holds_cards = False  # Whether the players' panels need room for a pile.
    result_beside = False  # Whether the last position should stay in sight beside the result.
    tokens: Sequence[str] = ()  # For each seat, the drawing of what it puts on the board.
    landing_ms = 0  # How long the animation of the last move lasts.

    def lay_out(self, view: View[BoardT]) -> None:
        """Make the cells for a game that has just been opened."""

    def show_view(self, view: View[BoardT]) -> None:
        raise NotImplementedError

    def pile(self, view: View[BoardT], seat: int) -> Sequence[Pair]:
        return ()

    def anticipate(self, move: int) -> None:
        """Show at once that a click was taken, until the next view says what came of it."""
        self.cells[move].set_pending(True)

    def animate(self, event: object, panels: Sequence[PlayerPanel]) -> None:
        """Decorate an event, whose outcome is already on show."""

    def settle(self) -> None:
        """Cut every animation short."""
