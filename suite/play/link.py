"""How a page reaches its room, and what it may ask there."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from suite.games.limits import Count, Place, SeatNumber
from suite.games.pace import SLOWEST
from suite.play.view import Reaction, Update


class Play(Struct, frozen=True, tag=True):
    step: Count
    seat: SeatNumber
    move: Place


class AskHint(Struct, frozen=True, tag=True):
    step: Count
    seat: SeatNumber


class GoOn(Struct, frozen=True, tag=True):
    """End a pause that waits for a click."""

    step: Count


class Rematch(Struct, frozen=True, tag=True):
    """Say that this device is ready for another game. It starts when all are."""

    step: Count


class Replace(Struct, frozen=True, tag=True):
    """Give the seat of a missing guest to a computer, or to the host's keyboard."""

    step: Count
    seat: SeatNumber
    by_computer: bool


class Watch(Struct, frozen=True, tag=True):
    """Say whether the game is on this device's screen. It runs only while it is on someone's."""

    watching: bool


class SetPace(Struct, frozen=True, tag=True):
    """Say how long the people at this device need to look at a miss."""

    pace: Annotated[float, Meta(ge=0, le=SLOWEST)] | Literal["click"]


class React(Struct, frozen=True, tag=True):
    reaction: Reaction


Request = Play | AskHint | GoOn | Rematch | Replace | Watch | SetPace | React
Listener = Callable[[Update[Any]], object]


class RefusedError(Exception):
    """A request is stale, out of turn or against the rules. The text gives the reason."""


class Link(Protocol):
    def open(self, listener: Listener) -> None:
        """Send updates to `listener` from now on. Its first one has the Opened event."""

    def send(self, request: Request) -> None:
        """Make a request. One that is refused changes nothing, and its reason is logged."""
