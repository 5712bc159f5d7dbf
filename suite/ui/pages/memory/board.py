"""Memory's board: the cards in their rows and columns."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from suite.decks.pairs import Pair
from suite.games.memory.view import Collected, Matched, MemoryView, Revealed
from suite.play.view import Opened, View
from suite.ui.pages.memory.callout import Callout
from suite.ui.pages.memory.motion import WIN_FLIGHT_MS, Motion
from suite.ui.pages.memory.number_entry import NumberEntry
from suite.ui.pages.memory.words import describe_cards
from suite.ui.pages.turns.board import Board, portrait_of
from suite.ui.style.look import Look
from suite.ui.widgets.card_widget import CELL_SHAPE, TAB_ROOM, CardWidget
from suite.ui.widgets.player_panel import PlayerPanel


class MemoryBoard(Board[CardWidget, MemoryView]):
    cell_shape = CELL_SHAPE
    holds_cards = True
    landing_ms = WIN_FLIGHT_MS

    def __init__(self, look: Look, stage: QWidget) -> None:
        super().__init__(look, stage)
        #: Playing cards, not maps or tickets.
        self.setAccessibleName(self.tr("Cards"))
        self._motion = Motion(stage, self, look)
        self._callout = Callout(look, self)
        self.arranged.connect(self._number_cards)
        self.number_entry = NumberEntry(look, self, stage)
        self.number_entry.chosen.connect(self.activated)
        self._face_up = False
        self._peeking = False  # Every moment of a peek counts, so its cards are not dealt in.

    def lay_out(self, view: View[MemoryView]) -> None:
        self.number_entry.clear()
        self._face_up = view.board.face_up
        cards = [CardWidget(self.look, self._face_up) for _ in view.board.faces]
        for card in cards:
            card.installEventFilter(self.number_entry)
        self.set_cells(cards, view.board.columns, needs_width=view.board.long_words)

    def headroom(self) -> float:
        return TAB_ROOM if self._face_up and self.look.card_numbers else 0

    def show_view(self, view: View[MemoryView]) -> None:
        board = view.board
        descriptions = describe_cards(view)
        for place, cell in enumerate(self.cells):
            face = board.faces[place]
            owner = board.owners[place]
            if face is None and owner is not None:
                cell.take(portrait_of(view.seats[owner], owner), board.taken[place])
            else:
                cell.turn_to(face, animate=self.isVisible())
            cell.describe(descriptions[place])
            pointed_at = board.advice is not None and place in board.advice.places
            cell.mark(pointed_at, place in board.lit, owner if face else None)
            cell.set_selected(place in board.selected)
        face_up = [QRectF(self.cells[place].geometry()) for place in board.up]
        self._callout.show_view(view, self.area(), face_up)
        self.number_entry.follow(view)
        self._peeking = board.peeking
        if board.peeking:
            self._motion.finish_dealing()

    def numbers(self) -> Sequence[int]:
        return [cell.number for cell in self.cells if cell.number is not None]

    def needs_caption(self, view: View[MemoryView]) -> bool:
        return view.board.advice is not None or view.board.stalled or view.waits_for_click

    def pile(self, view: View[MemoryView], seat: int) -> Sequence[Pair]:
        return view.board.piles[seat]

    def animate(self, event: object, panels: Sequence[PlayerPanel]) -> None:
        match event:
            case Opened(fresh=True) if not self._peeking:
                self._motion.deal()
            case Revealed():
                self._motion.finish_dealing()
            case Matched(_, places):
                self._motion.sparkle(places)
            case Collected(seat, places, cards):
                self._motion.collect(dict(zip(places, cards, strict=True)), panels[seat].pile)

    def settle(self) -> None:
        self._motion.stop()

    def _number_cards(self) -> None:
        for number, cell in enumerate(self.in_reading_order(), 1):
            cell.set_number(number if self.look.card_numbers else None)
