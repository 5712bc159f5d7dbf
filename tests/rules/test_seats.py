import pytest

from suite.base.messages import InputError
from suite.games.memory.rules import RULES
from suite.games.seats import Seat, seat_wishes
from suite.games.tictactoe import rules as tictactoe


def names(*people, computers=()):
    return [seat.name for seat in RULES.seating.seat(seat_wishes(people, computers))]


@pytest.mark.parametrize("second", ["Nobody", "NOBODY", " nobody ", "", "  "])
def test_nobody_makes_a_one_player_game(second):
    assert names("Ada", second) == names(second, "Ada") == ["Ada"]


def test_names_are_trimmed_and_may_be_in_any_script():
    assert names("  Ada  L. ", "花子", "علي", "x" * 40) == ["Ada L.", "花子", "علي", "x" * 40]


def test_computers_are_named_after_their_level_and_never_clash():
    assert names("master", computers=["master", "master"]) == ["master", "Master 2", "Master 3"]
    assert Seat("Master").key != Seat("Master", "master").key


@pytest.mark.parametrize(
    ("people", "computers", "cause"),
    [
        (["Ada", "ada "], [], 'two players are named "ada"'),
        (["Zoë", "Zoe\u0308"], [], "two players are named"),
        (["İpek", "ipek"], [], "two players are named"),
        (["IŞIL", "Işıl"], [], "two players are named"),
        (["x" * 41], [], "longer than 40"),
        (["A\x1b[2J"], [], "control character"),
        (["Nobody", ""], [], "needs a name"),
        (list("abcde"), [], "at most 4"),
        (["Ada"], ["genius"], "buddy, beginner, casual, sharp, master"),
    ],
)
def test_bad_seats_are_refused_with_the_cause(people, computers, cause):
    with pytest.raises(InputError, match=cause):
        names(*people, computers=computers)


def test_tic_tac_toe_needs_two():
    with pytest.raises(InputError, match="second player"):
        tictactoe.RULES.seating.seat(seat_wishes(["Ada", "Nobody"], []))
