"""The people with an installed copy who can be met again with no code."""

import logging
import time
from dataclasses import replace

from suite.games.rejoin import Friend
from suite.games.seats import PORTRAITS, UNNAMED
from suite.storage import values
from suite.storage.database import Change, Database

_log = logging.getLogger(__name__)


class Friends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Friend]:
        """Return the friends who can be read, the last met first."""
        rows = self._database.read(
            "SELECT name, portrait, secret, mailbox, table_id "
            "FROM friends ORDER BY met_at DESC, rowid DESC"
        )
        friends = []
        for name, portrait, *ticket in rows:
            known_portrait = portrait if portrait in PORTRAITS else PORTRAITS[0]
            try:
                friend = Friend(values.text(name), known_portrait, values.ticket(*ticket))
            except ValueError as error:
                _log.warning("Passed over a damaged friend: %s", error)
            else:
                friends.append(friend)
        return friends

    def save(self, friend: Friend) -> None:
        """Remember a friend, in place of any other with that name or that secret."""
        ticket = friend.ticket
        if friend.seat.key in {seat.key for seat in UNNAMED}:  # Keep a name that they gave before.
            known = (each for each in self.all() if each.ticket.secret == ticket.secret)
            friend = next(known, friend)
        row = (
            *(friend.seat.key, friend.name, friend.portrait),
            *(ticket.secret, ticket.mailbox, ticket.table, time.time()),
        )
        statement = "REPLACE INTO friends VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._database.write(Change(lambda connection: connection.execute(statement, row)))

    def forget(self, friend: Friend) -> None:
        self.delete_player(friend.seat.key)

    def rename_player(self, player: str, name: str) -> None:
        for friend in self.all():
            if friend.seat.key == player:
                self.forget(friend)
                self.save(replace(friend, name=name))

    def delete_player(self, player: str) -> None:
        self._database.delete("DELETE FROM friends WHERE player = ?", (player,))
