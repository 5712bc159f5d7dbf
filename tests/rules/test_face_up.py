from dataclasses import replace
from statistics import fmean

from suite.games.memory import review
from suite.games.memory.daily import day_of
from suite.games.memory.deal import Deal
from suite.games.memory.honours import par_for
from suite.games.memory.options import Options
from suite.games.memory.practice import HardestPairs
from suite.games.memory.rules import RULES
from suite.games.memory.view import view_of
from suite.play.memory import MemoryPlaybook
from tests.games import dealt, laid_out, played_out


def face_up(moves=(), **rest):
    return laid_out("abcabc", "Ada", moves=moves, face_up=True, **rest)


def test_every_untaken_card_shows_and_only_the_chosen_one_is_in_play():
    start, *_, chosen = RULES.states(face_up([0, 3, 1]))
    assert all(view_of(start, 6).faces)
    assert not view_of(start, 6).peeking
    board = view_of(chosen, 6)
    assert [face is not None for face in board.faces] == [False, True, True, False, True, True]
    assert board.up == [1]


def test_a_wrong_pair_is_missed_for_both_of_its_pairs_and_feeds_hardest_pairs():
    record = face_up([0, 1, 0, 3, 1, 4, 2, 5])
    assert review.missed(record, RULES.states(record)) == [{3, 4}]
    hardest = HardestPairs(record.setup.deck)
    hardest.add_game(record)
    (hard,) = hardest.by_person().values()
    assert [pair.place for pair in hard] == [0, 1]
    result = RULES.result(record)
    assert (RULES.variants(record), result.players[0].lapses) == (("face_up",), 1)
    assert par_for(record.setup) == 3


def test_the_first_hint_says_where():
    record = face_up([1], hints=[1])
    assert MemoryPlaybook().board(record, RULES.states(record), ()).advice.places == (4,)


def test_the_rule_and_the_units_are_stored_and_a_peek_is_dropped():
    options = Options(peek=5, face_up=True, units=("Food",))
    deal = Deal.from_json(dealt("Ada").setup.with_rules(options).to_json())
    assert (deal.options.face_up, deal.options.units, deal.peek) == (True, ("Food",), 0)


def test_it_is_never_the_deal_of_the_day():
    daily = Options(deck="pictures")
    assert day_of(daily, 20260105)
    assert not day_of(replace(daily, face_up=True), 20260105)


def test_a_stronger_computer_makes_fewer_wrong_pairs():
    def turns(level):
        games = (played_out(dealt(level, number=n, face_up=True)) for n in range(20))
        return fmean(len(game.moves) / 2 for game in games)

    assert turns("beginner") > turns("casual") > turns("sharp") > turns("master") == 6
