"""Making a failing game as small and as plain as it can be while it still fails."""

from collections.abc import Callable, Iterator
from itertools import product

from suite.marking.numbers import Numbers, Values

_FEW = 8  # A deck up to this size is simplified card by card. A larger one is cut in blocks.


def shrink(game: Numbers, still_fails: Callable[[Numbers], bool]) -> Numbers:
    """Keep replacing `game` with a simpler one that still fails, until there is none."""
    tried = {game}

    def first_failing(candidates: Iterator[Numbers]) -> Numbers | None:
        for candidate in candidates:
            if candidate not in tried:
                tried.add(candidate)
                if still_fails(candidate):
                    return candidate
        return None

    while simpler := first_failing(_simpler(game)):
        game = simpler
    return game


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
        for size in (1, len(game.first) + 1, abs(value) // 2, abs(value) - 1):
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


def _cuts(length: int) -> Iterator[range]:
    """Yield ranges to remove: halves, quarters and so on, down to single cards in a short deck."""
    size = length // 2
    while size and length // size <= 2 * _FEW:
        yield from (range(start, start + size) for start in range(0, length, size))
        size //= 2


def _without(values: Values, cut: range) -> Values:
    return values[: cut.start] + values[cut.stop :]
