"""Nothing of a checked program is left running, and no run spoils another."""

import json
import os
import shutil
import signal
import subprocess
import sys
from threading import Event, Timer

import psutil
import pytest

from suite.marking import cases, guard, reporting, running
from suite.marking.checking import GIVE_UP_AFTER, Program
from suite.marking.guard import Limit
from suite.marking.running import Verdict
from tests.commands.processes import is_running, linux_only, noted, wait_until
from tests.commands.running import ROOT, command, posix_only, python, run

# Leaves a grandchild in a session of its own, with no parent and no environment.
DAEMON = """
import os, sys, time
ready, tell = os.pipe()
if not os.fork():
    os.setsid()
    if not os.fork():
        with open(sys.argv[1], "a") as file:
            print(os.getpid(), file=file)
        os.execve("/bin/sleep", ["sleep", "30"], {})
    os._exit(0)
os.close(tell)
os.read(ready, 1)
"""
HUNG_DAEMON = DAEMON + "time.sleep(30)"


def script(text, *arguments):
    return [sys.executable, "-S", "-c", text, *map(str, arguments)]


@pytest.fixture
def games(tmp_path):
    (folder := tmp_path / "games").mkdir()
    for number in range(8):
        (folder / f"{number}.game").write_text("1 3  -2  6 7 8  1 5 4")
    return "--cases", folder


@linux_only
def test_a_daemon_ends_with_its_program_and_our_own_child_does_not(tmp_path):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        outcome = guard.run(script(DAEMON, tmp_path / "pids"), 20, Event())
        (daemon,) = noted(tmp_path / "pids")
        assert (outcome.status, psutil.pid_exists(daemon), bystander.poll()) == (0, False, None)


def test_the_child_of_a_program_that_has_exited_is_ended():
    sleeper = script("import time; time.sleep(30)")
    parent = script("import subprocess, sys; print(subprocess.Popen(sys.argv[1:]).pid)", *sleeper)
    child = int(guard.run(parent, 20, Event()).output)
    wait_until(lambda: not is_running(child))


@linux_only
def test_cancelling_ends_one_run_and_leaves_another_alone(tmp_path):
    stop, pids = Event(), tmp_path / "pids"
    outcomes = []
    cancelled = Timer(0, lambda: outcomes.append(guard.run(script(HUNG_DAEMON, pids), 20, stop)))
    cancelled.start()
    wait_until(lambda: noted(pids))
    assert guard.run(["true"], 20, Event()).status == 0
    assert is_running(*noted(pids))
    stop.set()
    cancelled.join()
    assert (outcomes[0].exceeded, is_running(*noted(pids))) == (Limit.TIME, False)


@linux_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"])
def test_a_signal_to_cardgame_leaves_nothing(tmp_path, games, name):
    pids, number = tmp_path / "pids", signal.Signals[name]
    (temporary := tmp_path / "temporary").mkdir()
    words = ["--check", *games, "--time-limit", "30", "--", *script(HUNG_DAEMON, pids)]
    with subprocess.Popen(
        [command("cardgame"), *words],
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: name == "SIGKILL" or signal.signal(number, signal.SIG_DFL),
    ) as cardgame:
        wait_until(lambda: noted(pids))
        started = [child.pid for child in psutil.Process(cardgame.pid).children(recursive=True)]
        os.killpg(cardgame.pid, number)
        _, errors = cardgame.communicate(timeout=15)
    wait_until(lambda: not any(map(is_running, started + noted(pids))))
    assert (cardgame.returncode, errors) == (130 if name == "SIGINT" else -number, b"")
    if name != "SIGKILL":
        assert list(temporary.iterdir()) == []


@posix_only
def test_a_hangup_is_still_ignored_under_nohup():
    done = python(
        "import signal; from suite.base.signals import cleaning_up_first\n"
        "signal.signal(signal.SIGHUP, signal.SIG_IGN)\n"
        "with cleaning_up_first(): signal.raise_signal(signal.SIGHUP); print('went on')"
    )
    assert (done.returncode, done.stdout) == (0, "went on\n")


def test_a_program_that_always_runs_out_of_memory_is_told_so_and_given_up_on(monkeypatch):
    monkeypatch.setattr(guard, "MOST_MEMORY", 1)
    report = Program(script("import time; time.sleep(30)")).check(cases.standard(), lambda *_: None)
    assert len(report.trials) == GIVE_UP_AFTER
    told = str(reporting.both_answers(report.trials[0]))
    assert told.endswith("your program was stopped for using over 1 GiB of memory.")


def test_memory_is_counted_over_a_program_and_its_children(monkeypatch):
    monkeypatch.setattr(guard, "MOST_MEMORY", 80 << 20)  # Filling a gibibyte takes seconds.
    share = guard.MOST_MEMORY * 6 // 10
    hog = f"import subprocess, sys, time; held = b'x' * {share}\n"
    both = script(hog + "subprocess.run(sys.argv[1:])", *script(hog + "time.sleep(30)"))
    result = running.run(both, 1, 20, Event())
    assert (result.verdict, result.out_of_memory) == (Verdict.CRASH, True)
    assert "of memory" in result.output
    alone = script(hog + "time.sleep(0.2); print(1)")
    assert running.run(alone, 1, 20, Event()).verdict is Verdict.RIGHT


@posix_only
def test_memory_that_is_reserved_but_not_used_is_not_counted():
    reserves = f"import mmap, time; m = mmap.mmap(-1, {2 * guard.MOST_MEMORY}, mmap.MAP_PRIVATE)\n"
    result = running.run(script(reserves + "time.sleep(0.2); print(1)"), 1, 20, Event())
    assert result.verdict is Verdict.RIGHT


@pytest.mark.skipif(not shutil.which("java"), reason="needs Java")
def test_java_starts_within_the_limits():
    outcome = guard.run(["java", "-version"], 20, Event())
    assert (outcome.status, outcome.exceeded) == (0, None)


def test_a_program_that_deletes_its_inputs_folder_spoils_no_other_run(tmp_path, games):
    (tmp_path / "tidy.py").write_text(
        "import os, shutil, sys; open(sys.argv[1]).close()\n"
        "shutil.rmtree(os.path.dirname(sys.argv[1])); print(1)"
    )
    words = ["--check", "--json", *games, "--", sys.executable, "-S", "tidy.py"]
    done = run("cardgame", *words, cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["right"]) == (0, 8)


def test_a_command_gets_the_folder_and_environment_of_the_moment(tmp_path, monkeypatch):
    tell = script("import os; print(os.getcwd(), os.environ['PATH'], sep='\\n')")
    guard.run(tell, 20, Event())
    package, others = tmp_path / "package", os.environ["PATH"]
    monkeypatch.setattr(sys, "_MEIPASS", str(package), raising=False)
    monkeypatch.setenv("PATH", os.pathsep.join([str(package / "PySide6"), str(package), others]))
    told = guard.run(tell, 20, Event(), tmp_path).output.decode().splitlines()
    assert told == [str(tmp_path), others]


def test_a_plain_file_loads_no_process_library(games):
    done = python(
        "import sys; from suite.cli.cardgame import main\n"
        "main(sys.argv[1:]); print({'psutil', 'subprocess'} & set(sys.modules))",
        games[1] / "0.game",
    )
    assert done.stdout.split() == ["1", "set()"]


@pytest.mark.parametrize("entry", ["entry_cardgame.py", "entry_cardsuite.py"])
def test_each_packaged_program_can_be_the_supervisor(entry):
    words = [sys.executable, ROOT / "packaging" / entry, guard.SUPERVISOR_FLAG]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    assert (done.returncode, done.stderr) == (0, b"")
