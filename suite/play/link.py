"""How seats reach the host, and what they may ask of it."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from suite.play.view import Update


class Play(NamedTuple):
    step: int
    seat: int
    move: int


class AskHint(NamedTuple):
    step: int
    seat: int


class GoOn(NamedTuple):
    """End a pause that waits for a click."""

    step: int


class Rematch(NamedTuple):
    step: int


class Replace(NamedTuple):
    """Give the seat of a guest who is away to a computer, or to the host's keyboard."""

    step: int
    seat: int
    by_computer: bool


class Watch(NamedTuple):
    """A game runs only while someone has it on screen."""

    watching: bool


Request = Play | AskHint | GoOn | Rematch | Replace | Watch
Listener = Callable[[Update[Any]], object]


class Link(Protocol):
    def open(self, listener: Listener) -> None:
        """Start hearing from the host. The first update has the Opened event."""

    def send(self, request: Request) -> None:
        """A request that is stale, out of turn or against the rules changes nothing."""

    def close(self) -> None: ...
