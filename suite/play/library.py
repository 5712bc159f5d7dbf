"""All that a room and its guests need of storage."""

from collections.abc import Iterable
from typing import Any, Protocol

from suite.decks.pairs import MemoryDeck
from suite.games.memory.deal import Deal
from suite.games.record import Record
from suite.games.rejoin import Bookmark, Friend, Ticket, Tickets
from suite.games.result import Result


class Library(Protocol):
    def deck(self, deck_id: str) -> MemoryDeck | None: ...

    def picture_word(self, name: str, language: str) -> str:
        """Return the word in `language` for the drawing with this English name."""

    def has_played(self, player: str, deal: Deal) -> bool:
        """Say whether the player with this key has turned a card of this very deal."""

    def picture(self, name: str) -> bytes:
        """Return a picture's file, or no bytes if it is not here."""

    def hold_pictures(self, names: Iterable[str]) -> None:
        """Keep these pictures at hand for a friend's game, and let go of an earlier game's."""

    def keep_picture(self, name: str, data: bytes) -> None: ...

    def save_game(self, record: Record[Any], result: Result | None, tickets: Tickets) -> None: ...

    def save_seats(self, record: Record[Any]) -> None:
        """Store a change in who plays an unfinished game."""

    def save_bookmark(self, bookmark: Bookmark) -> None: ...

    def forget_bookmark(self, ticket: Ticket) -> None: ...

    def save_friend(self, friend: Friend) -> None: ...
