import json
import os
import shutil
import subprocess

import pytest

from suite.storage.file import FILE_NAME
from tests.commands.running import ROOT, command, posix_only, run
from tests.faults import contents, flip_bit, hide_games_from_index, overwrite_page, sql
from tests.games import dealt, played_out, save


@pytest.fixture
def three_games(open_store):
    store = open_store()
    for number in range(3):
        save(store, played_out(dealt("Ada", number=number)))
    return store


def test_history_reads_the_folder_given(open_store, tmp_path):
    save(open_store(tmp_path / "other"), played_out(dealt("Zoë")))
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    before = run("cardsuite", "--data-dir", tmp_path / "other", "history", "--json", env=ascii_only)
    after = run("cardsuite", "history", "--csv", "--data-dir", tmp_path / "other", env=ascii_only)
    assert json.loads(before.stdout)[0]["players"][0]["name"] == "Zoë"
    assert ",Zoë," in after.stdout


@pytest.mark.parametrize("state", ["no folder", "in use", "closed", "version 1"])
def test_it_changes_nothing_on_disk(state, data_dir, request):
    if state == "version 1":
        shutil.copytree(ROOT / "tests" / "fixtures" / "version-1", data_dir)
    elif state != "no folder":
        store = request.getfixturevalue("three_games")
        if state == "closed":
            store.close()
    before = contents(data_dir)
    result = run("cardsuite", "history", "--json")
    assert (result.returncode, len(json.loads(result.stdout))) == (
        0,
        0 if state == "no folder" else 3,
    )
    assert (contents(data_dir), data_dir.exists()) == (before, state != "no folder")


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: overwrite_page(folder, "games_by_time"),
        lambda folder: overwrite_page(folder, "seats"),
        lambda folder: flip_bit(folder / FILE_NAME, 18),
        hide_games_from_index,
        lambda folder: sql(folder, "UPDATE seats SET turns = turns + 1 WHERE game_id = 1"),
    ],
    ids=["an index", "the seats", "byte 18", "a count of cells", "a figure"],
)
def test_of_a_damaged_file_it_prints_what_it_can_read_and_says_so(three_games, data_dir, damage):
    three_games.close()
    damage(data_dir)
    before = contents(data_dir)
    result = run("cardsuite", "history", "--json")
    assert [game["deal"] for game in json.loads(result.stdout)] == [0, 1, 2]
    assert (result.returncode, contents(data_dir)) == (1, before)
    assert f"{data_dir / FILE_NAME} is damaged; games that could be read: 3" in result.stderr


def test_a_newer_file_gets_an_error_and_no_empty_list(three_games, data_dir):
    sql(data_dir, "PRAGMA user_version = 99")
    result = run("cardsuite", "history", "--json")
    assert (result.returncode, result.stdout, "newer" in result.stderr) == (1, "", True)


def test_output_writes_the_same_bytes_to_a_file(three_games, tmp_path):
    printed = subprocess.check_output([command("cardsuite"), "history", "--csv"])
    result = run("cardsuite", "history", "--csv", "--output", tmp_path / "out.csv")
    assert (result.returncode, result.stdout, (tmp_path / "out.csv").read_bytes()) == (
        0,
        "",
        printed,
    )
    result = run("cardsuite", "history", "--csv", "--output", tmp_path / "no" / "out.csv")
    assert (result.returncode, "cannot write" in result.stderr, "out.csv" in result.stderr) == (
        1,
        True,
        True,
    )


@posix_only
@pytest.mark.parametrize("words", ["cardsuite history --json", "cardgame --random 1"])
def test_a_closed_standard_output_gets_one_line(words):
    name, *arguments = words.split()
    result = run(name, *arguments, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr.count("\n"), "closed" in result.stderr) == (1, 1, True)


def test_output_never_replaces_the_database(three_games, data_dir):
    before = contents(data_dir)
    result = run("cardsuite", "history", "--csv", "--output", data_dir / FILE_NAME)
    assert (result.returncode, contents(data_dir)) == (1, before)
