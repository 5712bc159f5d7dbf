"""What is kept so that the devices of an unfinished game can find each other again."""

from collections.abc import Mapping
from dataclasses import dataclass

from suite.games.seats import Seat


@dataclass(frozen=True)
class Ticket:
    """The rejoin details of one connection, with which it is made again without a code."""

    secret: str  # Known only to the two ends.
    mailbox: str = ""  # The server's address. Empty on a host that serves the mailbox itself.
    table: str = ""  # The id under which such a host is found on its network.
    port: int = 0  # Where such a host listened.
    listen: str = ""  # The one address on which it did. Empty for all of them.
    browser: bool = False  # Whether the guest is a browser, and not an installed copy.


Tickets = Mapping[int, Ticket]  # A host's, by the guest's seat.


@dataclass(frozen=True)
class Friend:
    """Someone with an installed copy, who can be met again with no code."""

    name: str
    portrait: str
    ticket: Ticket  # From the last meeting, whoever hosted it.

    @property
    def was_nearby(self) -> bool:
        return bool(self.ticket.table)

    @property
    def server(self) -> str:
        """The mailbox at which they last met, if that was over the internet."""
        return "" if self.was_nearby else self.ticket.mailbox

    @property
    def seat(self) -> Seat:
        return Seat(self.name, portrait=self.portrait, guest=True)


@dataclass(frozen=True)
class Bookmark:
    """What a guest stores to rejoin an unfinished game. The game itself stays with the host."""

    ticket: Ticket
    game: str
    seats: tuple[Seat, ...]
    own_seat: int
    played_at: float
