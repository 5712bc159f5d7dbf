import pytest

from suite.base.messages import InputError
from suite.games.memory.honours import stars
from suite.games.memory.review import TurnKind, helping_hand, verdicts
from suite.games.memory.rules import RULES
from suite.games.seats import PORTRAITS, Seat, with_help, with_portraits
from tests.games import laid_out, seats


def kinds(record):
    return [verdict.kind for verdict in verdicts(record, RULES.states(record))]


@pytest.mark.parametrize(
    ("moves", "helped", "lit"),
    [
        ([0, 1, 2, 3], "Ada", ()),  # Nothing shown matches.
        ([0, 1, 4, 2], "Ada", (0, 4)),
        ([0, 1, 4, 2], "Bob", ()),  # It is not his turn.
        ([0, 1, 2, 3, 5], "Ada", (1,)),
        ([0, 1, 4, 5, 0, 4], "Ada", ()),  # She is ahead, although 1 and 5 match.
        ([0, 1, 4, 5, 0, 4, 2, 3], "Bob", (1, 5)),
    ],
)
def test_the_helping_hand_lights_a_shown_match_unless_its_player_is_ahead(moves, helped, lit):
    record = laid_out("abcdabcd", "Ada", "Bob", moves=moves, helped=[helped])
    assert helping_hand(record, RULES.states(record)[-1]) == lit


def test_at_one_pair_a_turn_a_match_is_kept_and_the_turn_passes():
    state = RULES.states(laid_out("abab", "Ada", "Bob", moves=[0, 2], one_pair_a_turn=True))[-1]
    assert (state.scores, state.mover) == ((1, 0), 1)


def test_the_review_counts_a_peek_as_seen():
    record = laid_out("abab", "Ada", moves=[0, 1, 0, 2], peek=3)
    assert kinds(record) == [TurnKind.MISSED_PARTNER, TurnKind.RECALLED]
    assert verdicts(record, RULES.states(record))[0].seen_on == (0,)


@pytest.mark.parametrize(
    ("aid", "kind"),
    [
        ({}, TurnKind.RECALLED),
        ({"hints": [2]}, TurnKind.RECALLED),  # That hint had nothing to tell.
        ({"hints": [3]}, TurnKind.AIDED),
        ({"helped": ["Ada"]}, TurnKind.RECALLED),  # Found before the hand lit up.
        ({"helped": ["Ada"], "helps": (3,)}, TurnKind.AIDED),
        ({"helped": ["Ada"], "helps": None}, TurnKind.AIDED),  # From when it lit up at once.
    ],
)
def test_a_match_found_with_help_is_not_recalled(aid, kind):
    assert kinds(laid_out("abcabc", "Ada", moves=[0, 1, 3, 0], **aid))[-1] == kind


def test_each_departure_from_the_classic_game_marks_it():
    assert RULES.variants(laid_out("abab", "Ada", "master")) == ()
    record = laid_out("abab", "Ada", "buddy", helped=["ada"], peek=1, one_pair_a_turn=True)
    assert RULES.variants(record) == ("helped", "buddy", "one_pair_a_turn", "peek")


def test_stars_go_by_par():
    assert [stars(turns, 19) for turns in (12, 25, 26, 38, 39, 200)] == [3, 3, 2, 2, 1, 1]


@pytest.mark.parametrize("name", ["Cy", "Master", ""])
def test_only_a_person_at_the_table_can_be_helped(name):
    with pytest.raises(InputError, match="is not a player"):
        with_help(seats("Ada", "master"), [name])


def test_everyone_gets_a_picture_of_their_own_and_keeps_one_that_they_chose():
    given = with_portraits([Seat("A"), Seat("B", portrait="cat"), Seat("C", portrait="cat")])
    assert given[1].portrait == "cat"
    assert len({seat.portrait for seat in given} & set(PORTRAITS)) == 3
