"""Running a handed-in script, and judging what it does."""

import time
from threading import Event
from types import SimpleNamespace

import pytest

from suite.marking import building
from suite.marking.guard import MOST_MEMORY
from suite.marking.running import OUT_OF_MEMORY, Verdict, command_for, run


@pytest.mark.parametrize(
    ("source", "verdict", "number", "output"),
    [
        ("print(7)", Verdict.RIGHT, 7, "7"),
        ("print(-7)", Verdict.WRONG, -7, "-7"),
        ("print('Bin:', 7)", Verdict.WORDS, 7, "Bin: 7"),
        ("print(7); raise SystemExit('first\\nlast')", Verdict.CRASH, None, "last"),
    ],
    ids=["right", "wrong", "words", "crash"],
)
def test_a_script_is_run_by_its_interpreter_and_judged(tmp_path, source, verdict, number, output):
    (script := tmp_path / "Homework.PY").write_text(source)
    result = run(command_for(str(script)), 7, 30, Event())
    assert (result.verdict, result.number, result.output) == (verdict, number, output)


def test_a_script_that_never_ends_gets_all_of_its_time_and_is_then_stopped(tmp_path):
    (script := tmp_path / "waits.py").write_text("import time; time.sleep(60)")
    start = time.monotonic()
    assert run(command_for(str(script)), 7, 0.5, Event()).verdict is Verdict.HANG
    assert time.monotonic() - start >= 0.5


def test_the_memory_limit_that_is_named_is_the_one_that_holds():
    assert f"over {MOST_MEMORY / 2**30:g} GiB" in str(OUT_OF_MEMORY)


@pytest.mark.parametrize(("system", "word"), [("win32", r"C:\my\ gcc"), ("linux", "C:my gcc")])
def test_a_backslash_in_a_build_command_escapes_except_on_windows(monkeypatch, system, word):
    monkeypatch.setattr(building, "sys", SimpleNamespace(platform=system))
    assert " ".join(building.split(r"C:\my\ gcc")) == word
