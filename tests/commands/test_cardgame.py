import json
import subprocess

import pytest

from suite.games.shedding import gamefile
from tests.commands.running import command, posix_only, python, run
from tests.games import largest_shedding

GAME = "1 3\n-2\n6\n7\n8\n1\n5\n4\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "one.game"
    path.write_text(GAME)
    return path


def said(result):
    return result.returncode, result.stdout, result.stderr


def test_it_prints_the_count_and_nothing_else(path):
    assert said(run("cardgame", path)) == said(run("cardgame", "-", input=GAME)) == (0, "1\n", "")


def test_neither_it_nor_the_cards_load_qt(path):
    script = """
import sys, suite
from suite.cli.cardgame import main
suite.Deck([suite.Card(1)]), suite.Memory("Ada"), main(sys.argv[1:])
print([name for name in sys.modules if "PySide" in name])
"""
    assert python(script, path).stdout == "1\n[]\n"


def test_counting_a_file_loads_none_of_the_slow_modules(path):
    script = """
import sys
from suite.cli.cardgame import main
main(sys.argv[1:])
print({"argparse", "chardet", "dataclasses"} & set(sys.modules))
"""
    assert python(script, path).stdout == "1\nset()\n"


def test_a_bad_file_gets_one_line(path):
    path.write_text("1 1\n2\nse\x1bven\n3\n")
    assert said(run("cardgame", path)) == (
        1,
        "",
        f'cardgame: {path}:3: "se\\x1bven" is not a whole number\n',
    )


def test_several_files_go_on_past_a_bad_one(path, tmp_path):
    status, out, error = said(run("cardgame", path, tmp_path / "no", path))
    assert (status, out, error.count("\n")) == (1, f"{path}\t1\n" * 2, 1)


def test_json(path):
    assert json.loads(run("cardgame", path, "--json").stdout) == {
        "bin": 1,
        "winner": "first",
        "turns": 1,
        "ended": "table_empty",
        "decks": {"table": [], "first": [6], "second": [1, 5, 4, 8], "bin": [7]},
    }


def test_a_random_game_has_the_sizes_asked_for_and_can_be_traced():
    game = run("cardgame", "--random", 7, "--table", 5, "--deck", 30).stdout
    assert game.startswith("5 30\n")
    assert run("cardgame", "--trace", "-", input=game).stdout.count("--turn") == 5


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "--bogus",
        "--trace --json a",
        "--random x",
        "--random 1 a",
        "--random 1 --deck 1001",
        "--deck 3 a",
    ],
)
def test_usage_errors_have_status_2(arguments):
    assert said(run("cardgame", *arguments.split()))[:2] == (2, "")


@posix_only
def test_a_closed_pipe_ends_quietly(path):
    path.write_text(gamefile.write(largest_shedding()))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([command("cardgame"), "--trace", path], **pipes) as process:
        assert process.stdout.readline() == b"--turn 1 begins\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
def test_an_endless_file_is_refused():
    assert "1 MiB" in run("cardgame", "/dev/zero").stderr
