"""Naming a program's mistakes: when it is done, when it is not, and in which words."""

import pytest

from suite.games.shedding.replay import Replay
from suite.marking import cases, reporting, weak_spots
from suite.marking.checking import SHRINK_RUNS, Program, Report, Trial
from suite.marking.diagnosis import diagnose
from suite.marking.mistakes import FORMS, Mistake
from suite.marking.numbers import Numbers
from suite.marking.simulation import RULES, Habits, departure, played
from suite.marking.simulation import Tested as Decks
from tests.benchmarks import unknown_faults
from tests.benchmarks.diagnosis import named, trials_of

GOES_ON = Habits(tested=Decks.NEITHER)


def habits_of(mistake):
    return next(form.habits for form in FORMS if form.mistake is mistake)


def plays(habits):
    return lambda game: played(game, habits).answer


def overflowing(game):
    """Plays on after a deck is empty, and gives nonsense if a deck grows very tall."""
    result = played(game, GOES_ON)
    return -5 if result.tallest > 1500 else result.answer


def report_on(program):
    trials = list(map(Trial._make, trials_of(program)))
    return Report(trials, cases.standard(), diagnose(trials))


@pytest.fixture
def shrunk(monkeypatch):
    """Report on a simulated program, with its smallest games. `runs` has the games tried."""

    def shrink_it(program):
        def try_games(_self, games, _progress):
            shrink_it.runs += games
            return list(map(Trial._make, trials_of(program, games)))

        monkeypatch.setattr(Program, "_try", try_games)
        return Program(["unused"]).with_smallest(report_on(program), lambda *_: None)

    shrink_it.runs = []
    return shrink_it


@pytest.mark.parametrize(
    ("mistake", "game", "right", "mistaken"),
    [
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (32767,), (1,)), 0, 0),
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (32768,), (1,)), 0, 1),
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (-32768,), (1,)), 1, 1),
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (-32769,), (1,)), 1, 0),
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (65537,), (1,)), 0, 1),
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (65538,), (1,)), 0, 0),
        (Mistake.SIXTEEN_BITS, Numbers((-1,), (-1,), (1,)), 1, 1),
        (Mistake.WRONG_GIVER, Numbers((-1,), (1,), (2,)), 1, 0),
        (Mistake.EQUAL_CARDS_LAND, Numbers((-1,), (2,), (2,)), 1, 0),
        (Mistake.SIGNS_IGNORED, Numbers((-1,), (-3,), (2,)), 1, 0),
        (Mistake.SHORT_GIVES_NONE, Numbers((-3,), (1,), (2,)), 1, 0),
        (Mistake.SHORT_BINS_MORE, Numbers((-3,), (1,), (2,)), 1, 3),
        (Mistake.PLAY_GOES_ON, Numbers((-1, -1), (1,), (2,)), 1, 1),
        (Mistake.PLAY_GOES_ON_BINNING, Numbers((-1, -1), (1,), (2,)), 1, 2),
    ],
)
def test_a_known_mistake_gives_its_own_answer(mistake, game, right, mistaken):
    assert (plays(RULES)(game), plays(habits_of(mistake))(game)) == (right, mistaken)


def test_without_a_mistake_the_simulation_plays_by_the_rules():
    assert all(played(case.numbers, RULES).answer == case.answer for case in cases.standard())


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.mistake.name)
def test_every_form_of_a_mistake_is_told_from_the_other_mistakes(form):
    report = report_on(plays(form.habits))
    assert (report.mistake, report.diagnosis.explained) == (form.mistake, report.diagnosis.failed)


def test_a_mistake_departs_at_the_first_card_that_it_treats_otherwise():
    game = Numbers((-3,), (5, 5, 4), (9, 9, 1))
    step = Replay(game.game).steps[departure(game, habits_of(Mistake.EQUAL_CARDS_LAND))]
    assert (step.move.number, step.move.card, step.move.lands) == (3, step.move.against, False)
    assert departure(game, habits_of(Mistake.SIGNS_IGNORED)) is None


def test_two_mistakes_are_named_even_if_neither_alone_gives_the_answers(shrunk):
    report = shrunk(plays(Habits(table_reversed=True, wrong_giver=True)))
    assert named(report.diagnosis) == {Mistake.TABLE_REVERSED, Mistake.WRONG_GIVER}
    assert "the other way, and the table deck is read" in str(reporting.diagnosis(report))
    assert (report.smallest.case.numbers.size, reporting.departure(report)) == (3, 1)


def test_the_failures_that_a_mistake_leaves_are_counted_and_shrunk_by_themselves(shrunk):
    report = shrunk(overflowing)
    assert list(map(str, reporting.findings(report)))[1:3] == [
        "41 of your 48 wrong answers are those of a game in which play goes on after a deck is "
        "empty.",
        "7 of your 48 failures are in games in which a deck grows past 1,000 cards.",
    ]
    assert report.smallest.outcome.number == plays(GOES_ON)(report.smallest.case.numbers)
    assert report.smallest.case.numbers.size == 4
    assert str(reporting.other_example(report)).endswith('your program printed "-5".')
    assert len(shrunk.runs) < 20 + SHRINK_RUNS


def test_two_weak_spots_are_each_described():
    def program(game):
        result = played(game, RULES)
        return None if not game.table or result.tallest > 1000 else result.answer

    assert list(report_on(program).diagnosis.weak_spots) == [
        weak_spots.TALL_DECK,
        weak_spots.EMPTY_TABLE,
    ]


def test_a_count_that_wraps_round_is_not_taken_for_a_deck_that_is_too_small():
    said = reporting.diagnosis(report_on(lambda game: plays(RULES)(game) % 256))
    assert str(said) == "It goes wrong only in games in which the bin gets more than 100 cards."


def test_a_weak_spot_is_withdrawn_if_a_game_outside_it_fails_too(shrunk):
    def program(game):
        return None if abs(game.table[0] if game.table else 0) > 1000 else plays(RULES)(game)

    assert "table card asks for" in str(reporting.diagnosis(report_on(program)))

    def from_200(game):
        return None if any(200 < abs(card) < 900 for card in game.table) else program(game)

    report = shrunk(from_200)
    assert (abs(report.smallest.case.numbers.table[0]), reporting.diagnosis(report)) == (201, None)


@pytest.mark.parametrize(
    "program",
    [
        lambda game: 0,
        lambda game: None,
        lambda game: plays(RULES)(game) + 1,
        lambda game: None if game.size == 2000 else plays(RULES)(game),
    ],
    ids=["always 0", "always crashes", "off by one", "one crash"],
)
def test_nothing_is_said_without_evidence(program):
    assert reporting.diagnosis(report_on(program)) is None


def test_a_few_games_that_fit_a_mistake_are_not_enough():
    ties = [cases.Case.of("own", Numbers((-1,), (n,), (n,))) for n in (1, 2)]
    assert diagnose(trials_of(plays(Habits(equal_cards_land=True)), ties)) is None


def test_no_mistake_is_named_for_a_sample_of_unknown_faults():
    assert not any(named(diagnose(trials_of(each))) for _, each in unknown_faults.tuning(8))
