"""Tic-Tac-Toe's page, put together from its parts."""

from suite.ui.pages.page import Context
from suite.ui.pages.tictactoe.board import TicTacToeBoard
from suite.ui.pages.tictactoe.words import TicTacToeWords
from suite.ui.pages.turns.page import TurnPage
from suite.ui.pages.turns.parts import Parts


def make_page(context: Context) -> TurnPage:
    return TurnPage(context, Parts("tictactoe", TicTacToeBoard, TicTacToeWords()))
