"""All that a room and its guests know of the network."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from suite.base.messages import Message
from suite.games.rejoin import Ticket
from suite.play.messages import FromGuest, FromHost

SentT_contra = TypeVar("SentT_contra", contravariant=True)
ReceivedT_co = TypeVar("ReceivedT_co", covariant=True)


@dataclass(frozen=True)
class Connected:
    """The connection is up, for the first time or again. Both ends start afresh."""


@dataclass(frozen=True)
class Disconnected:
    """The connection is down, and is trying to come back."""


@dataclass(frozen=True)
class Failed:
    """The connection could not be made, and has stopped trying."""

    problem: Message


@dataclass(frozen=True)
class Unreadable:
    """A message arrived that is malformed, or past a limit."""

    reason: str


Status = Connected | Disconnected | Failed | Unreadable


class Connection(Protocol[SentT_contra, ReceivedT_co]):
    """Carries messages in order, and says when it is up. It is used on the scheduler's thread."""

    @property
    def ticket(self) -> Ticket | None:
        """The details for making it again in a later run. None until it has been up."""

    def listen(self, listener: Callable[[ReceivedT_co | Status], object]) -> None:
        """Tell `listener` of all that happens from now on, never from inside another call."""

    def send(self, message: SentT_contra) -> None:
        """Send a message. It is lost if the connection is down."""

    def close(self) -> None:
        """Hang up, after the messages already sent. The listener hears no more."""


ToGuest = Connection[FromHost, FromGuest]
ToHost = Connection[FromGuest, FromHost]
