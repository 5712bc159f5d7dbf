"""The options of Memory at their limits, today's deal, and a run of matches."""

import re
from datetime import date, timedelta

import pytest

from suite.base.messages import InputError
from suite.decks.pairs import PICTURES
from suite.decks.picture_decks import PICTURE_DECKS
from suite.games.memory.daily import day_of, deal_of_the_day
from suite.games.memory.options import Options
from suite.games.memory.rules import RULES
from tests.games import laid_out


@pytest.mark.parametrize("option", ["pairs", "number", "peek"])
def test_a_refusal_names_the_very_range_that_is_allowed(option):
    with pytest.raises(InputError) as refusal:
        Options(**{option: -1})
    low, high = map(int, re.findall(r"\d+", str(refusal.value).replace(",", "")))
    for allowed, refused in ((low, low - 1), (high, high + 1)):
        assert getattr(Options(**{option: allowed}), option) == allowed
        with pytest.raises(InputError):
            Options(**{option: refused})


def test_from_2027_the_daily_deal_takes_each_picture_deck_in_turn():
    in_turn = [deck.id for deck in (*PICTURE_DECKS, PICTURES)]
    days = [date(2027, 1, 1) + timedelta(n) for n in range(-2, 2 * len(in_turn))]
    deals = list(map(deal_of_the_day, days))
    assert [deal.deck for deal in deals] == [PICTURES.id] * 2 + in_turn * 2
    assert [day_of(deal, deal.number) for deal in deals] == days


@pytest.mark.parametrize(
    ("moves", "run"),
    [((), 0), ((0, 1), 0), ((0, 1, 0, 4), 1), ((0, 1, 0, 4, 1, 5), 2), ((0, 4, 1, 2, 1, 5), 1)],
)
def test_a_run_is_the_matches_in_a_row_of_whoever_played_last(moves, run):
    assert RULES.states(laid_out("abcdabcd", "Ada", "Ben", moves=moves))[-1].run == run
