"""The board and the players' panels. It draws a view, and knows nothing else of the game."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from suite.play.view import View
from suite.ui.pages.turns.board import Board
from suite.ui.pages.turns.words import Words
from suite.ui.style.look import Look
from suite.ui.widgets.controls import STRETCH, ElidedLabel, column, discard, row
from suite.ui.widgets.player_panel import PlayerPanel, usual_width

BoardMaker = Callable[[Look, QWidget], Board[Any, Any]]  # The widget is the stage, to animate on.


class Stage(QWidget):
    def __init__(self, look: Look, board: BoardMaker, words: Words[Any], footer: QWidget) -> None:
        super().__init__()
        self.board = board(look, self)
        self.panels: list[PlayerPanel] = []
        self.footnote = ElidedLabel(role="muted")
        self._look = look
        self._words = words

        self._panel_column = column()
        side = QWidget()
        side.setMinimumWidth(usual_width())
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        side.setLayout(column(self._panel_column, STRETCH, self.footnote))
        self._middle = QGridLayout()
        self._middle.addWidget(self.board, 0, 0)
        self._middle.setColumnStretch(0, 4)
        halves = row(side, column(self._middle, footer))
        halves.setStretch(0, 1)
        halves.setStretch(1, 5)
        self.setLayout(halves)

    def lay_out(self, view: View[Any]) -> None:
        self.board.settle()
        for panel in self.panels:
            discard(panel)
        self.panels = [
            PlayerPanel(self._look, seat, name, self.board.holds_cards)
            for seat, name in enumerate(view.names)
        ]
        for panel in self.panels:
            self._panel_column.addWidget(panel)
        self.board.lay_out(view)

    def show_view(self, view: View[Any]) -> None:
        self.board.show_view(view)
        self.footnote.setText(self._words.footnote(view))
        for seat, panel in enumerate(self.panels):
            active = seat == view.acting and not view.ended
            panel.show_standing(
                self._words.standing(view, seat), self.board.pile(view, seat), active
            )

    def show_result(self, sheet: QWidget | None) -> None:
        """Make room for a sheet, or with None take that room back."""
        beside = sheet is not None and self.board.result_beside
        self._middle.setColumnStretch(1, 3 if beside else 0)
        self.board.setEnabled(sheet is None)
        if sheet:
            self._middle.addWidget(sheet, 0, int(beside))
            sheet.show()
