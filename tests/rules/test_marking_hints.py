"""What a student is told of a failure: its plainest example."""

import pytest

from suite.marking import running
from suite.marking.cases import Case
from suite.marking.checking import GIVE_UP_AFTER, Program
from suite.marking.numbers import Numbers
from suite.marking.running import RunResult, Verdict
from suite.marking.shrinking import shrink

NO_TURNS = Case.of("empty.game", Numbers((), (1,), (2,)))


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


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("deck", range(3))
def test_a_value_is_made_as_small_as_still_fails(deck, sign):
    game = Numbers(*[(sign * 7, sign * 65536)] * 3)
    smallest = shrink(game, lambda game: max(map(abs, game[deck])) > 1000)
    assert smallest[deck] == (sign * 1001,)
    assert sorted(abs(card) for values in smallest for card in values) == [1, 1, 1001]


def test_equal_cards_are_made_small_together():
    smallest = shrink(Numbers((1,), (900,), (900,)), lambda game: game.first == game.second > (40,))
    assert smallest == Numbers((1,), (41,), (41,))


@pytest.mark.parametrize(("verdict", "tried"), [(Verdict.HANG, GIVE_UP_AFTER), (Verdict.CRASH, 10)])
def test_only_a_program_that_always_hangs_is_given_up_early(monkeypatch, verdict, tried):
    monkeypatch.setattr(running, "run", lambda *_: RunResult(verdict))
    assert len(Program(["unused"]).check([NO_TURNS] * 10, lambda *_: None).trials) == tried
