"""What a round says of its pairs and its pupils, and what many games say of a deck."""

from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory.class_report import RoundReport, hardest_places, round_report
from suite.games.memory.practice import LATEST_GAMES, HardestPairs
from tests.games import laid_out
from tests.school import MISSES_A, PERFECT


def game(name, moves, **rules):
    return laid_out("abcabc", name, moves=moves, **rules)


def letter(card):
    return "abc"[card.value - 1]


def summary(report):
    return [
        (letter(pair[0]), missed, not_found, [(letter(card), n) for card, n in mix_ups])
        for pair, missed, not_found, mix_ups in report.pairs
    ]


def test_pairs_come_hardest_first_and_each_pupil_counts_once():
    misses_c_twice = (2, 1, 5, 1, 5, 1)
    games = [game("cy", misses_c_twice), game("Dee", misses_c_twice), game("Ada", MISSES_A)]
    report = round_report([*games, game("Ben", ())])
    assert summary(report) == [("c", 2, 2, [("b", 2)]), ("a", 1, 2, [("b", 1)]), ("b", 0, 2, [])]
    assert [(each.name, each.found, each.turns, len(each.missed)) for each in report.pupils] == [
        ("Ada", 3, 5, 1),
        ("Ben", 0, 0, 0),
        ("cy", 0, 3, 1),
        ("Dee", 0, 3, 1),
    ]


def test_a_guess_at_an_unseen_card_is_a_miss_but_no_mix_up():
    assert summary(round_report([game("Ada", (0, 1, 3, 2))]))[0] == ("a", 1, 1, [])


def test_face_up_a_wrong_choice_misses_both_pairs():
    report = round_report([game("Ada", (0, 1), face_up=True)])
    assert summary(report)[:2] == [("a", 1, 1, [("b", 1)]), ("b", 1, 1, [("a", 1)])]


def test_a_round_with_no_pupils_has_an_empty_report():
    assert round_report([]) == RoundReport()


def test_the_hardest_pairs_are_filled_up_to_a_game_unless_none_was_missed():
    places = hardest_places([game("Ada", MISSES_A)], PLAYING_CARDS)
    assert [letter(PLAYING_CARDS.pairs[place][0]) for place in places] == ["a", "b"]
    assert hardest_places([game("Ada", PERFECT)], PLAYING_CARDS) == ()


def test_everyone_is_each_persons_latest_games_and_the_pupils():
    hardest = HardestPairs(PLAYING_CARDS)
    for moves in [PERFECT] * LATEST_GAMES + [MISSES_A]:
        hardest.add_game(game("Ada", moves))
    hardest.add_game(game("Ben", MISSES_A))
    hardest.add_pupils_game(game("Cy", ()).setup, MISSES_A)
    assert [seat.name for seat in hardest.by_person()] == ["Ben"]
    assert [pair[1:] for pair in hardest.for_everyone()] == [(2, LATEST_GAMES + 2)]
