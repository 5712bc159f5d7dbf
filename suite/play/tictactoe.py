"""Hosting Tic-Tac-Toe."""

from collections.abc import Sequence

from suite.games.record import Record
from suite.games.tictactoe.rules import RULES, TicTacToeState
from suite.games.tictactoe.view import Marked, TicTacToeView
from suite.play.playbook import Playbook
from suite.players.tictactoe import choose


class TicTacToePlaybook(Playbook[TicTacToeState]):
    rules = RULES

    def board(
        self, record: Record, states: Sequence[TicTacToeState], shown: tuple[int, ...]
    ) -> TicTacToeView:
        return TicTacToeView(states[-1].marks, states[-1].line or ())

    def events(self, state: TicTacToeState, move: int) -> tuple[object, ...]:
        return (Marked(move),)

    def computer_move(self, level: str, record: Record, state: TicTacToeState) -> int:
        return choose(level, state, record.seed)
