"""The window as a real process: arguments, signals, kills and company."""

import json
import random
import signal
import subprocess
import sys
import time

import pytest

from tests.commands.running import ROOT, posix_only, python, run
from tests.games import dealt, played_out

SOLO = ["memory", "--player", "Ada", "--pace", "0"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems need no check")


def spawn(clicks, *arguments):
    words = [sys.executable, "-m", "tests.commands.player", str(clicks), *map(str, arguments)]
    return subprocess.Popen(
        words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=ROOT
    )


def last_screen(process):
    out, error = process.communicate(timeout=30)
    assert (process.returncode, "Traceback" in error) == (0, False), error
    return json.loads(out.splitlines()[-1])


def test_arguments_skip_the_prompt_and_resume_comes_back(open_store):
    arguments = (
        "memory --computer master --player Ada --pairs 5 --deal 42 --pace click --deck pictures"
    )
    screen = last_screen(spawn(1, *arguments.split()))
    assert "Deal 42" in screen["texts"]
    assert last_screen(spawn(0, "resume")) == screen
    record = open_store().games.load(1).record
    assert [seat.name for seat in record.seats] == ["Ada", "Master"]
    assert (record.setup.pairs, record.setup.deck_name) == (5, "Pictures")


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("", "Pull up a chair"),
        ("resume", "There is no game to continue"),
        ("memory --computer sharp", "Start"),
        (
            "memory --player Al --helped al --computer buddy --one-pair-a-turn --peek 9",
            "helping hand · Buddy · one pair a turn · peek",
        ),
        ("tictactoe --player Ada --computer easy", "Ada's turn"),
        ("watch assets/samples/first-steps.game", "The cards are dealt"),
        ("watch nothing.game", "nothing.game: no such file"),
        ("assets/samples/first-steps.game", "The cards are dealt"),
        ("tests/fixtures/format-1.carddeck", "Start"),
        ("nothing.game", "nothing.game: no such file"),
    ],
)
def test_each_command_opens_its_page(arguments, shown):
    assert shown in last_screen(spawn(0, *arguments.split()))["texts"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("tic-tac-toe", 2, "invalid choice: 'tic-tac-toe'"),
        ("memory --pairs 27", 2, "2 to 26 pairs"),
        ("memory --deal -1", 2, "a deal number is"),
        ("memory --peek nan", 2, "a peek is 0 to 60"),
        ("memory --player Ada --helped Bob", 2, '"Bob" is to be helped'),
        ("memory --pace nan", 2, "the pace is"),
        ("memory --player Ada --player ADA", 2, "two players are named"),
        ("class --start-at 0", 2, "--start-at is 1 to 60"),
        ("class --start-at 61", 2, "--start-at is 1 to 60"),
        ("class --pace click", 2, "--pace is a number of seconds"),
        ("class --pace nan", 2, "the pace is"),
        ("class --pairs 27", 2, "2 to 26 pairs"),
        ("class --listen nowhere", 2, "not an address to listen on"),
        ("class --deck nothing --listen 127.0.0.1", 1, 'no deck, file or folder named "nothing"'),
        ("memory --deck nothing", 1, 'no deck, file or folder named "nothing"'),
        (f"memory --deck {'x' * 300}", 1, "no deck, file or folder named"),
        pytest.param(
            "--data-dir ~nosuch/x", 2, "~nosuch, but there is no such user", marks=posix_only
        ),
    ],
)
def test_bad_arguments_name_their_cause(arguments, status, cause):
    result = run("cardsuite", *arguments.split())
    assert (result.returncode, cause in result.stderr) == (status, True)
    assert "Traceback" not in result.stderr


