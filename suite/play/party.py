"""What a saved game keeps so that its computers can find each other again."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Party(NamedTuple):
    hosting: bool
    mailbox: str  # Its address; empty for the one that the host's own process serves.
    table: str  # What a table on this network goes by; empty for any other.
    port: int  # Where the host served it.
    tickets: dict[str, str]  # By seat, the secret that it is known by. A guest has only its own.


def without_guest(party: Mapping[str, Any], seat: int) -> Mapping[str, Any]:
    """With no guests left, it is a game on one computer."""
    tickets = {key: ticket for key, ticket in party["tickets"].items() if key != str(seat)}
    return {**party, "tickets": tickets} if tickets else {}
