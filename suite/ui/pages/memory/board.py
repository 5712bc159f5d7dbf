"""The cards on the table."""

from collections.abc import Collection, Sequence

from suite.games.memory.deal import Deal
from suite.games.memory.state import MemoryState
from suite.ui.style.language import card_name
from suite.ui.style.look import Look
from suite.ui.widgets.card_widget import CELL_SHAPE, CardWidget
from suite.ui.widgets.grid import CellGrid


class Board(CellGrid[CardWidget]):
    def __init__(self, look: Look) -> None:
        super().__init__(CELL_SHAPE)
        self.setAccessibleName(self.tr("Cards"))
        self._look = look

    def lay_out(self, deal: Deal) -> None:
        self.set_cells([CardWidget(self._look) for _ in deal.cards], deal.columns)

    def show_table(
        self,
        table: MemoryState,
        names: Sequence[str],
        held_up: Collection[int] = (),
        pointed_at: Collection[int] = (),
    ) -> None:
        """`held_up` are cards kept face up although their turn is over."""
        face_down = self.tr("face down")
        taken = [self.tr("taken by {name}").format(name=name) for name in names]
        for place, cell in enumerate(self.cells):
            card, owner = table.cards[place], table.owners[place]
            face = card if place == table.up or place in held_up else None
            if face is None and owner is not None:
                cell.take(owner)
            else:
                cell.turn_to(face, animate=self.isVisible())
            if owner is not None:
                cell.describe(taken[owner])
            else:
                cell.describe(card_name(face) if face else face_down)
            cell.point_at(place in pointed_at)

    def place_name(self, place: int) -> str:
        row, column = self.cells[place].place
        return self.tr("row {row}, column {column}").format(row=row + 1, column=column + 1)
