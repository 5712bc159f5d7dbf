"""How seats reach the host, and what they may ask of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from suite.play.view import Update


@dataclass(frozen=True)
class Play:
    step: int
    seat: int
    move: int


@dataclass(frozen=True)
class AskHint:
    step: int
    seat: int


@dataclass(frozen=True)
class GoOn:
    """End a pause that waits for a click."""

    step: int


@dataclass(frozen=True)
class Rematch:
    step: int


@dataclass(frozen=True)
class Watch:
    """A game runs only while someone has it on screen."""

    watching: bool


Request = Play | AskHint | GoOn | Rematch | Watch
Listener = Callable[[Update[Any]], object]


class Link(Protocol):
    def open(self, listener: Listener) -> None:
        """Start hearing from the host. The first update has the Opened event."""

    def send(self, request: Request) -> None:
        """A request that is stale, out of turn or against the rules changes nothing."""

    def close(self) -> None: ...
