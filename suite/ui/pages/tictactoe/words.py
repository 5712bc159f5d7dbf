"""What Tic-Tac-Toe says."""

from collections.abc import Sequence

from suite.games.tictactoe.rules import SIDE
from suite.games.tictactoe.view import Marked, TicTacToeView
from suite.play.view import View
from suite.ui.pages.turns.words import BoardContents, CellContents, Words
from suite.ui.style.direction import fill
from suite.ui.style.language import joined, translate
from suite.ui.style.names import player_name
from suite.ui.widgets.grid import place_name

MARKS = ("players/cross", "players/ring")  # Each seat's drawing.


def contents(view: View[TicTacToeView], place: int) -> str:
    seat = view.board.marks[place]
    if seat is None:
        return translate("TicTacToe", "empty")
    marks = translate("TicTacToe", "X, {name}"), translate("TicTacToe", "O, {name}")
    return fill(marks[seat], name=player_name(view.seats[seat]))


class TicTacToeWords(Words[TicTacToeView]):
    def board(self, view: View[TicTacToeView]) -> BoardContents:
        cells = [
            CellContents(
                contents(view, place),
                drawing="" if seat is None else MARKS[seat],
                seat=seat,
                highlighted=place in view.board.line,
            )
            for place, seat in enumerate(view.board.marks)
        ]
        return BoardContents(translate("TicTacToeBoard", "Board"), SIDE, cells)

    def caption(self, view: View[TicTacToeView], numbers: Sequence[int] = ()) -> str:
        if view.result:
            return ""
        return translate("TicTacToe", "Get three in a row: across, down or corner to corner.")

    def spoken(self, event: object, view: View[TicTacToeView], with_place: bool = False) -> str:
        if not isinstance(event, Marked):
            return ""
        mark = "XO"[self.actor(event, view)]
        return joined([mark, place_name(event.place, SIDE * SIDE, SIDE)]) if with_place else mark

    def actor(self, event: object, view: View[TicTacToeView]) -> int:
        seat = view.board.marks[event.place] if isinstance(event, Marked) else None
        return view.acting if seat is None else seat

    def ends_turn(self, event: object) -> bool:
        return isinstance(event, Marked)

    def places_left(self, view: View[TicTacToeView]) -> Sequence[int]:
        return [place for place, seat in enumerate(view.board.marks) if seat is None]

    def count_left(self, view: View[TicTacToeView]) -> str:
        return translate("TicTacToe", "%n empty square(s)", "", len(self.places_left(view)))

    def sound(self, event: object) -> str:
        return "flip" if isinstance(event, Marked) else super().sound(event)
