"""The pairs of a deck that each person finds hardest, worked out from their latest games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from suite.decks.pairs import MemoryDeck, looks
from suite.games.memory import review
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat

LATEST_GAMES = 60
MOST_HARD = 12


class HardPair(NamedTuple):
    place: int  # In the deck.
    missed: int  # The number of games in which it was missed.
    dealt: int  # The number of games in which it was dealt.


def hardest(records: Iterable[Record[Deal]], deck: MemoryDeck) -> dict[Seat, list[HardPair]]:
    """The hardest first. Whoever has missed nothing is left out."""
    places = {looks(pair): place for place, pair in enumerate(deck.pairs)}
    people: dict[str, Seat] = {}
    dealt: defaultdict[str, Counter[int]] = defaultdict(Counter)
    missed: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for record in records:
        states = RULES.states(record)
        cards = states[0].cards
        pairs = MemoryDeck.from_cards("", "", cards).pairs
        # A pair that has been edited since is another pair.
        known = {card: places[looks(p)] for p in pairs if looks(p) in places for card in p}
        for seat, slips in zip(record.seats, review.missed(record, states), strict=True):
            if not seat.level:
                people.setdefault(seat.key, Seat(seat.name, portrait=seat.portrait))
                dealt[seat.key].update(set(known.values()))
                missed[seat.key].update({known[cards[n]] for n in slips if cards[n] in known})

    def ranked(key: str) -> list[HardPair]:
        found = [HardPair(place, times, dealt[key][place]) for place, times in missed[key].items()]
        return sorted(found, key=lambda p: (-p.missed / p.dealt, -p.missed, p.place))[:MOST_HARD]

    return {seat: ranked(key) for key, seat in people.items() if missed[key]}
