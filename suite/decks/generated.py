"""The built-in decks for learning sums, letters, numbers, clocks and fractions."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from math import gcd
from string import ascii_uppercase

from suite.base.messages import Message
from suite.decks.pairs import BUILT_IN, CLASSIC, CLOCK, DOTS, PIE, Face, Faces, MemoryDeck
from suite.decks.picture_decks import PICTURE_DECKS
from suite.decks.sound_deck import SOUNDS

MOST_DOTS = 12


@cache
def generated() -> tuple[MemoryDeck, ...]:
    """Return the generated decks. Deal numbers depend on the order of each deck's pairs."""
    tables = product(range(2, 13), repeat=2)
    numbers = map(str, range(1, MOST_DOTS + 1))
    return (
        #: Sums whose answer is at most this number, not the ways to make it.
        _deck("sums-10", Message("Sums to 10"), _sums(10)),
        #: Sums whose answer is at most this number, not the ways to make it.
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
        _deck("clocks", Message("Clocks"), _clocks()),
        _deck("fractions", Message("Fractions"), _fractions()),
    )


def later_built_ins() -> tuple[MemoryDeck, ...]:
    """Return the built-in decks whose names people may have used for their own."""
    return (*PICTURE_DECKS, SOUNDS, *generated())


@cache
def drawn_pictures() -> frozenset[str]:
    """Return the values of `Card.picture` that need no file, including the empty one."""
    return frozenset(card.picture for deck in (*CLASSIC, *later_built_ins()) for card in deck.cards)


def is_built_in(deck: MemoryDeck) -> bool:
    return deck.id.startswith(BUILT_IN) or any(deck is other for other in CLASSIC)


def _deck(key: str, name: Message, faces: Iterable[Faces]) -> MemoryDeck:
    return MemoryDeck.of(BUILT_IN + key, name.template, faces)


def _sums(most: int) -> list[Faces]:
    """Return every sum of two positive numbers whose total is at most `most`."""
    return [
        _words(f"{first} + {total - first}", total)
        for total in range(2, most + 1)
        for first in range(1, total)
    ]


def _clocks() -> list[Faces]:
    """Return every quarter of an hour."""
    times = [f"{hour}:{minute:02}" for hour in range(1, 13) for minute in range(0, 60, 15)]
    return [(Face(time, CLOCK + time), Face(time)) for time in times]


def _fractions() -> list[Faces]:
    """Return the fractions down to tenths, in lowest terms, so that no two pies are as full."""
    parts = [(top, bottom) for bottom in range(2, 11) for top in range(1, bottom)]
    fractions = [f"{top}/{bottom}" for top, bottom in parts if gcd(top, bottom) == 1]
    return [(Face(fraction, PIE + fraction), Face(fraction)) for fraction in fractions]


def _words(question: str, answer: object) -> Faces:
    return Face(question), Face(str(answer))
