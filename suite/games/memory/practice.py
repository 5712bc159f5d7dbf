"""The pairs of a deck that each person finds hardest, worked out from their latest games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck, looks
from suite.games.memory import review
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat

LATEST_GAMES = 60
MOST_HARD = 12


class HardPair(NamedTuple):
    """A pair of a deck, and how often one person has missed it."""

    place: int  # In the deck.
    missed: int  # The number of games in which it was missed.
    dealt: int  # The number of games in which it was dealt.


def hardest(records: Iterable[Record[Deal]], deck: MemoryDeck) -> dict[Seat, list[HardPair]]:
    """Return each person's hardest pairs. People who have missed nothing are left out."""
    deck_places = {looks(pair): place for place, pair in enumerate(deck.pairs)}
    people: dict[str, Seat] = {}
    dealt: defaultdict[str, Counter[int]] = defaultdict(Counter)
    missed: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for record in records:
        states = RULES.states(record)
        cards = states[0].cards
        place_of = _places_in_deck(cards, deck_places)
        for seat, overlooked in zip(record.seats, review.missed(record, states), strict=True):
            if seat.level:
                continue
            people.setdefault(seat.key, Seat(seat.name, portrait=seat.portrait))
            dealt[seat.key].update(set(place_of.values()))
            missed_cards = (cards[place] for place in overlooked)
            missed[seat.key].update({place_of[card] for card in missed_cards if card in place_of})
    return {seat: _ranked(missed[key], dealt[key]) for key, seat in people.items() if missed[key]}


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


def _ranked(missed: Counter[int], dealt: Counter[int]) -> list[HardPair]:
    """Return the pairs that were missed in the largest share of their games, the worst first."""
    pairs = [HardPair(place, times, dealt[place]) for place, times in missed.items()]
    pairs.sort(key=lambda pair: (-pair.missed / pair.dealt, -pair.missed, pair.place))
    return pairs[:MOST_HARD]
