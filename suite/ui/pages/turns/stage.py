"""The board and the players' panels. It draws a view, and knows nothing else of the game."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from suite.base.deferred import deferred
from suite.play.view import View
from suite.ui.pages.turns.board import Board, portrait_of
from suite.ui.pages.turns.words import Words
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Label, boxed, column, discard, row
from suite.ui.widgets.player_panel import Player, PlayerPanel, usual_width
from suite.ui.widgets.won_pairs import WonPairs

_pairs_dialog = deferred("suite.ui.widgets.pairs_dialog:PairsDialog")

BoardMaker = Callable[[Look, QWidget], Board[Any, Any]]  # The widget is the stage, to animate on.


class Stage(QWidget):
    def __init__(self, look: Look, board: BoardMaker, words: Words[Any], footer: QWidget) -> None:
        super().__init__()
        self.board = board(look, self)
        self.panels: list[PlayerPanel] = []
        self.footnote = Label(role="small", wrap=True)
        self._look = look
        self._words = words

        self._seats = column()
        self._side = boxed(column(self._seats, STRETCH, self.footnote))
        self._middle = QGridLayout()
        self._middle.addWidget(self.board, 0, 0)
        self._middle.setColumnStretch(0, 4)
        self._halves = row(self._side, column(self._middle, footer))
        self._halves.setStretch(1, 5)
        self.setLayout(self._halves)
        self._upright = False
        self._sheet: QWidget | None = None
        look.changed.connect(self._arrange)

    def lay_out(self, view: View[Any]) -> None:
        self.board.settle()
        for panel in self.panels:
            discard(panel)
        tokens = self.board.tokens or [""] * len(view.seats)
        self.panels = [
            PlayerPanel(
                self._look, Player(player_name(seat), portrait_of(seat, n), seat.helped, tokens[n])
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
        """The panels go beside the board, or in an upright window above it."""
        upright, across, down = (
            self._upright,
            QBoxLayout.Direction.LeftToRight,
            QBoxLayout.Direction.TopToBottom,
        )
        self._halves.setDirection(down if upright else across)
        self._halves.setStretch(0, int(not upright))
        self._seats.setDirection(across if upright else down)
        policy = QSizePolicy.Policy
        self._side.setSizePolicy(policy.Ignored, policy.Maximum if upright else policy.Ignored)
        self._fit_side()
        for panel in self.panels:
            rows = 1 if upright else min(4 // len(self.panels), 1 + len(self.board.cells) // 10)
            panel.arrange(upright, rows if self.board.holds_cards else 0)
        self._place_sheet()

    def _fit_side(self) -> None:
        self._side.setMinimumWidth(0 if self._upright else min(usual_width(), self.width() // 4))

    def _place_sheet(self) -> None:
        apart = self._sheet is not None and self.board.result_beside
        beside, below = apart and not self._upright, apart and self._upright
        self._middle.setColumnStretch(1, 3 * beside)
        self._middle.setRowStretch(0, 4)
        self._middle.setRowStretch(1, 3 * below)
        if self._sheet:
            self._middle.removeWidget(self._sheet)
            self._middle.addWidget(self._sheet, int(below), int(beside))

    def _show_pile(self) -> None:
        if isinstance(pile := self.sender(), WonPairs):
            _pairs_dialog(self, self._look, pile.accessibleName(), pile.pairs).open()
