"""The cards in their rows and columns."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from suite.cards.card import Card
from suite.games.memory.view import Collected, MemoryView, Revealed
from suite.play.view import Opened, View
from suite.ui.pages.memory.motion import Motion
from suite.ui.pages.turns.board import Board
from suite.ui.style.language import card_name
from suite.ui.style.look import Look
from suite.ui.widgets.card_widget import CELL_SHAPE, CardWidget
from suite.ui.widgets.player_panel import PlayerPanel


class MemoryBoard(Board[CardWidget, MemoryView]):
    holds_cards = True

    def __init__(self, look: Look, stage: QWidget) -> None:
        super().__init__(CELL_SHAPE)
        self.setAccessibleName(self.tr("Cards"))
        self._look = look
        self._motion = Motion(stage, self, look)

    def lay_out(self, view: View[MemoryView]) -> None:
        self.set_cells([CardWidget(self._look) for _ in view.board.faces], view.board.columns)

    def show_view(self, view: View[MemoryView]) -> None:
        board, face_down = view.board, self.tr("face down")
        taken = [self.tr("taken by {name}").format(name=name) for name in view.names]
        for place, cell in enumerate(self.cells):
            face, owner = board.faces[place], board.owners[place]
            if face is None and owner is not None:
                cell.take(owner)
            else:
                cell.turn_to(face, animate=self.isVisible())
            if owner is not None:
                cell.describe(taken[owner])
            else:
                cell.describe(card_name(face) if face else face_down)
            cell.point_at(board.advice is not None and place in board.advice.places)

    def pile(self, view: View[MemoryView], seat: int) -> Sequence[Card]:
        return [first for first, _ in view.board.piles[seat]]

    def animate(self, event: object, panels: Sequence[PlayerPanel]) -> None:
        match event:
            case Opened(fresh=True):
                self._motion.deal()
            case Revealed():
                self._motion.finish_dealing()
            case Collected(seat, places, cards):
                self._motion.collect(dict(zip(places, cards, strict=True)), panels[seat])

    def settle(self) -> None:
        self._motion.stop()
