"""What Tic-Tac-Toe hands to the turn page."""

from suite.ui.pages.page import Context
from suite.ui.pages.tictactoe.board import TicTacToeBoard
from suite.ui.pages.tictactoe.words import TicTacToeWords
from suite.ui.pages.turns.interface import GameInterface


def make_interface(context: Context) -> GameInterface:
    return GameInterface(TicTacToeBoard, TicTacToeWords())
