"""Making a failing game as small and as plain as it can be while it still fails."""

from collections.abc import Callable, Iterator
from itertools import product

from suite.marking.numbers import Numbers, Values

_FEW = 8  # With no more than this, any card of one deck is tried with any of the other.


def shrink(game: Numbers, still_fails: Callable[[Numbers], bool]) -> Numbers:
    tried = {game}
    while True:
        for smaller in _simpler(game):
            if smaller not in tried:
                tried.add(smaller)
                if still_fails(smaller):
                    game = smaller
                    break
        else:
            return game


def _simpler(game: Numbers) -> Iterator[Numbers]:
    """The boldest first. None is without turns, which would be another fault altogether."""
    table, first, second = game
    if game.size > 3:
        for order, (one, other) in product((-1, 1, -2, 2), ((1, 1), (1, 2), (2, 1), (-2, 1))):
            yield Numbers((order,), (one,), (other,))
    for cut in _cuts(len(table)):
        yield game._replace(table=_without(table, cut))
    for cut in _cuts(len(first)):
        yield Numbers(table, _without(first, cut), _without(second, cut))
    if len(table) > 1:  # With a turn fewer, the other player starts.
        yield Numbers(table[:-1], second, first)
    if 1 < len(first) <= _FEW:
        for one, other in product(range(len(first)), repeat=2):
            hands = _without(first, range(one, one + 1)), _without(second, range(other, other + 1))
            yield Numbers(table, *hands)
    for index, order in enumerate(table[:_FEW]):
        for size in (1, len(first) + 1, abs(order) // 2, abs(order) - 1):
            if 0 < size < abs(order):
                lesser = size if order > 0 else -size
                yield game._replace(table=(*table[:index], lesser, *table[index + 1 :]))
    sizes = {size: n for n, size in enumerate(sorted({abs(card) for card in first + second}), 1)}
    yield Numbers(
        table,
        *(tuple(sizes[abs(c)] * (1 if c > 0 else -1) for c in hand) for hand in (first, second)),
    )


def _cuts(length: int) -> Iterator[range]:
    """Halves, quarters and so on, down to single cards in a short deck."""
    size = length // 2
    while size and length // size <= 2 * _FEW:
        yield from (range(start, start + size) for start in range(0, length, size))
        size //= 2


def _without(values: Values, cut: range) -> Values:
    return values[: cut.start] + values[cut.stop :]