@linux_only
@pytest.mark.parametrize("display", [None, "nonsense"])
def test_without_a_display_it_says_so_and_exits(display, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    if display:
        monkeypatch.setenv("DISPLAY", display)
    result = run("cardsuite")
    assert (result.returncode, "no display" in result.stderr) == (1, True)
    assert run("cardsuite", "history", "--json").stdout == "[]\n"


@linux_only
def test_a_missing_library_is_named_with_its_remedy():
    result = python("""
from suite.base import system
from suite.cli.cardsuite import main
system.CORE_LIBRARIES["libabsent.so.9"] = "libabsent9"
raise SystemExit(main([]))
""")
    assert (result.returncode, "apt-get install libabsent9" in result.stderr) == (1, True)


@linux_only
def test_on_wayland_its_own_libraries_are_checked_and_not_those_of_x11(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    result = python("""
from suite.base import system
from suite.cli.cardsuite import main
system.WAYLAND_LIBRARIES["libw.so.9"] = "libw9"
system.X11_LIBRARIES["libx.so.9"] = "libx9"
raise SystemExit(main([]))
""")
    assert (result.returncode, "libw9" in result.stderr, "libx9" in result.stderr) == (
        1,
        True,
        False,
    )


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_closes_the_window_cleanly(number, open_store):
    process = spawn("0+", *SOLO)
    process.stdout.readline()
    process.send_signal(number)
    _, error = process.communicate(timeout=30)
    assert (process.returncode, "Traceback" in error) == (0, False)
    assert open_store().settings.get("geometry", "")


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_any_moment_loses_no_move_that_was_shown(seed, open_store):
    if sys.platform == "win32":
        # Under Wine, an audio worker whose start the kill cuts short holds our pipes for good.
        open_store().settings.set("muted", True)
    process = spawn("999+", *SOLO, "--pairs", 26)
    lines = [process.stdout.readline()]
    time.sleep(random.Random(seed).uniform(0, 0.15))
    process.kill()
    lines += process.stdout.readlines()
    process.communicate()
    shown = json.loads([line for line in lines if line.endswith("\n")][-1])["moves"]
    store = open_store()
    assert list(store.games.load(1).record.moves[: len(shown)]) == shown
    assert store.said == []


def test_a_kill_inside_a_write_leaves_the_game_as_it_was(store, open_store, data_dir):
    record = played_out(dealt("Ada"), stop_after=3)
    store.games.save(record)
    result = python(
        """
import os, sys
from pathlib import Path
from suite.storage.database import Change, Database
def half_a_write(connection):
    connection.execute("PRAGMA cache_size = 1")  # Sends the pages to the disk before any commit.
    connection.execute("UPDATE games SET moves = zeroblob(1000000)")
    os._exit(9)
Database(Path(sys.argv[1]), print).write(Change(half_a_write))
""",
        data_dir,
    )
    assert result.returncode == 9
    assert open_store().games.load(1).record == record


def test_two_windows_at_once_both_record_their_games(open_store):
    processes = [spawn(999, "memory", "--player", name, "--pace", 0) for name in ("Ada", "Bob")]
    for process in processes:
        assert "can be saved" not in last_screen(process)["texts"]
    store = open_store()
    assert [(s.name, s.games) for s in store.history.standings()] == [("Ada", 1), ("Bob", 1)]
    assert store.games.unfinished_ids() == []


def test_resuming_one_game_in_two_windows_corrupts_nothing(store):
    store.games.save(played_out(dealt("Ada", pairs=26), stop_after=3))
    store.settings.set("pace", 0)
    screens = [last_screen(process) for process in [spawn(60, "resume"), spawn(60, "resume")]]
    (game_id,) = store.games.unfinished_ids()
    assert list(store.games.load(game_id).record.moves) == max(
        (s["moves"] for s in screens), key=len
    )


def test_an_unexpected_exception_is_logged_and_shown_and_the_game_survives(data_dir, open_store):
    result = python(f"""
import runpy, sys
from suite.ui.audio.sounds import Sounds
Sounds.play = lambda self, name: 1 / 0
sys.argv = ["player", "1", *{SOLO}]
runpy.run_module("tests.commands.player")
""")
    screen = json.loads(result.stdout.splitlines()[-1])
    assert "Something went wrong (ZeroDivisionError)" in screen["texts"]
    assert "ZeroDivisionError: division by zero" in (data_dir / "errors.log").read_text()
    assert list(open_store().games.load(1).record.moves) == screen["moves"] != []


def test_the_menu_loads_no_referee_solver_salvage_or_export():
    result = python("""
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from suite.cli.cardsuite import main
application = QApplication([])
QTimer.singleShot(0, application.closeAllWindows)
main([])
print(*sys.modules)
""")
    loaded = set(result.stdout.split())
    assert "suite.ui.pages.menu.page" in loaded
    unwanted = ("play.host", "play.room", "players.solver", "storage.salvage", "storage.export")
    assert loaded.isdisjoint(["msgspec", *(f"suite.{name}" for name in unwanted)])
