"""Checking real programs, each with a mistake that students make."""

import csv
import hashlib
import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from suite.cli import cardgame
from suite.games.shedding import gamefile
from suite.marking import guard
from suite.marking.numbers import Numbers
from tests.commands.running import posix_only, run


@pytest.fixture
def check(tmp_path):
    def check_it(*words, mistake=""):
        environment = os.environ | {"MISTAKE": mistake}
        return run("cardgame", "--check", *words, cwd=tmp_path, env=environment)

    return check_it


@pytest.fixture
def check_here(tmp_path, monkeypatch, capsys):
    """Checks in this process, where the simulated mistakes are kept from one test to the next."""

    def check_it(*words, mistake):
        monkeypatch.setenv("MISTAKE", mistake)
        status = cardgame.main(["--check", *map(str, words)])
        return subprocess.CompletedProcess(words, status, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    yield check_it
    guard.close_idle()


@pytest.fixture
def few(tmp_path):
    """A teacher's folder, whose games are not in the strict format."""
    (folder := tmp_path / "games").mkdir()
    (folder / "one.txt").write_text("Week 1\n1 3\n-2\n6,7,8\n1,5,4")
    return "--cases", folder


def test_a_right_program_gets_full_marks_and_leaves_no_file(check, homework, tmp_path):
    done = check("--", homework)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "202 of 202 right (100%)")
    assert (done.stderr, list(tmp_path.glob("*.game"))) == ("", [])


@pytest.mark.parametrize(
    ("mistake", "verdict", "said", "most_cards"),
    [
        ("ties", "wrong", "Your answers are those of a game in which equal cards land.", 3),
        ("sizes", "wrong", "without their signs", 3),
        ("reversed", "wrong", "every deck is read from top to bottom", 9),
        ("starter", "wrong", "the second player starts", 3),
        ("sign", "wrong", "sign is read the other way", 3),
        ("stale", "wrong", "not read again", 9),
        ("gives none", "wrong", "gives none", 3),
        ("bins more", "wrong", "bins the cards that it lacks", 3),
        ("crashes", "crash", "in which the giver has too few cards", 3),
        ("goes on", "wrong", "play goes on after a deck is empty.", 9),
        ("early", "wrong", "the last table card is never played", 3),
        ("short", "wrong", "16 bits", 3),
        ("array", "crash", "grows past 1,000 cards", 2001),
        ("no turns", "crash", "no turns to play", 0),
        ("empty table", "crash", "a card is drawn before the table deck is tested", 0),
        ("wrong deck", "wrong", "only one player's deck is tested for empty", 9),
        ("late", "wrong", "one turn too many", 9),
        ("large", "wrong", "counting stops at a large table card", 3),
        ("words", "words", None, 3),
        ("odd", "wrong", None, 3),
    ],
)
def test_each_mistake_is_caught_shrunk_and_named_or_not_guessed_at(
    check_here, homework, tmp_path, mistake, verdict, said, most_cards
):
    done = check_here("--json", "--", homework, mistake=mistake)
    report = json.loads(done.stdout)
    assert (done.returncode, {failure["verdict"] for failure in report["failures"]}) == (
        1,
        {verdict},
    )
    assert said in report["explanation"] if said else report["explanation"] is None
    saved = tmp_path / report["saved"]
    assert Numbers.of(gamefile.read(str(saved))).size <= most_cards
    assert check_here("--cases", tmp_path, "--", homework, mistake=mistake).returncode == 1


def test_a_second_fault_does_not_hide_the_first_and_both_are_in_the_note(check_here, homework):
    (row,) = csv.DictReader(check_here(homework, mistake="goes on+array").stdout.splitlines())
    assert row["note"] == (
        "41 of your 49 failures are those of a game in which play goes on after a deck is empty. "
        "8 of your 49 failures are in games in which a deck grows past 1,000 cards. "
        "Most likely, a deck holds only 1,000 cards. It needs room for 2,000."
    )


