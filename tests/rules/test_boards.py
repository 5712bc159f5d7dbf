"""The sizes of boards and decks, and what a game's settings make it count as."""

from dataclasses import replace
from zlib import crc32

import pytest

from suite.base.messages import InputError
from suite.decks.generated import generated
from suite.decks.pairs import BUILT_IN
from suite.games.memory import journey
from suite.games.memory.lesson import LONGEST_TIME_LIMIT, RoundChoices
from suite.games.memory.options import Options
from suite.games.memory.rules import RULES
from suite.games.shedding.generate import random_game
from suite.players.memory import choose
from tests.games import dealt, laid_out


def accepted(make, candidates):
    def is_accepted(value):
        try:
            make(value)
        except InputError:
            return False
        return True

    return list(filter(is_accepted, candidates))


def test_a_board_has_two_pairs_or_up_to_a_whole_pack():
    assert accepted(Options, range(-1, 30)) == list(range(2, 27))


def test_a_round_has_no_teams_or_two_to_four_and_lasts_up_to_an_hour():
    teams = accepted(lambda count: RoundChoices(Options(), teams=count), range(-1, 7))
    limits = accepted(lambda limit: RoundChoices(Options(), limit), (None, -1, 0, 1, 3600, 3601))
    assert (teams, limits) == ([0, 2, 3, 4], [None, 1, LONGEST_TIME_LIMIT])


def test_the_journeys_boards_keep_their_sizes_since_stored_stars_were_earned_on_them():
    sizes = bytes(journey.options_for(number).pairs for number in range(1, 41))
    assert crc32(sizes) == 1384561327


@pytest.mark.parametrize(
    ("players", "rules", "variants"),
    [
        (["Ada"], {}, ()),
        (["Ada"], {"one_pair_a_turn": True}, ()),
        (["Ada", "Ben"], {"one_pair_a_turn": True}, ("one_pair_a_turn",)),
        (["Ada", "Ben", "Cy"], {"one_pair_a_turn": True}, ("one_pair_a_turn",)),
        (["Ada"], {"peek": 0.5}, ("peek",)),
        (["Ada", "buddy"], {}, ("buddy",)),
        (["Ada", "beginner", "casual"], {}, ()),
        (["Ada", "Ben"], {"helped": ["Ben"]}, ("helped",)),
    ],
)
def test_a_game_counts_as_a_variant_only_if_the_rule_changes_it(players, rules, variants):
    assert RULES.variants(laid_out("abab", *players, **rules)) == variants


@pytest.mark.parametrize(("pairs", "kept"), [(4, 0.49), (12, 0.7), (24, 0.9)])
def test_a_computer_forgets_more_slowly_on_a_larger_board(pairs, kept):
    game = dealt("Ada", "beginner", pairs=pairs)
    first, *others = game.setup.cards
    partner = next(place for place, card in enumerate(others, 1) if card.matches(first))
    miss = 0, 2 if partner == 1 else 1
    position = RULES.states(replace(game, moves=(*miss, partner)))[-1].knowledge()
    found = sum(choose("beginner", position, seed) == 0 for seed in range(1000)) / 1000
    by_luck = (1 - kept) / (2 * pairs - 1.5)
    assert found == pytest.approx(kept + by_luck, abs=0.04)


def test_each_generated_deck_keeps_its_size_since_deal_numbers_depend_on_it():
    sizes = {deck.id.removeprefix(BUILT_IN): len(deck.pairs) for deck in generated()}
    assert sizes == {
        "sums-10": 45,
        "sums-20": 190,
        "times": 121,
        "letters": 26,
        "dots": 12,
        "clocks": 48,
        "fractions": 31,
    }


@pytest.mark.parametrize(("face_up", "peek"), [(False, 3), (True, 0)])
def test_there_is_no_peek_at_cards_that_lie_face_up(face_up, peek):
    assert dealt("Ada").setup.with_rules(Options(peek=3, face_up=face_up)).peek == peek


def test_a_random_shedding_game_has_cards_of_one_or_two_digits():
    game = random_game(1, table=1, hand=1000)
    assert {abs(card.value) for card in (*game.first, *game.second)} == set(range(1, 100))
