import tracemalloc
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.games.shedding import gamefile
from suite.games.shedding.generate import random_game
from suite.games.shedding.replay import Replay
from suite.games.shedding.report import trace
from suite.games.shedding.rules import Ending, play, play_out
from suite.games.shedding.values import MAX_VALUE, Values, count_bin
from tests.games import largest_shedding, shedding


@st.composite
def decks(draw):
    card = (st.integers(-6, 6) | st.integers(-MAX_VALUE, MAX_VALUE)).filter(bool)
    size = draw(st.integers(0, 12))
    hand = st.lists(card, min_size=size, max_size=size)
    return draw(st.lists(st.integers(-5, 5).filter(bool), max_size=12)), draw(hand), draw(hand)


def plain_game(table, first, second):
    """A second implementation, on lists."""
    table, mover, other, binned = list(table), list(first), list(second), []
    hands = mover, other
    while table and mover and other:
        order = table.pop()
        giver, receiver = (mover, other) if order < 0 else (other, mover)
        for _ in range(abs(order)):
            if giver:
                card = giver.pop()
                (receiver if card > receiver[-1] else binned).append(card)
        mover, other = other, mover
    return [table, *hands, binned]


def piles(step):
    return [[card.value for card in deck] for deck in (step.table, *step.hands, step.bin)]


@pytest.mark.parametrize(
    ("lists", "binned", "winner", "ending"),
    [
        (([-2], [6, 7, 8], [1, 5, 4]), [7], 0, Ending.TABLE_EMPTY),
        (([-1], [2, 5], [8, 5]), [5], 0, Ending.TABLE_EMPTY),
        (([-1], [2, -9], [8, 3]), [-9], 0, Ending.TABLE_EMPTY),
        (([-1, 50], [1, 2], [7, 3]), [], 1, Ending.DECK_EMPTY),
        (([-1, -1], [1, 9], [2, 3]), [], None, Ending.TABLE_EMPTY),
        (([], [1], [2]), [], None, Ending.NO_TURNS),
        (([3], [], []), [], None, Ending.NO_TURNS),
    ],
)
def test_examples(lists, binned, winner, ending):
    result = play_out(shedding(*lists))
    assert (piles(result.last)[3], result.winner, result.ending) == (binned, winner, ending)


@given(decks())
def test_the_engine_agrees_with_a_plain_one(lists):
    assert piles(play_out(shedding(*lists)).last) == plain_game(*lists)


@given(decks())
def test_the_quick_count_agrees_with_the_engine(lists):
    assert count_bin(Values(*lists)) == len(play_out(shedding(*lists)).last.bin)


@given(decks())
def test_no_card_is_ever_lost_or_made(lists):
    table, first, second = lists
    for step in play(shedding(*lists)):
        left, *others = piles(step)
        assert left == table[: len(table) - step.turn]
        assert Counter(card for pile in others for card in pile) == Counter(first + second)


@given(decks())
def test_writing_then_reading_returns_the_game(lists):
    game = shedding(*lists)
    assert gamefile.parse(gamefile.write(game).encode()) == game


def test_the_trace_has_the_fixed_layout():
    assert "".join(trace(shedding([1, -2], [6, 7, 8], [1, 5, 4]))) == (
        "--turn 1 begins\n"
        "Cards of table: [1 -2 ]\n"
        "Cards of the first player: [6 7 8 ]\n"
        "Cards of the second player: [1 5 4 ]\n"
        "Cards of bin: []\n"
        "First player needs to give 2 cards\n"
        "8 > 4 is true -> Card 8 is given\n"
        "7 > 8 is false -> Card 7 is thrown away\n"
        "--turn 2 begins\n"
        "Cards of table: [1 ]\n"
        "Cards of the first player: [6 ]\n"
        "Cards of the second player: [1 5 4 8 ]\n"
        "Cards of bin: [7 ]\n"
        "First player needs to give 1 cards\n"
        "6 > 8 is false -> Card 6 is thrown away\n"
        "Game ends.\n"
        "There are 2 cards in the bin.\n"
    )


def test_a_replay_moves_by_whole_turns():
    replay = Replay(shedding([1, -2], [6, 7, 8], [1, 5, 4]))
    assert [replay.next_turn(index) for index in range(6)] == [3, 3, 3, 5, 5, 5]
    assert [replay.previous_turn(index) for index in range(6)] == [0, 0, 0, 0, 3, 3]


def test_the_steps_of_the_largest_game_share_their_decks():
    game = largest_shedding()
    tracemalloc.start()
    replay = Replay(game)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert max(len(step.hands[1]) for step in replay.steps) >= 1990
    assert size < 1000 * len(replay.steps)  # Copies would take 24,000 bytes a step.


@pytest.mark.parametrize("seed", range(10))
def test_a_random_game_is_fixed_by_its_seed_and_uses_the_whole_table(seed):
    game = random_game(seed)
    assert game == random_game(seed) != random_game(seed + 1)
    assert play_out(game).last.turn == len(game.table)
