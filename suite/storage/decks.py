"""The decks that players have added, with copies of their pictures."""

import json
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, count

from suite.base.messages import InputError
from suite.base.names import MAX_NAME, clean_name, fitted_name, fold
from suite.decks.generated import later_built_ins
from suite.decks.pairs import CLASSIC, MemoryDeck, card_from_json, card_to_json
from suite.storage import values
from suite.storage.database import Database

_log = logging.getLogger(__name__)


class DeckStore:
    """Finds any deck, built in or added, and stores the added ones."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._pictures = database.pictures

    def all(self) -> list[MemoryDeck]:
        return [*CLASSIC, *self._stored(), *later_built_ins()]

    def get(self, deck_id: str) -> MemoryDeck | None:
        def each() -> Iterator[MemoryDeck]:  # Lazily, so that dealing one deck reads no other.
            yield from CLASSIC
            yield from self._stored("WHERE id = ?", deck_id)
            yield from later_built_ins()

        return next((deck for deck in each() if deck.id == deck_id), None)

    def named(self, name: str) -> MemoryDeck | None:
        """Find a deck by name. Generated decks are left out: people's own may share their names."""
        decks = chain(CLASSIC, self._stored())
        return next((deck for deck in decks if fold(deck.name) == fold(name)), None)

    def add(self, deck: MemoryDeck, pictures: Mapping[str, bytes]) -> MemoryDeck:
        """Store a deck under a free name. Adding the very same deck again gives the stored one."""
        existing = {fold(other.name): other for other in (*CLASSIC, *self._stored())}
        for name in _numbered_names(short_name(deck.name)):
            namesake = existing.get(fold(name))
            if namesake is None or namesake.pairs == deck.pairs:
                break
        if namesake is None:
            deck = replace(deck, id=os.urandom(8).hex(), name=name)
        else:
            languages = deck.languages if any(deck.languages) else namesake.languages
            deck = replace(namesake, languages=languages, units=deck.units or namesake.units)
        if deck in CLASSIC:
            return deck
        # A deck that was there already is stored again, which brings back any lost picture.
        return self.update(deck, pictures)

    def update(self, deck: MemoryDeck, pictures: Mapping[str, bytes]) -> MemoryDeck:
        """Store a deck in place of the one with its id. Games hold their own cards."""
        for name in deck.files & pictures.keys():
            self._pictures.waiting[name] = pictures[name]
            self._pictures.held.pop(name, None)  # It may be a friend's reduced copy.
        row = deck.id, deck.name, _cards_json(deck), ",".join(deck.languages)
        self._database.delete("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?)", row)
        return deck

    def free_name(self, deck_id: str, name: str) -> str:
        """Return `name` tidied. Raises InputError if this deck cannot have it."""
        name = clean_name(name)
        if not name:
            raise InputError("a deck needs a name")
        if (other := self.named(name)) and other.id != deck_id:
            raise InputError('there is already a deck named "{name}"', name=name)
        return name

    def remove(self, deck_id: str) -> None:
        self._database.delete("DELETE FROM decks WHERE id = ?", (deck_id,))

    def keep_picture(self, name: str, data: bytes) -> None:
        """Hold a host's picture in memory. It reaches the disk only with a game that shows it."""
        self._pictures.held[name] = data
        # A guest who comes back after the end saves the game before its pictures arrive.
        if self._database.read("SELECT 1 FROM games WHERE instr(setup, ?) LIMIT 1", (name,)):
            self._pictures.keep_held([name])
            if self._database.outage is None:
                self._database.flush()

    def hold_pictures(self, names: Iterable[str]) -> None:
        """Hold in memory those of these pictures that are here, and let go of all others."""
        self._pictures.held = self.pictures(names)

    def picture(self, name: str) -> bytes:
        """Return a picture's data, which is empty if the picture has gone."""
        return self._pictures.read(name)

    def pictures(self, names: Iterable[str]) -> dict[str, bytes]:
        """Return the data of those of these pictures that are here, by name."""
        return {name: data for name in names if (data := self.picture(name))}

    def _stored(self, where: str = "", *wanted: str) -> Iterator[MemoryDeck]:
        columns = "CAST(id AS TEXT), CAST(name AS TEXT), cards, CAST(languages AS TEXT)"
        rows = self._database.read(f"SELECT {columns} FROM decks {where}", wanted)
        for row in sorted(rows, key=lambda row: fold(str(row[1]))):
            if deck := _parsed(*row):
                yield deck


def short_name(name: str) -> str:
    """Return `name` as a valid name for a deck, which is never empty."""
    return fitted_name(name) or "Deck"


def _numbered_names(name: str) -> Iterator[str]:
    """Yield "Animals", "Animals 2", "Animals 3" and so on, each within the limit on names."""
    yield name
    for number in count(2):
        yield f"{name[: MAX_NAME - 4]} {number}"


def _cards_json(deck: MemoryDeck) -> str:
    """Write a deck's cards. The first card of a pair also names the pair's unit, if it has one."""
    cards = []
    for front, back in deck.pairs:
        unit = {"unit": name} if (name := deck.unit_of(front)) else {}
        cards += [card_to_json(front) | unit, card_to_json(back)]
    return json.dumps(cards)


@lru_cache(maxsize=16)  # The largest deck takes a fifth of a second.
def _parsed(deck_id: object, name: object, cards: object, languages: object) -> MemoryDeck | None:
    """Make a deck from its row, or return None if the row is damaged."""
    try:
        stored = values.parsed(cards)
        found = MemoryDeck.from_cards("", "", map(card_from_json, stored))
        units = {card["value"]: str(card["unit"]) for card in stored if "unit" in card}
        faces = [
            (first._replace(unit=units.get(card.value, "")), second)
            for (card, _), (first, second) in zip(found.pairs, found.faces, strict=True)
        ]
        front, _, back = str(languages).partition(",")
        # Made anew, because version 1 did not keep the cards' sides.
        deck = MemoryDeck.of(values.text(deck_id), values.text(name), faces, (front, back))
        if not deck.is_playable:
            raise ValueError("it has too few pairs to play")
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        _log.info("The stored deck %.40r is damaged, and is left out: %r", deck_id, error)
        return None
    return deck
