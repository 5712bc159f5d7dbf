"""A guest's ways back to unfinished games on other computers."""

import json
import logging
from dataclasses import replace
from typing import Any

from suite.catalogue import TURN_GAMES
from suite.games.rejoin import Bookmark, Ticket
from suite.storage import values
from suite.storage.database import Change, Database

_log = logging.getLogger(__name__)


class Bookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Bookmark]:
        """Return the bookmarks that can be read, the last played first."""
        rows = self._database.read(
            "SELECT secret, mailbox, table_id, game, seats, own_seat, played_at "
            "FROM bookmarks ORDER BY played_at DESC"
        )
        bookmarks = []
        for row in rows:
            try:
                bookmarks.append(_bookmark(*row))
            except (ValueError, TypeError) as error:
                _log.warning("Passed over a damaged bookmark: %s", error)
        return bookmarks

    def save(self, bookmark: Bookmark) -> None:
        """Store a bookmark, in place of any other for the same connection."""
        self._write(bookmark, deletes=False)

    def forget(self, ticket: Ticket) -> None:
        self._database.delete("DELETE FROM bookmarks WHERE secret = ?", (ticket.secret,))

    def rename_player(self, player: str, name: str) -> None:
        for bookmark in self._with_player(player):
            seats = (replace(s, name=name) if s.key == player else s for s in bookmark.seats)
            self._write(replace(bookmark, seats=tuple(seats)), deletes=True)

    def delete_player(self, player: str) -> None:
        for bookmark in self._with_player(player):
            self.forget(bookmark.ticket)

    def _with_player(self, player: str) -> list[Bookmark]:
        return [each for each in self.all() if any(seat.key == player for seat in each.seats)]

    def _write(self, bookmark: Bookmark, deletes: bool) -> None:
        ticket = bookmark.ticket
        seats = [[seat.name, seat.level, seat.helped, seat.portrait] for seat in bookmark.seats]
        row = (
            *(ticket.secret, ticket.mailbox, ticket.table),
            *(bookmark.game, json.dumps(seats), bookmark.own_seat, bookmark.played_at),
        )
        statement = "REPLACE INTO bookmarks VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._database.write(
            Change(lambda connection: connection.execute(statement, row), deletes=deletes)
        )


def _bookmark(
    secret: Any, mailbox: Any, table: Any, game: Any, seats: Any, own_seat: Any, played_at: Any
) -> Bookmark:
    players = tuple(values.seat(*fields) for fields in values.parsed(seats))
    if game not in TURN_GAMES or not mailbox:
        raise ValueError("its game or its mailbox is unknown")
    return Bookmark(
        values.ticket(secret, mailbox, table),
        game,
        players,
        values.count(own_seat, most=len(players) - 1),
        values.seconds(played_at),
    )
