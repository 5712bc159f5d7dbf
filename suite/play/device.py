"""A device in a room: the host's own, or a guest's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any

from suite.games.pace import DEFAULT_PACE, Pace
from suite.games.seats import Seat
from suite.play.link import Listener, Request
from suite.play.view import Update, View


class Presence(Enum):
    HERE = auto()
    LOADING = auto()  # Connected, and fetching the game's pictures.
    AWAY = auto()  # The connection is down, and is expected back.
    LEFT = auto()  # They chose Quit.


class Device(ABC):
    def __init__(self, presence: Presence) -> None:
        self.presence = presence
        self.watching = False
        self.pace: Pace = DEFAULT_PACE
        self.wants_rematch = False
        self.last_reaction = float("-inf")  # When it last sent one.
        self._last_view: View[Any] | None = None

    @abstractmethod
    def plays(self, seat: Seat) -> bool:
        """Say whether `seat` is played from this device."""

    def seats_in(self, seats: Sequence[Seat]) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(seats) if self.plays(seat))

    def show(self, update: Update[Any]) -> None:
        """Pass on an update, unless it would tell this device nothing new."""
        if update.events or update.view != self._last_view:
            self._last_view = update.view
            self._deliver(update)

    @abstractmethod
    def _deliver(self, update: Update[Any]) -> None: ...


class OwnDevice(Device):
    """The computer that holds the room. It is the Link of the people at its keyboard."""

    def __init__(
        self, on_open: Callable[[Device], object], on_request: Callable[[Device, Request], object]
    ) -> None:
        super().__init__(Presence.HERE)
        self._on_open = on_open
        self._on_request = on_request
        self._listener: Listener | None = None

    def open(self, listener: Listener) -> None:
        self._listener = listener
        self._on_open(self)

    def send(self, request: Request) -> None:
        self._on_request(self, request)

    def close(self) -> None:
        self._listener = None

    def plays(self, seat: Seat) -> bool:
        return seat.at_host

    def __str__(self) -> str:
        return "this computer"

    def _deliver(self, update: Update[Any]) -> None:
        if self._listener:
            self._listener(update)
