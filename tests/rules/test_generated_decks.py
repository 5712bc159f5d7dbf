"""What the generated decks hold. Deal numbers depend on it, so it may never change."""

from fractions import Fraction
from itertools import product
from string import ascii_uppercase

import pytest

from suite.decks.generated import generated


def texts(key):
    (deck,) = (deck for deck in generated() if deck.id == f"built-in:{key}")
    return [(front.text, back.text) for front, back in deck.faces]


@pytest.mark.parametrize("most", [10, 20])
def test_sums_are_all_those_up_to_the_number_in_the_name(most):
    terms = [(a, b) for a, b in product(range(1, most), repeat=2) if a + b <= most]
    assert texts(f"sums-{most}") == [(f"{a} + {b}", str(a + b)) for a, b in sorted(terms, key=sum)]


def test_times_tables_run_from_2_to_12():
    pairs = texts("times")
    assert (pairs[0], pairs[-1], len(pairs)) == (("2 × 2", "4"), ("12 × 12", "144"), 11 * 11)


def test_letters_and_dots_are_complete():
    assert texts("letters") == [(letter, letter.lower()) for letter in ascii_uppercase]
    assert [int(number) for number, _ in texts("dots")] == list(range(1, 13))


def test_clocks_show_every_quarter_of_an_hour():
    times = [time for time, _ in texts("clocks")]
    assert times[:5] == ["1:00", "1:15", "1:30", "1:45", "2:00"]
    assert (times[-1], len(times)) == ("12:45", 12 * 4)


def test_each_fraction_down_to_tenths_comes_once():
    every = {Fraction(top, bottom) for bottom in range(1, 11) for top in range(1, bottom)}
    assert sorted(Fraction(text) for text, _ in texts("fractions")) == sorted(every)
