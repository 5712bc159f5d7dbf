"""Each simulated mistake plays as its description says."""

import random

import pytest

from suite.marking.mistakes import Mistake
from suite.marking.numbers import Numbers
from suite.marking.simulation import RULES, Habits, Refusal, departure, played
from suite.marking.simulation import Tested as Decks
from suite.marking.weak_spots import EMPTY_TABLE
from tests.rules.test_diagnosis import plays, report_on


def small_games():
    chance = random.Random(1)
    for _ in range(100):
        table = chance.choices((-3, -2, -1, 1, 2, 3), k=4)
        hands = (chance.choices(range(-9, 10), k=5) for _ in range(2))
        yield Numbers(tuple(table), *map(tuple, hands))


@pytest.mark.parametrize(
    ("habits", "as_read"),
    [
        (Habits(table_reversed=True), lambda t, a, b: (t[::-1], a, b)),
        (Habits(hands_reversed=True), lambda t, a, b: (t, a[::-1], b[::-1])),
        (Habits(stops_early=True), lambda t, a, b: (t[1:], a, b)),
        (Habits(repeats_last_turn=True), lambda t, a, b: ((t[0], *t), a, b)),
        (Habits(draws_from_empty_table=True), lambda t, a, b: ((-1, *t), a, b)),
        (Habits(wrong_giver=True), lambda t, a, b: (tuple(-card for card in t), a, b)),
    ],
    ids=["table", "hands", "early", "repeats", "empty table", "giver"],
)
def test_misreading_a_game_is_playing_another_one_by_the_rules(habits, as_read):
    for game in small_games():
        assert played(game, habits) == played(Numbers(*as_read(*game)), RULES), game


@pytest.mark.parametrize(
    "habits",
    [
        Habits(empty_top=None, draws_from_empty_table=True),
        Habits(empty_top=None, overdrawn=(0,)),
        Habits(empty_top=None, tested=Decks.NEITHER),
    ],
    ids=["table", "giver", "receiver"],
)
def test_a_program_that_reads_an_empty_deck_crashes_and_gives_no_answer(habits):
    table = (-1,) if habits.draws_from_empty_table else (-1, -3)
    game = Numbers(table, (1, 2), (5, 6))
    assert played(game, RULES).answer is not None
    assert played(game, habits).answer is None
    assert departure(game, habits) is not None


@pytest.mark.parametrize(
    ("tested", "second_empties", "first_empties"),
    [
        (Decks.BOTH, 0, 0),
        (Decks.NEITHER, 1, 1),
        (Decks.FIRST, 1, 0),
        (Decks.SECOND, 0, 1),
        (Decks.LAST_MOVER, 1, 0),
        (Decks.NEXT_MOVER, 0, 1),
        (Decks.BOTH_EACH_ROUND, 1, 1),
        (Decks.BOTH_A_TURN_LATE, 1, 1),
    ],
)
def test_play_goes_on_if_the_deck_that_has_emptied_is_not_tested(
    tested, second_empties, first_empties
):
    def plays_second_turn(first_card):
        game = Numbers((7, first_card), (1,), (2,))
        return played(game, Habits(tested=tested)).largest_drawn == 7

    assert (plays_second_turn(1), plays_second_turn(-1)) == (second_empties, first_empties)


@pytest.mark.parametrize(
    ("limit", "refusal", "binned"),
    [(2, Refusal.ENDS_GAME, 3), (1, Refusal.SKIPS_TURN, 1), (1, Refusal.ENDS_GAME, 0)],
)
def test_a_card_over_the_limit_skips_its_turn_or_ends_the_game(limit, refusal, binned):
    game = Numbers((1, -2), (1, 1, 1, 1), (9, 9))
    assert played(game, Habits(large_card=limit, at_large_card=refusal)).answer == binned


def test_what_a_game_asks_of_a_program_is_measured():
    game = Numbers((-5,), (4, 3, 2), (1,))
    assert played(game, RULES)._asdict() == {
        "answer": 0,
        "tallest": 4,
        "shortfall": 2,
        "largest_drawn": 5,
    }


@pytest.mark.parametrize("empty_top", [-(2**31), 0, 2**31 - 1, None])
def test_the_wrong_deck_is_named_whatever_usual_value_an_empty_deck_shows(empty_top):
    habits = Habits(tested=Decks.LAST_MOVER, empty_top=empty_top)
    report = report_on(plays(habits))
    assert report.mistake is Mistake.WRONG_DECK_ENDS_GAME
    assert report.diagnosis.explained == report.diagnosis.failed


@pytest.mark.parametrize("has_other_fault", [False, True])
def test_crashes_are_placed_even_if_wrong_answers_have_no_known_cause(has_other_fault):
    def program(game):
        is_wrong = has_other_fault and sum(game.first) % 5 == 0
        return plays(RULES)(game) + 7777 * is_wrong if game.table else None

    diagnosis = report_on(program).diagnosis
    assert list(diagnosis.weak_spots) == [EMPTY_TABLE]
    assert bool(diagnosis.unexplained) is has_other_fault
