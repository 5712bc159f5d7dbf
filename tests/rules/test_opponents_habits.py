"""Which computers hold a card back, and how closely Buddy attends."""

import pytest

from suite.games.memory.rules import RULES
from suite.players import memory, solver
from tests.games import laid_out

BOARD = "abcdefghabcdefgh"
TWO_SLIPS = (0, 1, 2, 3, 0, 1, 4, 5, 0, 1, 9)  # Ada repeats herself; Ben turns the partner of 1.


def knowledge(*moves):
    return RULES.states(laid_out(BOARD, "Ada", "Ben", moves=moves))[-1].knowledge()


@pytest.mark.parametrize("level", RULES.seating.levels)
def test_only_the_master_stalls_and_it_goes_by_its_own_lead(level):
    stalled = []
    for won in range(4):
        matches = [place for pair in range(won) for place in (pair, pair + 8)]
        for known in (2, 4):
            if won + known < 8:
                position = knowledge(*matches, *range(won, won + known + 1))
                lead = won if position.mover == 0 else -won
                best = solver.should_stall(8 - won, known, lead)
                assert memory.stalls(level, position) == (best and level == "master")
                stalled.append(best)
    assert set(stalled) == {True, False}


def buddy_finds(partner, position):
    """The share of seeds with which Buddy turns the partner of its first card."""
    return sum(memory.choose("buddy", position, seed) == partner for seed in range(1000)) / 1000


def test_buddy_attends_until_its_rival_slips():
    careful = knowledge(0, 1, 2, 3, 4, 5, 9)
    assert buddy_finds(1, careful) == 1
    careless = knowledge(*TWO_SLIPS)
    assert 0.25 < buddy_finds(1, careless) < 0.55


def test_buddy_attends_when_behind_and_lets_pairs_go_when_far_ahead():
    position = knowledge(*TWO_SLIPS)
    assert buddy_finds(1, position._replace(scores=(3, 0))) > 0.95
    by_luck = 1 / (len(position.unseen) + len(position.seen))
    assert 0 < buddy_finds(1, position._replace(scores=(0, 4))) < by_luck / 2


def test_buddy_follows_the_leader_at_a_table_of_three():
    position = knowledge(*TWO_SLIPS)
    assert buddy_finds(1, position._replace(scores=(0, 2, 0))) < 0.5
    assert buddy_finds(1, position._replace(scores=(0, 2, 4))) > 0.95


def test_buddy_goes_by_its_rivals_slips_and_not_by_its_own_in_either_seat():
    for first in (0, 1):
        rival_slips, buddy_slips = (
            RULES.states(laid_out(BOARD, "Ada", "Ben", moves=moves, first=first))[-1].knowledge()
            for moves in (TWO_SLIPS, (2, 3, 0, 1, 4, 5, 0, 1, 6, 7, 9))
        )
        assert buddy_finds(1, rival_slips) < 0.55
        assert buddy_finds(1, buddy_slips) == 1
