"""What a host must know to run one kind of game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from suite.games.record import Record
from suite.games.result import Result
from suite.games.rules import Rules, StateT
from suite.games.seats import Seat
from suite.storage.store import Store


class Pause(NamedTuple):
    """A wait after a move, so that everyone sees what it did."""

    seconds: float | None  # None waits for a click.
    shown: tuple[int, ...] = ()  # The cells that it holds on show.
    skippable: bool = False  # Whether the next move may cut it short.
    closing: tuple[object, ...] = ()  # The events that its end brings.


class Playbook(ABC, Generic[StateT]):
    """A game with no options and no hints needs only the abstract methods."""

    rules: Rules[StateT]

    def __init__(self, store: Store) -> None:
        self.store = store

    @abstractmethod
    def board(self, record: Record, states: Sequence[StateT], shown: tuple[int, ...]) -> object:
        """What the players see. `shown` are the cells that a pause holds on show."""

    @abstractmethod
    def events(self, state: StateT, move: int) -> tuple[object, ...]:
        """What the players saw happen when `move` led to `state`."""

    @abstractmethod
    def computer_move(self, level: str, record: Record, state: StateT) -> int: ...

    def save(self, record: Record, result: Result | None) -> None:
        self.store.games.save(record, result, self.rules.variants(record))

    def thinking_seconds(self) -> float:
        return 0.7

    def pause(self, record: Record, state: StateT) -> Pause | None:
        """The wait that follows the record's last move, or its deal."""
        return Pause(self.thinking_seconds()) if state.over else None

    def options(self, choices: Mapping[str, Any], remembered: bool) -> Any:
        """The defaults, or else the options last used, with `choices` laid over them."""
        return None

    def remember(self, options: Any) -> None:
        """Make these the options last used."""

    def options_of(self, record: Record) -> Any:
        """The options that would give another game like this one."""
        return None

    def deal(
        self, options: Any, seats: Sequence[Seat], previous: Record | None
    ) -> tuple[Mapping[str, Any], Any]:
        """A new game's setup, and the options for its rematch."""
        return {}, None

    def pictures(self, record: Record) -> set[str]:
        """The stored pictures that the game shows."""
        return set()

    def again(self, setup: Mapping[str, Any]) -> Mapping[str, Any]:
        """The setup for playing a stored game once more."""
        return setup

    def offers_hints(self, record: Record) -> bool:
        return False

    def has_hint(self, record: Record, state: StateT) -> bool:
        """Whether one more hint would tell the mover anything."""
        return False
