"""Tic-Tac-Toe opponents."""

from dataclasses import replace
from functools import cache
from random import Random

from suite.games.tictactoe.rules import TicTacToeState


def choose(level: str, state: TicTacToeState, seed: int) -> int:
    """Return the square to play. Easy takes a win, medium also blocks, and perfect never errs."""
    moves = state.legal_moves
    if level == "perfect":
        best = _value(state)
        moves = [move for move in moves if -_value(state.play(move)) == best]
    else:
        wins = [move for move in moves if state.play(move).line]
        theirs = replace(state, mover=1 - state.mover)
        blocks = [move for move in moves if level == "medium" and theirs.play(move).line]
        moves = wins or blocks or moves
    return Random(f"{seed} {state.marks}").choice(moves)


def _value(state: TicTacToeState) -> int:
    """Return the mover's result with best play: above 0 for a win, and higher the sooner it is."""
    return _value_of_shape(min(_symmetries(state)))


# Each way of turning or mirroring the board, as the square that lands in each place.
_QUARTER_TURN = (6, 3, 0, 7, 4, 1, 8, 5, 2)
_MIRROR = (2, 1, 0, 5, 4, 3, 8, 7, 6)
_MOVER, _OTHER, _EMPTY = range(3)


def _symmetries(state: TicTacToeState) -> list[tuple[int, ...]]:
    """Return the eight turned and mirrored forms of a position.

    They share one cached value, which keeps the first decision from stalling the window.
    """
    mark_of = {state.mover: _MOVER, 1 - state.mover: _OTHER, None: _EMPTY}
    shape = tuple(mark_of[seat] for seat in state.marks)
    shapes = []
    for _ in range(4):
        shape = tuple([shape[square] for square in _QUARTER_TURN])
        shapes += [shape, tuple([shape[square] for square in _MIRROR])]
    return shapes


@cache
def _value_of_shape(shape: tuple[int, ...]) -> int:
    state = TicTacToeState(tuple(None if mark == _EMPTY else mark for mark in shape), _MOVER)
    if state.line:  # The other player has just won.
        return -1 - shape.count(_EMPTY)
    return max((-_value(state.play(move)) for move in state.legal_moves), default=0)
