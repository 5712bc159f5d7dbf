"""The board and the players' panels. It draws a view, and knows nothing else of the game."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from suite.base.deferred import deferred
from suite.play.view import View
from suite.ui.pages.turns.board import Board, portrait_of
from suite.ui.pages.turns.words import Words, own_seat
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Label, boxed, column, discard, row
from suite.ui.widgets.player_panel import Player, PlayerPanel, usual_width
from suite.ui.widgets.won_pairs import WonPairs

_pairs_dialog = deferred("suite.ui.widgets.pairs_dialog:PairsDialog")

BoardMaker = Callable[[Look, QWidget], Board[Any, Any]]  # The widget is the stage, to animate on.

_BOARD_STRETCH = 4
_SHEET_STRETCH = 3
_MAX_CARD_ROWS = 4  # Rows of won cards, in all the panels together.
_CELLS_PER_CARD_ROW = 10  # A board needs one more such row for this many cells.


class Stage(QWidget):
    """Arranges the board, a panel for each player, a footer and the result sheet."""

    def __init__(self, look: Look, board: BoardMaker, words: Words[Any], footer: QWidget) -> None:
        super().__init__()
        self.board = board(look, self)
        self.panels: list[PlayerPanel] = []
        self.footnote = Label(role="small", wrap=True)
        self._look = look
        self._words = words

        self._seats = column()
        self._side_column = column(self._seats, STRETCH, self.footnote)
        self._side = boxed(self._side_column)
        self._middle = QGridLayout()
        self._middle.addWidget(self.board, 0, 0)
        self._middle.setColumnStretch(0, _BOARD_STRETCH)
        self._halves = row(self._side, column(self._middle, footer))
        self._halves.setStretch(1, 5)
        self.setLayout(self._halves)
        self._upright = False
        self._sheet: QWidget | None = None
        look.changed.connect(self._arrange)

    def lay_out(self, view: View[Any]) -> None:
        """Make the panels and the board's cells for a game that has just been opened."""
        self.board.settle()
        for panel in self.panels:
            discard(panel)
        tokens = self.board.tokens or [""] * len(view.seats)
        self.panels = [
            PlayerPanel(
                self._look,
                Player(
                    player_name(seat),
                    portrait_of(seat, n),
                    seat.helped,
                    tokens[n],
                    n == own_seat(view),
                ),
            )
            for n, seat in enumerate(view.seats)
        ]
        for panel in self.panels:
            panel.pile.clicked.connect(self._show_pile)
            self._seats.addWidget(panel)
        self.board.lay_out(view)
        self._arrange()

    def show_view(self, view: View[Any]) -> None:
        for cell in self.board.cells:
            cell.set_pending(False)
        self.board.show_view(view)
        self.footnote.setText(self._words.footnote(view))
        for seat, panel in enumerate(self.panels):
            active = seat == view.acting and not view.ended
            panel.show_standing(
                self._words.standing(view, seat), self.board.pile(view, seat), active
            )

    def add_below_panels(self, widget: QWidget) -> None:
        self._side_column.insertWidget(1, widget)

    def show_result(self, sheet: QWidget | None) -> None:
        """Make room for a sheet, or with None take that room back."""
        self._sheet = sheet
        self._place_sheet()
        if sheet:
            sheet.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._upright != (self.height() > self.width()):
            self._upright = not self._upright
            self._arrange()
        self._fit_side()

    def _arrange(self) -> None:
        """Put the panels beside the board, or above it in an upright window."""
        direction = QBoxLayout.Direction
        policy = QSizePolicy.Policy
        if self._upright:
            self._halves.setDirection(direction.TopToBottom)
            self._halves.setStretch(0, 0)
            self._seats.setDirection(direction.LeftToRight)
            self._side.setSizePolicy(policy.Ignored, policy.Maximum)
        else:
            self._halves.setDirection(direction.LeftToRight)
            self._halves.setStretch(0, 1)
            self._seats.setDirection(direction.TopToBottom)
            self._side.setSizePolicy(policy.Ignored, policy.Ignored)
        self._fit_side()
        for panel in self.panels:
            panel.arrange(self._upright, self._card_rows())
        self._place_sheet()

    def _card_rows(self) -> int:
        """Return how many rows of won cards each panel has room for."""
        if not self.board.holds_cards:
            return 0
        if self._upright:
            return 1
        needed = 1 + len(self.board.cells) // _CELLS_PER_CARD_ROW
        return min(needed, _MAX_CARD_ROWS // len(self.panels))

    def _fit_side(self) -> None:
        self._side.setMinimumWidth(0 if self._upright else min(usual_width(), self.width() // 4))

    def _place_sheet(self) -> None:
        """Lay the sheet over the board, or next to it if the board must stay in sight."""
        apart = self._sheet is not None and self.board.result_beside
        beside = apart and (not self._upright)
        below = apart and self._upright
        self._middle.setColumnStretch(1, _SHEET_STRETCH if beside else 0)
        self._middle.setRowStretch(0, _BOARD_STRETCH)
        self._middle.setRowStretch(1, _SHEET_STRETCH if below else 0)
        if self._sheet:
            self._middle.removeWidget(self._sheet)
            self._middle.addWidget(self._sheet, 1 if below else 0, 1 if beside else 0)

    def _show_pile(self) -> None:
        if isinstance(pile := self.sender(), WonPairs):
            _pairs_dialog(self, self._look, pile.accessibleName(), pile.pairs).open()
