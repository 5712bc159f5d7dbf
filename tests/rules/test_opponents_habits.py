"""Which computers hold a card back, and how closely Buddy attends."""

import pytest

from suite.games.memory.rules import RULES
from suite.players import memory, solver
from tests.games import laid_out

BOARD = "abcdefghabcdefgh"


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


@pytest.mark.parametrize(
    ("moves", "partner", "attention"),
    [((0, 1, 8), 0, 0.24), ((0, 8, 1, 2, 3, 4, 5, 6, 9), 1, 0.726)],
    ids=["level", "a pair behind"],
)
def test_buddy_attends_more_when_its_rival_does_well(moves, partner, attention):
    position = knowledge(*moves)
    found = sum(memory.choose("buddy", position, seed) == partner for seed in range(2000))
    by_luck = (1 - attention) / (len(position.unseen) + len(position.seen))
    assert found / 2000 == pytest.approx(attention + by_luck, abs=0.03)
