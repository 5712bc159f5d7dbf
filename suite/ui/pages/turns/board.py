"""What a game's board does for the stage."""

from collections.abc import Sequence
from typing import Generic

from suite.cards.card import Card
from suite.play.view import BoardT, View
from suite.ui.widgets.grid import CellGrid, CellT
from suite.ui.widgets.player_panel import PlayerPanel


class Board(CellGrid[CellT], Generic[CellT, BoardT]):
    """A cell's index is its move."""

    holds_cards = False  # Whether the players' panels need room for a pile.
    result_beside = False  # Whether the last position should stay in sight beside the result.

    def lay_out(self, view: View[BoardT]) -> None:
        """Make the cells for a game that has just been opened."""

    def show_view(self, view: View[BoardT]) -> None:
        raise NotImplementedError

    def pile(self, view: View[BoardT], seat: int) -> Sequence[Card]:
        return ()

    def animate(self, event: object, panels: Sequence[PlayerPanel]) -> None:
        """Decorate an event, whose outcome is already on show."""

    def settle(self) -> None:
        """Cut every animation short."""
