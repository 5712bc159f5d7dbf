"""The games as Python objects."""

from collections.abc import Iterable, Sequence
from os import PathLike, fspath

from suite import launch
from suite.catalogue import MEMORY, TICTACTOE, TurnGame
from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory.options import EASY
from suite.games.pace import Pace, checked_pace
from suite.games.result import Result
from suite.games.seats import Seat, seat_wishes, with_help
from suite.storage.folder import data_folder
from suite.ui.routes import MemoryChoices, NewGame


class _Game:
    _route: NewGame

    def play(self) -> Result | None:
        """Run the game in a window, until the players quit or close it.

        Returns the result of the last game that they finished, or None. Raises RuntimeError,
        with the cause, if no window can be opened.
        """
        return launch.run(self._route, data_folder(), one_page=True)


class Memory(_Game):
    """A game of Memory. Computers sit after the people; with no players, the prompt asks."""

    def __init__(
        self,
        *players: str,
        computers: str | Sequence[str] = (),
        pairs: int = EASY,
        deal: int | None = None,
        pace: Pace | None = None,
        deck: str | PathLike[str] = PLAYING_CARDS.name,
        hints: bool = True,
        helped: str | Sequence[str] = (),
        one_pair_a_turn: bool = False,
        peek: float = 0,
        face_up: bool = False,
    ) -> None:
        seats, deck = _seats(MEMORY, players, computers), fspath(deck)
        seats = with_help(seats, _listed(helped, "helped"))
        ask = not seats and deck == PLAYING_CARDS.name
        choices = MemoryChoices(
            pairs=pairs,
            deck=deck,
            number=deal,
            hints=bool(hints),
            one_pair_a_turn=bool(one_pair_a_turn),
            peek=peek,
            face_up=bool(face_up),
            pace=None if pace is None else checked_pace(pace),
        )
        self._route = NewGame(MEMORY.key, seats, ask, choices)


class TicTacToe(_Game):
    """A game of Tic-Tac-Toe. Computers sit after the people; with no players, the prompt asks."""

    def __init__(self, *players: str, computers: str | Sequence[str] = ()) -> None:
        seats = _seats(TICTACTOE, players, computers)
        self._route = NewGame(TICTACTOE.key, seats, ask=not seats)


def _seats(
    game: TurnGame, names: Sequence[str], computers: str | Sequence[str]
) -> tuple[Seat, ...]:
    if not all(isinstance(name, str) for name in names):
        raise TypeError("players are given by name; everything else needs its keyword")
    wishes = seat_wishes(names, _listed(computers, "computers"))
    return game.rules.seating.seat(wishes) if wishes else ()


def _listed(given: str | Sequence[str], argument: str) -> list[str]:
    """Return one string, or several, as a list."""
    words = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(word, str) for word in words):
        raise TypeError(f"{argument} takes a string, or a list of strings")
    return words
