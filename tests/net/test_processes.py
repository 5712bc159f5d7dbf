"""Real windows in processes of their own, through a real mailbox."""

import json
from urllib.parse import urlsplit

import pytest

from tests.commands.running import python, run
from tests.net.support import Agent, all_play_on, disagreements, wait_until


@pytest.fixture
def agent(tmp_path):
    made = []

    def make(name, manner):
        made.append(Agent(tmp_path / name, manner))
        return made[-1]

    yield make
    for each in made:
        each.kill()
    assert list(tmp_path.rglob("errors.log")) == []


def test_three_computers_play_a_whole_game(agent, mailbox, tmp_path):
    game = ["memory", "--player", "Ada", "--guests", 2, "--pairs", 4, "--pace", 0]
    ada = agent("ada", "win").start(*game, "--mailbox", mailbox)
    wait_until(lambda: len(ada.codes) == 2)
    guests = [
        agent(name, "win").start("join", *code.split("-"), "--player", name, "--mailbox", mailbox)
        for name, code in zip(("Ben", "Cy"), ada.codes, strict=True)
    ]
    assert [each.wait() for each in (ada, *guests)] == [0, 0, 0]
    assert disagreements([ada, *guests]) == ([], [])
    histories = [
        json.loads(run("cardsuite", "--data-dir", tmp_path / name, "history", "--json").stdout)
        for name in ("ada", "Ben", "Cy")
    ]
    ((here,), *others) = [
        [(game["players"], game["deal"]) for game in games] for games in histories
    ]
    assert others == [[here], [here]]
    assert (sum(player["pairs"] for player in here[0]), here[1]) == (4, None)


def test_continue_brings_back_a_killed_guest_and_a_killed_host(agent):
    ada = agent("ada", "dawdle").start(
        "memory", "--player", "Ada", "--guests", 1, "--pace", 0, "--listen", "127.0.0.1"
    )
    wait_until(lambda: ada.codes and ada.links)
    mailbox = f"ws://{urlsplit(ada.links[0]).netloc}/v1"
    ben = agent("ben", "dawdle").start(
        "join", ada.codes[0], "--player", "Ben", "--mailbox", mailbox
    )
    for victim, other in ((ben, ada), (ada, ben)):
        all_play_on([ada, ben])
        victim.kill()
        victim.start("resume")
        wait_until(lambda other=other: not other.last["playing"])
    all_play_on([ada, ben])
    assert (disagreements([ada, ben]), len(ada.codes)) == (([], []), 1)


def test_a_local_game_loads_nothing_of_the_network():
    result = python("""
import runpy, sys
sys.argv = ["player", "2", "memory", "--player", "Ada"]
try:
    runpy.run_module("tests.commands.player")
finally:
    print({"twisted", "wormhole", "zeroconf"} & set(sys.modules))
""")
    assert result.stdout.splitlines()[-1] == "set()"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("memory --player Ada --guests 1 --deal 5", "takes no --deal"),
        ("tictactoe --player Ada --guests 2", "at most 2"),
        ("join sausages --player Ben", "a code has nine digits"),
        ("join 7-purple-sausages", "another version"),
        ("join 572-400-001", "a digit of that code is wrong"),
        ("join 572-400-000 --mailbox example.org", "not the address of a server"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    result = run("cardsuite", *arguments.split())
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_without_the_extra_the_command_says_what_is_missing():
    result = python("""
import sys
sys.modules["zeroconf"] = None
from suite.cli.cardsuite import main
sys.exit(main(["join", "572-400-000"]))
""")
    assert (result.returncode, "network part (zeroconf)" in result.stderr) == (1, True)
