"""Marks, the words for a failure, and the shrinking of a failing game."""

import csv
import hashlib
import sys
from threading import Event

import pytest

from suite.base.messages import InputError
from suite.marking import cases, export, reporting, running
from suite.marking.cases import Case
from suite.marking.checking import Program, Report, Trial
from suite.marking.marks import Result
from suite.marking.numbers import Numbers
from suite.marking.running import RunResult, Verdict
from suite.marking.shrinking import shrink

CASE = Case.of("tiny-01.game", Numbers((-1,), (1,), (2,)))


def report(right, wrong):
    verdicts = [Verdict.RIGHT] * right + [Verdict.WRONG] * wrong
    trials = [Trial(CASE, RunResult(verdict)) for verdict in verdicts]
    return Report(trials, [CASE] * len(trials))


@pytest.mark.parametrize(
    ("right", "wrong", "percent"), [(0, 3, 0), (1, 2, 33), (2, 1, 66), (999, 1, 99), (7, 0, 100)]
)
def test_a_mark_is_rounded_down_so_that_100_means_all(right, wrong, percent):
    marks = report(right, wrong)
    assert str(reporting.headline(marks)) == f"{right} of {right + wrong} right ({percent}%)"
    (row,) = csv.DictReader(export.as_csv([Result("ada.c", marks, marks.cases)]).splitlines())
    assert (row["percent"], row["tiny"]) == (str(percent), str(right))


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (RunResult(Verdict.CRASH, status=1), "crashed (status 1)"),
        (RunResult(Verdict.CRASH, status=-1), "crashed (signal 1)"),
        (RunResult(Verdict.CRASH, output="oops", status=-11), "crashed (signal 11: oops)"),
        (RunResult(Verdict.HANG), "did not finish in time"),
        (RunResult(Verdict.FLOOD), "printed too much"),
        (RunResult(Verdict.WRONG, 7, "7"), 'printed "7"'),
        (RunResult(Verdict.WRONG), "printed nothing"),
    ],
)
def test_each_kind_of_failure_has_its_words(outcome, words):
    said = str(reporting.both_answers(Trial(CASE, outcome)))
    assert said == f"The answer is 1, and your program {words}."


def test_a_talkative_program_is_quoted_by_the_start_of_its_last_line():
    script = "print('thinking\\n' * 5000 + 'x' * 200, 7)"
    outcome = running.run([sys.executable, "-S", "-c", script], 7, 20, Event())
    assert outcome == RunResult(Verdict.WORDS, 7, "x" * 120 + "...")


def test_a_folder_without_games_is_refused_and_one_game_is_enough(tmp_path):
    with pytest.raises(InputError, match="1 to 2000 games"):
        cases.from_folder(tmp_path)
    (tmp_path / CASE.name).write_text(CASE.text)
    assert cases.from_folder(tmp_path) == [CASE]


def test_the_standard_games_stay_the_same_because_marks_depend_on_them():
    texts = "".join(case.text for case in sorted(cases.standard(), key=lambda case: case.name))
    assert hashlib.sha256(texts.encode()).hexdigest()[:12] == "358a5ac32c08"


def test_shrinking_keeps_the_two_cards_that_matter_wherever_they_lie():
    game = Numbers((3, 1, 2), (50, 11, 12, 13), (14, 15, 16, 60))
    assert shrink(game, lambda g: 50 in g.first and 60 in g.second) == Numbers((1,), (50,), (60,))


def test_shrinking_finds_the_least_table_card_that_still_fails():
    game = Numbers((-900,), (40,), (70,))
    assert shrink(game, lambda g: g.table[0] <= -7) == Numbers((-7,), (1,), (1,))


def test_shrinking_a_long_deck_takes_few_tries():
    tries = []

    def still_fails(game):
        tries.append(game)
        return 777 in game.first

    cards = tuple(range(1, 1001))
    assert shrink(Numbers((1,), cards, cards), still_fails) == Numbers((1,), (777,), (1,))
    assert len(tries) < 70


def test_a_failure_that_no_known_mistake_explains_is_shrunk_too():
    case = Case.of("own.game", Numbers((1,), (1, 3), (2,)))
    program = Program([sys.executable, "-S", "-c", "print(999)"], seconds=20)
    checked = program.check([case], lambda *_: None)
    smallest = program.with_smallest(checked, lambda *_: None).smallest
    assert checked.mistake is None
    assert smallest.case.numbers.size < case.numbers.size
