"""All that is kept of a turn-taking game."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from suite.games.result import Tally
from suite.games.seats import Seat


@dataclass(frozen=True)
class Record:
    """A game is its players, its setup and its moves. Everything else derives from these."""

    game: str
    seats: tuple[Seat, ...]
    first: int = 0
    setup: Mapping[str, Any] = field(default_factory=dict)  # The game's own, fit for JSON.
    # The computers' chance, and what tells this game from others. It says nothing of the setup.
    seed: int = field(default_factory=lambda: random.getrandbits(62))
    moves: tuple[int, ...] = ()
    hints: tuple[int, ...] = ()  # For each hint, the number of moves made before it.
    seconds: float = 0.0
    tally: Tally = field(default_factory=Tally)  # As it stood before this game.
    on_show: bool = False  # Whether the players were still looking at the last move, or the deal.
    party: Mapping[str, Any] = field(default_factory=dict)  # How its computers find each other.
