"""The record: everything that is stored of a turn-taking game."""

import random
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from suite.games.result import Tally
from suite.games.seats import Seat

SetupT = TypeVar("SetupT")


@dataclass(frozen=True)
class Record(Generic[SetupT]):
    """A game is its players, its setup and its moves. Everything else derives from these."""

    game: str
    seats: tuple[Seat, ...]
    setup: SetupT  # Memory's is a Deal. Tic-Tac-Toe has None.
    first: int = 0  # The seat that starts.
    # Identifies the game in storage and seeds its computer players. It says nothing of the setup.
    seed: int = field(default_factory=lambda: random.getrandbits(62))
    moves: tuple[int, ...] = ()
    hints: tuple[int, ...] = ()  # For each hint, the number of moves made before it.
    # Likewise for each time that the helping hand lit up. None in a game from before it waited.
    helps: tuple[int, ...] | None = ()
    seconds: float = 0.0
    tally: Tally = field(default_factory=Tally)  # As it stood before this game.
    on_show: bool = False  # Whether the players were still looking at the last move, or the deal.
