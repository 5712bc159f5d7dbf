"""The part of the store that a room or a guest is handed: see `suite.play.library`."""

from collections.abc import Callable, Iterable
from typing import Any

from suite.decks.pairs import MemoryDeck
from suite.games.memory.deal import Deal
from suite.games.record import Record
from suite.games.rejoin import Bookmark, Friend, Ticket, Tickets
from suite.games.result import Result
from suite.storage.store import Store


class StoredLibrary:
    def __init__(
        self, store: Store, translate: Callable[[str, str], str] = lambda name, language: name
    ) -> None:
        """`translate` comes from the interface, which has the translations."""
        self._translate = translate
        self._store = store

    def deck(self, deck_id: str) -> MemoryDeck | None:
        return self._store.decks.get(deck_id)

    def picture_word(self, name: str, language: str) -> str:
        return self._translate(name, language)

    def has_played(self, player: str, deal: Deal) -> bool:
        return self._store.memory_history.has_played(player, deal)

    def picture(self, name: str) -> bytes:
        return self._store.decks.picture(name)

    def hold_pictures(self, names: Iterable[str]) -> None:
        self._store.decks.hold_pictures(names)

    def keep_picture(self, name: str, data: bytes) -> None:
        self._store.decks.keep_picture(name, data)

    def save_game(self, record: Record[Any], result: Result | None, tickets: Tickets) -> None:
        self._store.games.save(record, result, tickets)

    def save_seats(self, record: Record[Any]) -> None:
        self._store.games.reseat(record)

    def save_bookmark(self, bookmark: Bookmark) -> None:
        self._store.bookmarks.save(bookmark)

    def forget_bookmark(self, ticket: Ticket) -> None:
        self._store.bookmarks.forget(ticket)

    def save_friend(self, friend: Friend) -> None:
        self._store.friends.save(friend)
