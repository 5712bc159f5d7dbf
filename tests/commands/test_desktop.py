"""Starts from a desktop, where there is no console."""

import sys

import pytest

from suite import net
from suite.cli import console
from tests.commands.running import python

# It reads the dialog out to the real standard output, and closes it.
WITHOUT_A_CONSOLE = """
import runpy, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
def read():
    print((box := QApplication.activeModalWidget()).text(), file=sys.__stdout__)
    box.close()
application = QApplication([])
QTimer.singleShot(0, read)
sys.stdout = sys.stderr = None
runpy.run_module("suite")
"""

DOUBLE_CLICK_ON_A_MAC = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from suite.cli.cardsuite import main
from suite.ui.shell.application import Application
def double_click():
    Application.sendEvent(application, QFileOpenEvent("assets/samples/first-steps.game"))
    (window,) = [each for each in application.topLevelWidgets() if each.isVisible()]
    print(application.desktopFileName(), window.page.heading.text())
    window.close()
application = Application()
QTimer.singleShot(0, double_click)
main([])
"""


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("memory --pairs 99", 2, "2 to 26 pairs"),
        ("memory --deck <b>none", 1, 'named "<b>none"'),
        ("history --json", 1, "standard output is closed"),
        ("--help", 0, "usage: cardsuite"),
    ],
)
def test_with_no_console_an_error_shows_in_a_dialog(arguments, status, cause):
    result = python(WITHOUT_A_CONSOLE, *arguments.split())
    assert (result.returncode, cause in result.stdout) == (status, True), result.stderr


def test_the_open_event_opens_its_file():
    assert python(DOUBLE_CLICK_ON_A_MAC).stdout == "card-suite First steps\n"


def test_a_package_never_advises_pip(monkeypatch):
    monkeypatch.setattr(net, "find_spec", lambda module: None)
    assert "In the Card Suite folder, run:" in str(net.missing())
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert str(net.missing()).endswith(". Install Card Suite again.")


def test_on_windows_the_program_expands_its_own_patterns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.game", "a[1].game", "a1.game", "c.txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr(sys, "platform", "win32")
    found = console.expanded(["*.game", "a[1].game", "-", "*.none"])
    assert found == ["a1.game", "a[1].game", "b.game", "a[1].game", "-", "*.none"]
