"""What is needed to run one kind of game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

from suite.base.deferred import load
from suite.catalogue import TURN_GAMES
from suite.games.pace import Pace
from suite.games.record import Record, SetupT
from suite.games.rules import Rules, StateT
from suite.games.seats import Seat
from suite.play.library import Library
from suite.play.view import Update


@dataclass(frozen=True)
class Pause:
    """A wait after a move or a deal, so that everyone sees it."""

    seconds: float | None  # None waits for a click.
    shown: tuple[int, ...] = ()  # The cells that it keeps on show.
    skippable: bool = False  # Whether the next move may cut it short.
    closing_events: tuple[object, ...] = ()


class Playbook(ABC, Generic[SetupT, StateT]):
    """A game with no options and no hints needs only the abstract methods."""

    rules: Rules[SetupT, StateT]
    # What a guest decodes the game's own parts of an update as.
    setup_type: type[SetupT]
    board_type: type
    event_types: tuple[type, ...]

    @abstractmethod
    def deal(
        self, options: Any, seats: Sequence[Seat], previous: SetupT | None, library: Library
    ) -> tuple[SetupT, Any]:
        """Return a new game's setup, and the options for its rematch."""

    @abstractmethod
    def board(
        self, record: Record[SetupT], states: Sequence[StateT], shown: tuple[int, ...]
    ) -> object:
        """Return what the players see. `shown` are the cells that a pause keeps on show."""

    @abstractmethod
    def events(self, state: StateT, move: int) -> tuple[object, ...]:
        """Return what the players saw happen when `move` led to `state`."""

    @abstractmethod
    def computer_move(self, level: str, record: Record[SetupT], state: StateT) -> int: ...

    @abstractmethod
    def check_update(self, update: Update[Any]) -> None:
        """Raise ValueError unless this game's board can draw an update from another device."""

    def grid(self, board: Any) -> object:
        """Return what a board's cells are laid out from. It must not change during a game."""
        return None

    def thinking_seconds(self, pace: Pace) -> float:
        """Return how long a computer waits before its move."""
        return 0.7

    def seconds_to_listen(self, state: StateT) -> float:
        """Return how long the last move's sound lasts, which a computer does not interrupt."""
        return 0

    def pause(self, record: Record[SetupT], state: StateT, pace: Pace) -> Pause | None:
        """Return the wait that follows the record's last move, or its deal."""
        return Pause(self.thinking_seconds(pace)) if state.over else None

    def options_of(self, setup: SetupT) -> Any:
        """Return the options that would give another game like this one."""
        return None

    def seconds_until_help(self, record: Record[SetupT], state: StateT) -> float | None:
        """Return how long the mover may try alone, or None if no help is to come."""
        return None

    def offers_hints(self, setup: SetupT) -> bool:
        return False

    def has_hint(self, record: Record[SetupT], state: StateT) -> bool:
        """Say whether one more hint would tell the mover anything."""
        return False


@cache
def playbook_for(game: str) -> Playbook[Any, Any]:
    playbook: Playbook[Any, Any] = load(TURN_GAMES[game].playbook)()
    return playbook


def require(condition: bool, reason: str) -> None:
    """Raise ValueError with `reason` unless `condition` holds."""
    if not condition:
        raise ValueError(reason)
