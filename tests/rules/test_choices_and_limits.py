"""The ends of each range that a person can choose from, and small facts of the games."""

from dataclasses import replace

import pytest

from suite.base.messages import InputError
from suite.decks import sharing
from suite.games.memory.rules import RULES
from suite.games.pace import SLOWEST, checked_pace
from suite.games.shedding import gamefile
from suite.games.shedding.generate import random_game
from suite.games.shedding.replay import Replay
from suite.marking import cases
from suite.marking.numbers import Numbers
from suite.marking.shrinking import shrink
from suite.storage.folder import data_folder
from tests.games import laid_out, seats, shedding


def test_the_pace_runs_from_no_wait_to_the_slowest():
    assert [checked_pace(pace) for pace in (0, "0.5", SLOWEST)] == [0, 0.5, SLOWEST]
    for pace in (-0.5, SLOWEST + 0.5):
        with pytest.raises(InputError):
            checked_pace(pace)


def test_a_chosen_data_folder_comes_before_the_one_in_the_environment(data_dir, tmp_path):
    assert (data_folder(), data_folder(tmp_path / "own")) == (data_dir, tmp_path / "own")


def test_a_deck_file_that_is_too_large_is_told_the_limit(tmp_path):
    with (path := tmp_path / "vast.carddeck").open("wb") as file:
        file.truncate(100 * 2**20 + 1)
    with pytest.raises(InputError, match="the limit is 100 MiB"):
        sharing.unpack(path)


def test_a_stray_word_after_the_last_card_is_named_rather_than_counted():
    with pytest.raises(InputError, match=r'"end" is not'):
        gamefile.parse_text("1 1\n1\n2\n3 end\n")


def test_a_random_game_has_small_table_cards_and_cards_of_both_signs():
    game = random_game(1, table=200, hand=200)
    assert {card.value for card in game.table} == {*range(-5, 0), *range(1, 6)}
    assert all(0 < abs(card.value) <= 99 for card in game.first)


def test_each_turn_of_a_replay_starts_where_its_card_is_drawn():
    replay = Replay(shedding((1, -1, 2, -1), range(1, 9), range(11, 19)))
    assert [replay.start_of_turn(turn) for turn in range(5)] == [0, 1, 3, 6, 8]


def test_written_games_read_back_and_never_replace_another_file(tmp_path):
    games = [cases.Case.of("a.game", Numbers((-1,), (1,), (2,)))]
    cases.write(games, folder := tmp_path / "games")
    assert cases.from_folder(folder) == games
    assert (folder / "answers.tsv").read_text() == "a.game\t1\n"
    (folder / "a.game").write_text("mine")
    with pytest.raises(InputError, match="a different file"):
        cases.write(games, folder)


def test_shrinking_halves_a_large_table_card_rather_than_counting_down():
    tries = []

    def still_fails(game):
        tries.append(game)
        return game.table[0] >= 8

    assert shrink(Numbers((2**12,), (1,), (2,)), still_fails).table == (8,)
    assert len(tries) <= 2 * 12  # One for each halving, and some that show that 8 is the least.


@pytest.mark.parametrize("change", [{"first": 2}, {"first": -1}, {"seats": seats(*"ABCDEFGHI")}])
def test_a_record_is_refused_if_its_players_do_not_fit_the_game(change):
    with pytest.raises(ValueError, match="the players do not fit"):
        RULES.states(replace(laid_out("abab", "Ada", "Ben"), **change))


def test_a_folder_of_games_is_read_without_its_hidden_files_and_subfolders(tmp_path):
    (tmp_path / "one.txt").write_text(cases.standard()[0].text)
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "old").mkdir()
    assert [case.name for case in cases.from_folder(tmp_path)] == ["one.txt"]
