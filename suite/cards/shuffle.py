"""A shuffle that never changes: deal numbers depend on it."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int) -> list[T]:
    """Return `items` in the order that `seed` fixes.

    This is Fisher-Yates on `Random.random`, the only part of `random` that Python keeps stable.
    """
    source = Random(seed)
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = int(source.random() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order
