"""Stepping back and forth through a game."""

from bisect import bisect_left, bisect_right

from suite.games.shedding.rules import Game, conclude, play


class Replay:
    """Every step of a game. Steps share their decks, so memory grows only with the moves."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps = list(play(game))
        self.conclusion = conclude(self.steps[-1])
        self.last = len(self.steps) - 1
        draws = [index for index, step in enumerate(self.steps) if step.drawn and not step.move]
        # The last step of each turn. Turn 0 is the starting position.
        self._turn_ends = [index - 1 for index in draws] + [self.last]

    def start_of_turn(self, turn: int) -> int:
        """Return the step at which a turn's card is drawn. Turn 0 is the starting position."""
        if turn == 0:
            return 0
        return min(self._turn_ends[turn - 1] + 1, self.last)

    def next_turn(self, index: int) -> int:
        """Return the first step after `index` that ends a turn, or else the last step."""
        turn = bisect_right(self._turn_ends, index)
        return self._turn_ends[turn] if turn < len(self._turn_ends) else self.last

    def previous_turn(self, index: int) -> int:
        """Return the last step before `index` that ends a turn, or else the start."""
        turn = bisect_left(self._turn_ends, index) - 1
        return self._turn_ends[max(turn, 0)]
