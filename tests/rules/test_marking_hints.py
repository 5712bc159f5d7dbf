"""What a student is told of a failure: its weak spot, and its plainest example."""

import pytest

from suite.marking import mistakes, running
from suite.marking.cases import Case
from suite.marking.checking import GIVE_UP_AFTER, Program, Report, Trial
from suite.marking.mistakes import Mistake
from suite.marking.numbers import Numbers
from suite.marking.running import RunResult, Verdict
from suite.marking.shrinking import shrink

NO_TURNS = Case.of("empty.game", Numbers((), (1,), (2,)))


@pytest.mark.parametrize(
    ("wrong", "right", "is_named"),
    [(0, 3, False), (1, 3, False), (2, 1, True), (3, 3, True), (3, 0, False), (300, 0, False)],
)
def test_a_weak_spot_is_named_if_several_games_fail_but_not_all(
    monkeypatch, wrong, right, is_named
):
    def run(_command, answer, *_):
        is_right = answer == NO_TURNS.answer
        return RunResult(Verdict.RIGHT if is_right else Verdict.WRONG, number=NO_TURNS.answer)

    monkeypatch.setattr(running, "run", run)
    cases = [NO_TURNS._replace(answer=99)] * wrong + [NO_TURNS] * right
    weak_spot = Program(["unused"]).check(cases, lambda *_: None).weak_spot
    assert (weak_spot and str(weak_spot)) == ("there are no turns to play" if is_named else None)


@pytest.mark.parametrize("drawn", [-2, -1, 1, 2])
@pytest.mark.parametrize(("first", "second"), [(1, 1), (1, 2), (2, 1), (-2, 1)])
def test_a_fault_that_three_cards_can_show_is_shown_with_three(drawn, first, second):
    example = Numbers((drawn,), (first,), (second,))
    large = Numbers((5, 6), (70, 80, 90), (75, 85, 95))
    assert shrink(large, lambda game: game == example) == example


def test_a_giver_with_too_few_cards_is_shown_with_just_one_too_few():
    def still_fails(game):
        return len(game.first) == 3 and game.table[0] in (-4, -1000)

    assert shrink(Numbers((-1000,), (1, 2, 3), (1, 2, 3)), still_fails).table == (-4,)


@pytest.mark.parametrize("mistake", [Mistake.EQUAL_CARDS_LAND, Mistake.SHORT_BINS_MORE])
def test_the_example_of_a_known_mistake_is_one_that_it_gets_wrong(monkeypatch, mistake):
    """The program here fails every game, as one with a second fault might."""
    monkeypatch.setattr(running, "run", lambda *_: RunResult(Verdict.WRONG))
    case = Case.of("own.game", Numbers((-9,), (5, 5, 5), (5, 5, 5)))
    report = Report([Trial(case, RunResult(Verdict.WRONG))], [case], mistake, None)
    smallest = Program(["unused"]).with_smallest(report, lambda *_: None).smallest.case
    assert smallest.numbers.size == 3
    assert mistakes.answer(smallest.numbers, mistake) != smallest.answer


@pytest.mark.parametrize(("verdict", "tried"), [(Verdict.HANG, GIVE_UP_AFTER), (Verdict.CRASH, 10)])
def test_only_a_program_that_always_hangs_is_given_up_early(monkeypatch, verdict, tried):
    monkeypatch.setattr(running, "run", lambda *_: RunResult(verdict))
    assert len(Program(["unused"]).check([NO_TURNS] * 10, lambda *_: None).trials) == tried
