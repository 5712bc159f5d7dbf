"""The cards on the table."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from suite.games.memory.deal import Deal
from suite.games.memory.table import Table
from suite.ui.i18n import card_name
from suite.ui.widgets.card_widget import CELL_SHAPE, CardWidget
from suite.ui.widgets.flights import Flight, FlightLayer
from suite.ui.widgets.grid import CellGrid
from suite.ui.widgets.look import Look
from suite.ui.widgets.player_panel import PlayerPanel

_DEAL_FLIGHT_MS = 320
_DEAL_SPREAD_MS = 520
_WIN_FLIGHT_MS = 480


class Board(CellGrid[CardWidget]):
    def __init__(self, look: Look) -> None:
        super().__init__(CELL_SHAPE)
        self.setAccessibleName(self.tr("Cards"))
        self._look = look

    def lay_out(self, deal: Deal) -> None:
        self.set_cells([CardWidget(self._look) for _ in deal.cards], deal.columns)

    def show_table(
        self,
        table: Table,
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

    def fly_in(self, layer: FlightLayer) -> None:
        """Deal the cards from a stack at the foot of the board."""
        stack = self.cells[0].card_rect()
        stack.moveCenter(self.area().center())
        stack.moveBottom(self.height())
        flights = [
            Flight(
                cell.pixmap(None),
                layer.locate(self, stack),
                layer.locate(cell, cell.card_rect()),
                self._look.duration(_DEAL_FLIGHT_MS),
                landed=partial(cell.set_arriving, False),
                delay=self._look.duration(_DEAL_SPREAD_MS * index / len(self.cells)),
            )
            for index, cell in enumerate(self.cells)
        ]
        layer.land_all()
        for cell in self.cells:
            cell.set_arriving(True)
        layer.launch(flights)

    def fly_out(self, layer: FlightLayer, cells: list[CardWidget], panel: PlayerPanel) -> None:
        """Send the cards that `cells` show to the end of a player's pile."""
        target: QRectF = layer.locate(panel, panel.card_rect(len(panel.cards) - 1))
        flights = [
            Flight(
                cell.pixmap(cell.face),
                layer.locate(cell, cell.card_rect()),
                target,
                self._look.duration(_WIN_FLIGHT_MS),
                landed=partial(panel.set_arriving, False),
                arc=cell.height() / 3,
            )
            for cell in cells
        ]
        layer.land_all()
        panel.set_arriving(True)
        layer.launch(flights)
