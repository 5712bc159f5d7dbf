"""The decks that players have added, with copies of their pictures."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, count
from pathlib import Path

from suite.base.messages import InputError
from suite.base.names import MAX_NAME, clean_name, fold
from suite.decks.generated import generated
from suite.decks.pairs import CLASSIC, PairSet, card_from_json, card_to_json
from suite.storage import values
from suite.storage.database import Change, Database


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.folder / "pictures"

    def all(self) -> list[PairSet]:
        return [*CLASSIC, *self._stored(), *generated()]

    def get(self, deck_id: str) -> PairSet | None:
        def each() -> Iterator[PairSet]:  # Lazily, so that dealing one deck reads no other.
            yield from CLASSIC
            yield from self._stored("WHERE id = ?", deck_id)
            yield from generated()

        return next((deck for deck in each() if deck.id == deck_id), None)

    def named(self, name: str) -> PairSet | None:
        """The generated decks do not count: people may have had their own under those names."""
        return next((d for d in chain(CLASSIC, self._stored()) if fold(d.name) == fold(name)), None)

    def add(self, deck: PairSet, pictures: Mapping[str, bytes]) -> PairSet:
        """Store a deck under a free name. Adding the very same deck again gives the stored one."""
        existing = {fold(other.name): other for other in (*CLASSIC, *self._stored())}
        stem = short_name(deck.name)
        names = (stem if n == 1 else f"{stem[: MAX_NAME - 4]} {n}" for n in count(1))
        name = next(n for n in names if existing.get(fold(n), deck).pairs == deck.pairs)
        if same := existing.get(fold(name)):
            # Storing it again brings back any picture that has gone.
            deck = replace(same, languages=deck.languages) if any(deck.languages) else same
        else:
            deck = replace(deck, id=os.urandom(8).hex(), name=name)
        return deck if deck in CLASSIC else self.update(deck, pictures)

    def update(self, deck: PairSet, pictures: Mapping[str, bytes]) -> PairSet:
        """Store a deck in place of the one with its id. Games hold their own cards."""
        for name in deck.pictures & pictures.keys():
            self._database.attach(self._path(name), pictures[name])
        cards = json.dumps([card_to_json(card) for card in deck.cards])
        row = deck.id, deck.name, cards, ",".join(deck.languages)
        self._change(deck.id, "INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?)", row)
        return deck

    def free_name(self, deck_id: str, name: str) -> str:
        """`name` tidied. InputError if this deck cannot have it."""
        name = clean_name(name)
        if not name:
            raise InputError("a deck needs a name")
        if (other := self.named(name)) and other.id != deck_id:
            raise InputError('there is already a deck named "{name}"', name=name)
        return name

    def remove(self, deck_id: str) -> None:
        self._change(deck_id, "DELETE FROM decks WHERE id = ?", (deck_id,))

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

    def _stored(self, where: str = "", *wanted: str) -> Iterator[PairSet]:
        columns = "CAST(id AS TEXT), CAST(name AS TEXT), cards, CAST(languages AS TEXT)"
        rows = self._database.read(f"SELECT {columns} FROM decks {where}", wanted)
        for row in sorted(rows, key=lambda row: fold(str(row[1]))):
            if deck := _parsed(*row):
                yield deck

    def _change(self, deck_id: str, statement: str, row: tuple[str, ...]) -> None:
        """Afterwards, those of the deck's old pictures go that no game or deck shows."""
        old = self.get(deck_id)
        tidy = partial(self._drop_unused, old.pictures if old else set())
        self._database.write(Change(lambda db: db.execute(statement, row), stored=tidy))

    def _drop_unused(self, pictures: set[str]) -> None:
        if not pictures:
            return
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


def short_name(name: str) -> str:
    return " ".join(name.split())[:MAX_NAME].strip() or "Deck"


@lru_cache(maxsize=16)  # The largest deck takes a fifth of a second.
def _parsed(deck_id: object, name: object, cards: object, languages: object) -> PairSet | None:
    with suppress(ValueError, TypeError, KeyError, AttributeError):  # A damaged row.
        found = PairSet.from_cards("", "", map(card_from_json, values.parsed(cards)))
        front, _, back = str(languages).partition(",")
        # Made anew, because version 1 did not keep the cards' sides.
        deck = PairSet.of(values.text(deck_id), values.text(name), found.faces, (front, back))
        return deck if deck.is_playable else None
    return None
