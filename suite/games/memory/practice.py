"""The pairs of a deck that each person finds hardest, and that everyone does."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck, looks
from suite.games.memory import review
from suite.games.memory.deal import Deal
from suite.games.memory.quick_review import misses_in
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat

# Older games are left out, so that a pair which has been learnt leaves the list.
LATEST_GAMES = 60  # Of each person.
LATEST_ROUNDS = 60  # Of classes, each with the games of all its pupils.
MOST_HARD = 12


class HardPair(NamedTuple):
    """A pair of a deck, and how often it was missed."""

    place: int  # In the deck.
    missed: int  # The number of games in which it was missed.
    dealt: int  # The number of games in which it was dealt.


@dataclass
class _Counts:
    """In how many games each place of the deck was dealt, and in how many it was missed."""

    games: int = 0
    dealt: Counter[int] = field(default_factory=Counter)
    missed: Counter[int] = field(default_factory=Counter)

    def add(self, place_of: Mapping[Card, int], missed: Iterable[Card]) -> None:
        self.games += 1
        self.dealt.update(set(place_of.values()))
        self.missed.update({place_of[card] for card in missed if card in place_of})

    def hardest(self) -> list[HardPair]:
        """Return the pairs that were missed in the largest share of their games, worst first."""
        pairs = [HardPair(place, times, self.dealt[place]) for place, times in self.missed.items()]
        pairs.sort(key=lambda pair: (-pair.missed / pair.dealt, -pair.missed, pair.place))
        return pairs[:MOST_HARD]


class HardestPairs:
    """Counts the misses in a deck's games, which are added one by one, the newest first."""

    def __init__(self, deck: MemoryDeck) -> None:
        self._deck_places = {looks(pair): place for place, pair in enumerate(deck.pairs)}
        self._people: dict[str, Seat] = {}
        self._own: defaultdict[str, _Counts] = defaultdict(_Counts)
        self._everyone = _Counts()

    def add_game(self, record: Record[Deal]) -> None:
        states = RULES.states(record)
        cards = states[0].cards
        place_of = _places_in_deck(cards, self._deck_places)
        for seat, overlooked in zip(record.seats, review.missed(record, states), strict=True):
            if not seat.level and self._own[seat.key].games < LATEST_GAMES:
                self._people.setdefault(seat.key, Seat(seat.name, portrait=seat.portrait))
                for counts in (self._own[seat.key], self._everyone):
                    counts.add(place_of, (cards[place] for place in overlooked))

    def add_pupils_game(self, deal: Deal, moves: Sequence[int]) -> None:
        """Count a game for everyone, and for no person. Its misses are the class report's."""
        place_of = _places_in_deck(deal.cards, self._deck_places)
        self._everyone.add(place_of, (miss.card for miss in misses_in(deal, moves)))

    def by_person(self) -> dict[Seat, list[HardPair]]:
        """Return each person's hardest pairs. People who have missed nothing are left out."""
        found = {seat: self._own[key].hardest() for key, seat in self._people.items()}
        return {seat: pairs for seat, pairs in found.items() if pairs}

    def for_everyone(self) -> list[HardPair]:
        return self._everyone.hardest()


def _places_in_deck(
    cards: Iterable[Card], deck_places: Mapping[frozenset[object], int]
) -> dict[Card, int]:
    """Map each dealt card to its pair's place in the deck, unless the pair was edited since."""
    return {
        card: deck_places[looks(pair)]
        for pair in MemoryDeck.from_cards("", "", cards).pairs
        if looks(pair) in deck_places
        for card in pair
    }
