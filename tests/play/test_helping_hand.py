"""The helping hand waits, so that a child can try first."""

from dataclasses import replace

import pytest

from suite.games.memory.honours import stars_for
from suite.games.memory.rules import RULES
from tests.games import laid_out, latest

SEEN = 0, 1, 2, 5  # Two misses, after which the pair at 0 and 2 has been shown.


@pytest.fixture
def mia(host):
    return host.resume(laid_out("abacbc", "Mia", moves=SEEN, helped=["Mia"]))


def finish(mia, clock):
    for pair in ((1, 4), (3, 5)):
        mia.play(*pair)
    clock.advance(2)
    return mia.view.result.players[0].recalled, stars_for(mia.view.record)


def test_a_match_found_before_the_hand_lights_is_the_childs_own(mia, clock):
    clock.advance(3.9)
    assert mia.view.board.lit == ()
    mia.play(0)
    clock.advance(3.9)
    assert mia.view.board.lit == ()
    mia.play(2)
    assert finish(mia, clock) == (2, 3)


def test_following_the_hand_is_no_recall_and_earns_no_third_star(mia, clock):
    clock.advance(4.1)
    assert (mia.view.board.lit, latest(mia.store).record.helps) == ((0, 2), (4,))
    mia.play(0)
    assert mia.view.board.lit == (2,)
    mia.play(2)
    assert finish(mia, clock) == (1, 2)


def test_a_game_from_before_the_hand_waited_keeps_its_figures():
    record = laid_out("abacbc", "Mia", moves=(*SEEN, 0, 2, 1, 4, 3, 5), helped=["Mia"])
    old = replace(record, helps=None)
    assert [RULES.result(each).players[0].recalled for each in (old, record)] == [0, 2]
    assert stars_for(old) == 3