def test_a_loop_that_runs_a_million_times_is_a_hang(check, homework, tmp_path):
    assert run("cardgame", "--cases", tmp_path / "set").returncode == 0
    (tmp_path / homework.name).symlink_to(homework)
    done = check(
        "--cases", "set", "--time-limit", "0.4", "--json", homework.name, mistake="million"
    )
    report = json.loads(done.stdout)
    assert {failure["verdict"] for failure in report["failures"]} == {"hang"}
    assert "far more cards" in report["explanation"]


def test_the_report_gives_both_answers_and_a_command_that_names_the_saved_game(
    check, homework, tmp_path
):
    (tmp_path / "failing-1.game").write_text("mine")
    lines = check("--", homework, mistake="ties").stdout.splitlines()
    assert lines[-2:] == [
        'The answer is 1, and your program printed "0".',
        "To watch it: cardsuite watch failing-2.game",
    ]
    assert (tmp_path / "failing-1.game").read_text() == "mine"


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (
            "import sys; text = open(sys.argv[1]).read()\n"
            "print(text == '1 3\\n-2\\n6\\n7\\n8\\n1\\n5\\n4\\n' and 1)",
            "1 of 1 right",
        ),
        ("raise SystemExit('\\x1b[2Joops')", r"crashed (status 1: \x1b[2Joops)"),
        ("while True: print('x' * 999)", "printed too much"),
        ("print(1.5)", 'printed "1.5"'),
        ("pass", "printed nothing"),
    ],
)
def test_what_a_program_does_is_told_apart(check, few, script, said):
    assert said in check(*few, "--", sys.executable, "-S", "-c", script).stdout


@posix_only
def test_a_program_that_always_hangs_is_given_up_on_and_its_children_end(check, tmp_path):
    script = f"(sleep 1; touch {shlex.quote(str(tmp_path))}/survived) & sleep 30"
    (program := tmp_path / "hangs").write_text(f"#!/bin/sh\n{script}")
    program.chmod(0o755)
    (row,) = csv.DictReader(check("--time-limit", "0.1", "hangs").stdout.splitlines())
    time.sleep(1.2)
    assert (row["right"], row["hang"], (tmp_path / "survived").exists()) == ("0", "6", False)


def test_no_shell_is_involved_and_a_missing_program_has_status_2(check):
    done = check("--", "echo 1; true")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == 'cardgame: "echo 1; true" could not be run: no such file or folder\n'


def test_several_programs_give_a_table_in_which_a_name_stays_text(check, few, tmp_path):
    (tmp_path / "=a.py").write_text("print(1)")
    (tmp_path / "b.py").write_text("print('Bin:', 1)")
    done = check(*few, "=a.py", "b.py", "--", sys.executable)
    marks = [
        (row["program"], row["percent"], row["words"])
        for row in csv.DictReader(done.stdout.splitlines())
    ]
    assert (done.returncode, marks) == (1, [("'=a.py", "100", "0"), ("b.py", "0", "1")])
    missing = check(*few, "b.py", "c.py", "--", sys.executable)
    assert (missing.returncode, "c.py: no such file" in missing.stdout) == (2, True)


def test_the_written_set_is_fixed_strict_and_answered_by_the_rules(tmp_path):
    assert run("cardgame", "--cases", tmp_path).returncode == 0
    games = sorted(tmp_path.glob("*.game"))
    answers = run("cardgame", *(path.name for path in games), cwd=tmp_path).stdout.splitlines()
    assert answers == sorted((tmp_path / "answers.tsv").read_text().splitlines())
    assert all(gamefile.is_strict(path.read_bytes(), gamefile.read(str(path))) for path in games)
    assert hashlib.sha256(b"".join(map(Path.read_bytes, games))).hexdigest()[:12] == "358a5ac32c08"
    games[0].write_text("mine")
    assert (run("cardgame", "--cases", tmp_path).returncode, games[0].read_text()) == (1, "mine")
