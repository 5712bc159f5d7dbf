"""Making a failing game as small and as plain as it can be while it still fails."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product

from suite.marking.numbers import Numbers, Values

_FEW = 8  # A deck up to this size is simplified card by card. A larger one is cut in blocks.
_TABLE = 0

_Place = tuple[int, int]  # A deck's index in a game, and a card's index in that deck.


def shrink(game: Numbers, still_fails: Callable[[Numbers], bool]) -> Numbers:
    """Keep replacing `game` with a simpler one that still fails, until there is none."""
    tried = {game}

    def is_new_failure(candidate: Numbers) -> bool:
        if candidate in tried:
            return False
        tried.add(candidate)
        return still_fails(candidate)

    while True:
        simpler = next(filter(is_new_failure, _simpler(game)), None)
        simpler = simpler or _with_least_values(game, is_new_failure)
        if simpler == game:
            return game
        game = simpler


def _simpler(game: Numbers) -> Iterator[Numbers]:
    """Yield simpler games, the largest changes first.

    No deck is ever emptied: a game without turns would show a different fault.
    """
    if game.size > 3:
        yield from _three_card_games()
    yield from _with_fewer_cards(game)
    yield from _with_smaller_table_values(game)
    yield _with_smallest_hand_values(game)


def _three_card_games() -> Iterator[Numbers]:
    for drawn, (first, second) in product((-1, 1, -2, 2), ((1, 1), (1, 2), (2, 1), (-2, 1))):
        yield Numbers((drawn,), (first,), (second,))


def _with_fewer_cards(game: Numbers) -> Iterator[Numbers]:
    table, first, second = game
    for cut in _cuts(len(table)):
        yield game._replace(table=_without(table, cut))
    for cut in _cuts(len(first)):
        yield Numbers(table, _without(first, cut), _without(second, cut))
    if len(table) > 1:  # With a turn fewer, the other player starts.
        yield Numbers(table[:-1], second, first)
    if 1 < len(first) <= _FEW:
        single_cards = [range(index, index + 1) for index in range(len(first))]
        for first_cut, second_cut in product(single_cards, repeat=2):
            yield Numbers(table, _without(first, first_cut), _without(second, second_cut))


def _with_smaller_table_values(game: Numbers) -> Iterator[Numbers]:
    table = game.table
    for index, value in enumerate(table[:_FEW]):
        for size in (1, len(game.first) + 1):
            if 0 < size < abs(value):
                smaller = size if value > 0 else -size
                yield game._replace(table=(*table[:index], smaller, *table[index + 1 :]))


def _with_smallest_hand_values(game: Numbers) -> Numbers:
    """Renumber the players' cards from 1, keeping their signs and their order of size."""
    sizes = sorted({abs(card) for card in game.first + game.second})
    rank_of = {size: rank for rank, size in enumerate(sizes, 1)}

    def renumbered(hand: Values) -> Values:
        return tuple(rank_of[card] if card > 0 else -rank_of[-card] for card in hand)

    return Numbers(game.table, renumbered(game.first), renumbered(game.second))


def _with_least_values(game: Numbers, fails: Callable[[Numbers], bool]) -> Numbers:
    """Bring the cards of the short decks as near to 0 as they can be while the game fails."""
    for places in _places_to_lower(game):
        game = _lowered(game, places, fails)
    return game


def _places_to_lower(game: Numbers) -> Iterator[list[_Place]]:
    """Yield each card's place. The players' cards of one size come first, as a tie may matter."""
    places = [
        (deck, index)
        for deck, values in enumerate(game)
        if len(values) <= _FEW
        for index in range(len(values))
    ]
    by_size = defaultdict(list)
    for deck, index in places:
        if deck != _TABLE:
            by_size[abs(game[deck][index])].append((deck, index))
    yield from (tied for tied in by_size.values() if len(tied) > 1)
    yield from ([place] for place in places)


def _lowered(game: Numbers, places: list[_Place], fails: Callable[[Numbers], bool]) -> Numbers:
    """Give the cards at `places` the least size at which the game fails, found by bisection."""

    def resized(size: int) -> Numbers:
        decks = [list(values) for values in game]
        for deck, index in places:
            decks[deck][index] = size if decks[deck][index] > 0 else -size
        return Numbers(*map(tuple, decks))

    deck, index = places[0]
    present = abs(game[deck][index])
    # Most cards can be 1 or 2, which bisection would take many tries to learn.
    for size in range(1, min(3, present)):
        if fails(resized(size)):
            return resized(size)
    return resized(bisect_left(range(present), True, key=lambda n: n > 2 and fails(resized(n))))


def _cuts(length: int) -> Iterator[range]:
    """Yield ranges to remove: halves, quarters and so on, down to single cards in a short deck."""
    size = length // 2
    while size and length // size <= 2 * _FEW:
        yield from (range(start, start + size) for start in range(0, length, size))
        size //= 2


def _without(values: Values, cut: range) -> Values:
    return values[: cut.start] + values[cut.stop :]
