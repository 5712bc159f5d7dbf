"""What is kept so that the devices of an unfinished game can find each other again."""

from collections.abc import Mapping
from dataclasses import dataclass

from suite.games.seats import Seat


@dataclass(frozen=True)
class Ticket:
    """The details with which one connection is made again, with no code."""

    secret: str  # Known only to the two ends.
    mailbox: str = ""  # The server's address. Empty on a host that serves the mailbox itself.
    table: str = ""  # The id under which such a host is found on its network.
    port: int = 0  # Where such a host listened.


Tickets = Mapping[int, Ticket]  # A host's, by the guest's seat.


@dataclass(frozen=True)
class Bookmark:
    """A guest's way back to an unfinished game. The game itself stays with the host."""

    ticket: Ticket
    game: str
    seats: tuple[Seat, ...]
    own_seat: int
    played_at: float
