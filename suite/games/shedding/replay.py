"""A whole game laid out for going back and forth."""

from bisect import bisect_left, bisect_right

from suite.games.shedding.rules import Game, conclude, play


class Replay:
    """Every step of a game. Steps share their decks, so this grows with the moves alone."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps = list(play(game))
        self.conclusion = conclude(self.steps[-1])
        self.last = len(self.steps) - 1
        draws = [index for index, step in enumerate(self.steps) if step.drawn and not step.move]
        self._turn_ends = [*(index - 1 for index in draws), self.last]

    def start_of_turn(self, turn: int) -> int:
        """The step that draws its card; for turn 0, the start."""
        return min(self._turn_ends[turn - 1] + 1, self.last) if turn else 0

    def next_turn(self, index: int) -> int:
        """The step that ends the turn under way, or the next turn."""
        return self._turn_ends[min(bisect_right(self._turn_ends, index), len(self._turn_ends) - 1)]

    def previous_turn(self, index: int) -> int:
        """The step that ended the turn before."""
        return self._turn_ends[max(bisect_left(self._turn_ends, index) - 1, 0)]
