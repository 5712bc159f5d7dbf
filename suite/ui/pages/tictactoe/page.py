"""Tic-Tac-Toe, with a running score over rematches."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt

from suite.games.record import Record, Result
from suite.games.tictactoe import RULES, TicTacToeState, score
from suite.players.tictactoe import choose
from suite.ui.pages.page import Context
from suite.ui.pages.tictactoe.board import Board
from suite.ui.pages.turns.page import TurnPage
from suite.ui.pages.turns.session import Pause, Session
from suite.ui.widgets.controls import Item, Label, announce


class TicTacToeSession(Session[TicTacToeState]):
    rules = RULES

    def computer_move(self, level: str) -> int:
        return choose(level, self.state, self.record.seed)

    def pause_after_move(self) -> Pause | None:
        return Pause(self.thinking_seconds()) if self.state.over else None


class TicTacToePage(TurnPage[TicTacToeSession]):
    session_type = TicTacToeSession
    result_beside_board = True

    def __init__(self, context: Context) -> None:
        board = Board(context.look)
        super().__init__(context, board)
        self.board = board

    def new_setup(self, rematch_of: Record | None) -> Mapping[str, Any]:
        return score(rematch_of, RULES.states(rematch_of)[-1])._asdict() if rematch_of else {}

    def set_up(self, session: TicTacToeSession) -> None:
        self.caption.setText(self.tr("Get three in a row: across, down or corner to corner."))

    def draw(self, session: TicTacToeSession) -> None:
        self.board.show_position(session.state, [seat.name for seat in session.record.seats])
        running = score(session.record, session.state)
        for seat, panel in enumerate(self.panels):
            wins = self.tr("%n win(s)", "", running[seat])
            panel.show_standing(wins, (), active=seat == session.acting and not session.ended)
        self.footnote.setText(self.tr("%n draw(s)", "", running.draws))

    def report_move(self, session: TicTacToeSession) -> None:
        self.context.sounds.play("flip")
        self.draw(session)
        announce(self, self.board.cells[session.record.moves[-1]].accessibleName())

    def result_details(self, session: TicTacToeSession, result: Result) -> Item:
        text = self.tr("The score is {0} – {1}.")
        label = Label(text.format(*score(session.record, session.state)))
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return label
