"""The games as Python objects."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from suite.base import system
from suite.games import tictactoe
from suite.games.memory import rules as memory
from suite.games.memory.deal import EASY, Options
from suite.games.memory.pace import Pace, checked_pace
from suite.games.record import Result, Rules
from suite.games.seats import seat_wishes
from suite.storage.database import data_folder

if TYPE_CHECKING:
    from suite.ui.pages.turns.page import TurnPage
    from suite.ui.shell.window import MainWindow


class _Game(ABC):
    def __init__(
        self, rules: Rules[Any], names: Sequence[str], computers: str | Sequence[str]
    ) -> None:
        if not all(isinstance(name, str) for name in names):
            raise TypeError("players are given by name; everything else needs its keyword")
        levels = [computers] if isinstance(computers, str) else computers
        wishes = seat_wishes(names, levels)
        self._seats = rules.seat(wishes) if wishes else ()

    def play(self) -> Result | None:
        """Run the game in a window, until the players quit or close it.

        Returns the result of the last game that they finished, or None. Raises RuntimeError,
        with the cause, if no window can be opened.
        """
        system.check_window()
        from suite.ui.shell import app

        results: list[Result] = []

        def opening(window: "MainWindow") -> None:
            self._open(window).finished.connect(results.append)
            window.page_left.connect(window.close)

        app.run(data_folder(), opening)
        return results[-1] if results else None

    @abstractmethod
    def _open(self, window: "MainWindow") -> "TurnPage[Any]": ...


class Memory(_Game):
    """A game of Memory. Computers sit after the people; with no players, the prompt asks."""

    def __init__(
        self,
        *players: str,
        computers: str | Sequence[str] = (),
        pairs: int = EASY,
        deal: int | None = None,
        pace: Pace | None = None,
        deck: str | PathLike[str] = Options.deck,
        hints: bool = True,
    ) -> None:
        super().__init__(memory.RULES, players, computers)
        self._options = Options(pairs, fspath(deck), deal, hints)
        self._pace = None if pace is None else checked_pace(pace)

    def _open(self, window: "MainWindow") -> "TurnPage[Any]":
        from suite.ui.shell.launch import open_memory

        ask = not self._seats and self._options.deck == Options.deck
        return open_memory(window, self._seats, ask, self._pace, **asdict(self._options))


class TicTacToe(_Game):
    """A game of Tic-Tac-Toe. Computers sit after the people; with no players, the prompt asks."""

    def __init__(self, *players: str, computers: str | Sequence[str] = ()) -> None:
        super().__init__(tictactoe.RULES, players, computers)

    def _open(self, window: "MainWindow") -> "TurnPage[Any]":
        from suite.ui.shell.launch import open_game

        return open_game(window, tictactoe.RULES.game, self._seats, ask=not self._seats)
