from collections import Counter
from functools import cache

import pytest

from suite.games.rules import IllegalMoveError
from suite.games.tictactoe.rules import TicTacToeState
from suite.players.tictactoe import choose


def test_full_enumeration_gives_the_known_counts():
    @cache
    def endings(position):
        if position.over:
            return Counter([position.winner])
        return sum((endings(position.play(move)) for move in position.legal_moves), Counter())

    games = endings(TicTacToeState())
    assert endings.cache_info().currsize == 5478
    assert games.total() == 255_168
    assert games == {0: 131_184, 1: 77_904, None: 46_080}


@pytest.mark.parametrize("first", [0, 1])
def test_perfect_never_loses_to_any_play(first):
    @cache
    def winners(position):
        if position.over:
            return {position.winner}
        moves = position.legal_moves
        if position.mover == 0:
            moves = {choose("perfect", position, seed) for seed in range(12)}
        return set().union(*(winners(position.play(move)) for move in moves))

    assert winners(TicTacToeState(mover=first)) == {0, None}


def test_easy_takes_a_win_but_does_not_always_block():
    can_win = TicTacToeState((0, 0, None, 1, 1, None, None, None, None), mover=0)
    must_block = TicTacToeState((0, 0, None, 1, None, None, None, None, None), mover=1)
    assert {choose("easy", can_win, seed) for seed in range(20)} == {2}
    assert len({choose("easy", must_block, seed) for seed in range(20)}) > 1


def test_a_marked_square_and_a_finished_game_take_no_move():
    with pytest.raises(IllegalMoveError):
        TicTacToeState().play(4).play(4)
    with pytest.raises(IllegalMoveError):
        TicTacToeState((0, 0, 0, 1, 1, None, None, None, None), mover=1).play(5)


def test_medium_wins_or_else_blocks_but_can_be_forked():
    def choices(*marks):
        return {choose("medium", TicTacToeState(marks, mover=1), seed) for seed in range(20)}

    assert choices(0, 0, None, 1, 1, None, 0, None, None) == {5}
    assert choices(0, 0, None, 1, None, None, None, None, None) == {2}
    assert choices(0, None, None, None, 1, None, None, None, 0) & {2, 6}  # A corner loses.
