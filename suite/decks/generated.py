"""The built-in decks for learning sums, letters and numbers."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from string import ascii_uppercase

from suite.base.messages import Message
from suite.decks.pairs import CLASSIC, DOTS, Face, Faces, MemoryDeck

MOST_DOTS = 12
_PREFIX = "built-in:"


@cache
def generated() -> tuple[MemoryDeck, ...]:
    """Return the generated decks. Deal numbers depend on the order of each deck's pairs."""
    tables = product(range(2, 13), repeat=2)
    numbers = map(str, range(1, MOST_DOTS + 1))
    return (
        _deck("sums-10", Message("Sums to 10"), _sums(10)),
        _deck("sums-20", Message("Sums to 20"), _sums(20)),
        _deck("times", Message("Times tables"), (_words(f"{a} × {b}", a * b) for a, b in tables)),
        _deck(
            "letters",
            Message("Capital and small letters"),
            (_words(letter, letter.lower()) for letter in ascii_uppercase),
        ),
        _deck(
            "dots", Message("Numbers with dots"), ((Face(n), Face(n, DOTS + n)) for n in numbers)
        ),
    )


@cache
def drawn_pictures() -> frozenset[str]:
    """Return the values of `Card.picture` that need no file, including the empty one."""
    return frozenset(card.picture for deck in (*CLASSIC, *generated()) for card in deck.cards)


def is_built_in(deck: MemoryDeck) -> bool:
    return deck.id.startswith(_PREFIX) or any(deck is other for other in CLASSIC)


def _deck(key: str, name: Message, faces: Iterable[Faces]) -> MemoryDeck:
    return MemoryDeck.of(_PREFIX + key, name.template, faces)


def _sums(most: int) -> list[Faces]:
    """Return every sum of two positive numbers whose total is at most `most`."""
    return [
        _words(f"{first} + {total - first}", total)
        for total in range(2, most + 1)
        for first in range(1, total)
    ]


def _words(question: str, answer: object) -> Faces:
    return Face(question), Face(str(answer))
