"""What hosting and joining both work with."""

import re
from typing import NamedTuple

from suite.base.messages import InputError
from suite.games.record import Record
from suite.net.addresses import checked_mailbox
from suite.net.messages import typed
from suite.play.clock import Scheduler
from suite.play.dealer import Dealer
from suite.play.party import Party
from suite.storage.store import Store


class Services(NamedTuple):
    store: Store
    dealer: Dealer
    scheduler: Scheduler


def stored_party(record: Record) -> Party:
    """Raises InputError if it is damaged."""
    try:
        party: Party = typed([record.party.get(name) for name in Party._fields], Party)
        seats = {str(n) for n, seat in enumerate(record.seats) if not seat.level}
        if (
            party.tickets.keys() <= seats
            and {bool(re.fullmatch(r"[0-9]{1,20}-\w+", t, re.A)) for t in party.tickets.values()}
            == {True}
            and party.port in range(2**16)
            and (
                checked_mailbox(party.mailbox)
                if party.mailbox
                else party.hosting and party.table.isalnum()
            )
        ):
            return party
    except ValueError:
        pass
    raise InputError("this game's record is damaged, so its computers cannot find each other")
