"""The decks that players have added, with copies of their pictures."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from suite.base.messages import InputError, printable
from suite.base.names import MAX_NAME, clean_name, fold
from suite.decks.pairs import BUILT_IN, MIN_PAIRS, PairSet, card_from_json, card_to_json
from suite.storage import values
from suite.storage.database import Change, Database


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.folder / "pictures"

    def all(self) -> list[PairSet]:
        return list(self._each())

    def get(self, deck_id: str) -> PairSet | None:
        return next((deck for deck in self._each() if deck.id == deck_id), None)

    def named(self, name: str) -> PairSet | None:
        return next((deck for deck in self._each() if fold(deck.name) == fold(name)), None)

    def add(self, deck: PairSet, pictures: Mapping[str, bytes]) -> PairSet:
        """Store a deck under a free name. Adding the very same deck again gives the stored one."""
        for name, data in pictures.items():
            self._database.attach(self._path(name), data)
        existing = {fold(other.name): other for other in self.all()}
        stem = printable(" ".join(deck.name.split()))[:MAX_NAME] or "Deck"
        names = (stem if n == 1 else f"{stem[: MAX_NAME - 4]} {n}" for n in count(1))
        name = next(n for n in names if existing.get(fold(n), deck).pairs == deck.pairs)
        if fold(name) in existing:
            deck = existing[fold(name)]  # Storing it again brings back any picture that has gone.
        else:
            deck = PairSet(os.urandom(8).hex(), name, deck.pairs)
        row = deck.id, deck.name, json.dumps([card_to_json(card) for card in deck.cards])
        self._database.execute("INSERT OR REPLACE INTO decks VALUES (?, ?, ?)", row)
        return deck

    def rename(self, deck_id: str, name: str) -> None:
        name = clean_name(name)
        if not name:
            raise InputError("a deck needs a name")
        if (other := self.named(name)) and other.id != deck_id:
            raise InputError('there is already a deck named "{name}"', name=name)
        self._database.execute("UPDATE decks SET name = ? WHERE id = ?", (name, deck_id))

    def remove(self, deck_id: str) -> None:
        """Remove a deck, and those of its pictures that no game or other deck shows."""
        deck = self.get(deck_id)
        pictures = {card.picture for card in deck.cards if card.picture} if deck else set()

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM decks WHERE id = ?", (deck_id,))

        self._database.write(Change(delete, stored=partial(self._drop_unused, pictures)))

    def keep_picture(self, name: str, data: bytes) -> None:
        """Store a picture that a game shows, although no deck here has it."""
        self._database.attach(self._path(name), data)
        if self._database.outage is None:
            self._database.flush()

    def picture(self, name: str) -> bytes:
        """A picture's file; empty if it has gone."""
        try:
            return self._database.attachment(self._path(name))
        except (OSError, ValueError):
            return b""

    def _each(self) -> Iterator[PairSet]:
        """Lazily, so that dealing a built-in deck reads none of the stored ones."""
        yield from BUILT_IN
        rows = self._database.read("SELECT CAST(id AS TEXT), CAST(name AS TEXT), cards FROM decks")
        for deck_id, name, cards in sorted(rows, key=lambda row: fold(str(row[1]))):
            with suppress(ValueError, TypeError, KeyError, AttributeError):  # A damaged row.
                deck = PairSet.from_cards(
                    values.text(deck_id),
                    values.text(name),
                    map(card_from_json, values.parsed(cards)),
                )
                if len(deck.pairs) >= MIN_PAIRS:
                    yield deck

    def _drop_unused(self, pictures: set[str]) -> None:
        users = self._database.read(
            "SELECT setup FROM games WHERE instr(setup, '\"picture\"') "
            "UNION ALL SELECT cards FROM decks"
        )
        if self._database.outage is None:  # Or the list may be short of the truth.
            for picture in pictures - {word for (text,) in users for word in str(text).split('"')}:
                with suppress(OSError, ValueError):
                    self._path(picture).unlink()

    def _path(self, picture: str) -> Path:
        return self._folder / Path(picture).name
