import doctest
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QPalette

import suite
from suite.games.memory.rules import RULES
from suite.ui.shell.window import MainWindow
from tests.commands.running import python
from tests.driver import (
    push,
    stored,
    sweep,
    turn,
)


@pytest.fixture
def hand(qapp):
    """Does something in the window that `play()` opens, then presses Quit."""

    def later(act):
        def run():
            (window,) = [
                w for w in qapp.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
            ]
            try:
                act(window.page)
            finally:
                push(window, "Quit")

        QTimer.singleShot(0, run)

    return later


def test_the_public_surface_is_what_was_released():
    assert suite.__all__ == ["Card", "Deck", "Memory", "PlayerResult", "Result", "TicTacToe"]
    assert all(getattr(suite, name).__name__ == name for name in suite.__all__)


def test_play_returns_the_result_and_can_be_called_again(hand):
    hand(sweep)
    result = suite.Memory("Ada", "Nobody", pairs=3).play()
    assert [(p.name, p.outcome, p.pairs, p.turns) for p in result.players] == [
        ("Ada", "solo", 3, 3)
    ]
    hand(lambda page: turn(page, 0, 3, 1, 4, 8, 5))
    assert suite.TicTacToe("Ada", "Bob").play().winner == "Bob"
    hand(lambda page: turn(page, 0))
    assert suite.Memory("Ada", computers="master").play() is None


@pytest.mark.parametrize(
    "options",
    [{"pairs": 1}, {"pairs": 2.0}, {"deal": -1}, {"pace": "slow"}, {"peek": 61}, {"helped": "Cy"}],
)
def test_bad_options_are_refused_before_any_window(options):
    with pytest.raises(ValueError, match=r"pairs|deal|pace|peek|helped"):
        suite.Memory("Ada", **options)


@pytest.mark.parametrize("argument", ["computers", "helped"])
@pytest.mark.parametrize("value", [3, [3]])
def test_a_name_or_a_level_that_is_no_string_is_refused_by_its_argument(argument, value):
    with pytest.raises(TypeError, match=argument):
        suite.Memory("Ada", **{argument: value})


def test_the_manuals_examples_run(hand):
    hand(sweep)
    manual = Path(__file__).parents[2] / "docs" / "api.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_fair_play_is_offered_to_programs(hand):
    records = []
    hand(lambda page: records.append(stored(page)))
    suite.Memory("Ada", computers="buddy", helped="ada", one_pair_a_turn=True, peek=2).play()
    assert RULES.variants(*records) == ("helped", "buddy", "one_pair_a_turn", "peek")


def test_nobody_is_left_out_wherever_it_stands(hand):
    hand(sweep)
    assert suite.Memory("Nobody", "Ada", pairs=2).play().winner == "Ada"


def test_a_programs_own_application_is_left_as_it_was(hand, qapp):
    qapp.setPalette(QPalette(QColor("orange")))
    before = qapp.palette()
    hand(lambda page: turn(page, 0))
    suite.Memory("Ada").play()
    assert qapp.palette() == before
    assert qapp.translate("Counts", "%n pair(s)", "", 2) == "2 pair(s)"


@pytest.mark.parametrize("kind", ["QtCore.QCoreApplication", "QtGui.QGuiApplication"])
def test_an_application_without_widgets_gets_an_error_and_lives_on(kind):
    result = python(f"""
import suite
from PySide6 import QtCore, QtGui
application = {kind}([])
try:
    suite.Memory("Ada").play()
except RuntimeError as error:
    print(error)
""")
    assert (result.returncode, "QApplication" in result.stdout) == (0, True)
