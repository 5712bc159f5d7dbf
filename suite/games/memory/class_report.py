"""What a round tells the teacher: which pairs the class missed, and how each pupil did."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from suite.base.names import fold
from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck, Pair, looks
from suite.games.memory.deal import Deal
from suite.games.memory.options import LITTLE
from suite.games.memory.practice import MOST_HARD
from suite.games.memory.quick_review import misses_in, turns_in
from suite.games.record import Record


class MixUp(NamedTuple):
    """A card that pupils took for a pair's other half."""

    card: Card
    pupils: int


class PairReport(NamedTuple):
    pair: Pair
    missed_by: int  # Pupils. Each counts once, however often they missed it.
    not_found_by: int  # Pupils who played, and had not found it when their game stopped.
    mistaken_for: tuple[MixUp, ...]  # The most common first.


class PupilReport(NamedTuple):
    name: str
    found: int
    turns: int
    seconds: float
    missed: tuple[Pair, ...]  # Those missed most often first.


class RoundReport(NamedTuple):
    pairs: tuple[PairReport, ...] = ()  # The hardest first.
    pupils: tuple[PupilReport, ...] = ()  # By name.


def round_report(records: Iterable[Record[Deal]]) -> RoundReport:
    """Sum up the games of one round, finished or not. All of them have the same pairs."""
    games = sorted(records, key=lambda record: fold(record.seats[0].name))
    if not games:
        return RoundReport()
    pairs = _in_deck_order(games[0].setup)
    pair_of = {card: pair for pair in pairs for card in pair}
    missed_by: Counter[Pair] = Counter()
    not_found_by: Counter[Pair] = Counter()
    mix_ups: defaultdict[Pair, Counter[Card]] = defaultdict(Counter)
    pupils = []
    for game in games:
        cards, turns = game.setup.cards, turns_in(game.moves)
        found = {pair_of[cards[one]] for one, other in turns if cards[one].matches(cards[other])}
        misses = list(misses_in(game.setup, game.moves))
        missed = Counter(pair_of[miss.card] for miss in misses)
        missed_by.update(missed.keys())
        if turns:  # A pupil who was absent says nothing about the pairs.
            not_found_by.update(pair for pair in pairs if pair not in found)
        confused = ((pair_of[card], wrong) for card, wrong in misses if wrong)
        for pair, wrong in dict.fromkeys(confused):
            mix_ups[pair][wrong] += 1
        worst_first = tuple(pair for pair, _ in missed.most_common())
        name = game.seats[0].name
        pupils.append(PupilReport(name, len(found), len(turns), game.seconds, worst_first))

    def report_on(pair: Pair) -> PairReport:
        mistaken_for = tuple(map(MixUp._make, mix_ups[pair].most_common()))
        return PairReport(pair, missed_by[pair], not_found_by[pair], mistaken_for)

    pairs.sort(key=lambda pair: (-missed_by[pair], -not_found_by[pair]))
    return RoundReport(tuple(map(report_on, pairs)), tuple(pupils))


def hardest_places(records: Iterable[Record[Deal]], deck: MemoryDeck) -> tuple[int, ...]:
    """Return the places in `deck` of a round's hardest pairs, for `Options.only`.

    In a large class somebody misses every pair, so a large round gives only its harder half.
    Easier pairs are added if there are too few for a game. With no miss, the result is empty.
    """
    games = list(records)
    ranked = round_report(games).pairs
    deck_places = {looks(pair): place for place, pair in enumerate(deck.pairs)}
    missed: list[int] = []
    others: list[int] = []
    for entry in ranked:
        place = deck_places.get(looks(entry.pair))
        if place is None and games[0].setup.words:  # The deck has the picture twice, and no word.
            picture, _ = entry.pair
            place = deck_places.get(looks((picture, picture)))
        if place is not None:  # Or else the pair has been edited since.
            (missed if entry.missed_by else others).append(place)
    if not missed:
        return ()
    most = min(MOST_HARD, max(LITTLE, len(ranked) // 2))
    chosen = missed[:most]
    while not replace(deck, pairs=tuple(deck.pairs[place] for place in chosen)).is_playable:
        if not others:
            return ()
        chosen.append(others.pop(0))
    return tuple(chosen)


def _in_deck_order(deal: Deal) -> list[Pair]:
    """Return a deal's pairs, each with its front first, in an order that no shuffle changes."""
    cards = sorted(deal.cards, key=lambda card: (card.value, card.suit or "", card.side))
    return list(MemoryDeck.from_cards("", "", cards).pairs)
