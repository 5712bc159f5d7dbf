"""Running Tic-Tac-Toe."""

from collections.abc import Sequence
from types import NoneType

from suite.games.record import Record
from suite.games.seats import Seat
from suite.games.tictactoe.rules import RULES, SQUARES, TicTacToeState
from suite.games.tictactoe.view import Marked, TicTacToeView
from suite.play.library import Library
from suite.play.playbook import Playbook, require
from suite.play.view import Update
from suite.players.tictactoe import choose


class TicTacToePlaybook(Playbook[None, TicTacToeState]):
    rules = RULES
    setup_type = NoneType
    board_type = TicTacToeView
    event_types = (Marked,)

    def deal(
        self, options: None, seats: Sequence[Seat], previous: None, library: Library
    ) -> tuple[None, None]:
        return None, None

    def board(
        self, record: Record[None], states: Sequence[TicTacToeState], shown: tuple[int, ...]
    ) -> TicTacToeView:
        return TicTacToeView(states[-1].marks, states[-1].line or ())

    def events(self, state: TicTacToeState, move: int) -> tuple[object, ...]:
        return (Marked(move),)

    def computer_move(self, level: str, record: Record[None], state: TicTacToeState) -> int:
        return choose(level, state, record.seed)

    def check_update(self, update: Update[TicTacToeView]) -> None:
        view = update.view
        require(set(view.board.marks) <= {0, 1, None}, "a mark belongs to nobody")
        require(set(view.playable) <= set(SQUARES), "a playable square is off the board")
