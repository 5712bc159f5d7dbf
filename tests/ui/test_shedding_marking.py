"""The viewer as a teacher's tool: from a class's hand-ins to its marks and failing games."""

import csv
import signal
import subprocess
import sys
import zipfile

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QPlainTextEdit

from suite.ui import routes
from suite.ui.widgets.job import Job
from suite.ui.widgets.listing import Listing
from tests.commands.processes import is_running, linux_only, noted, wait_until
from tests.commands.running import ROOT, needs_compiler
from tests.driver import (
    LEFT,
    Key,
    answer_file_dialog,
    button,
    click,
    dialog,
    drop,
    named,
    pick,
    push,
    rows,
    texts,
    type_into,
    visible,
)

# The answer to the one game below is 1.
RIGHT = '#include <cstdio>\nint main() { std::puts("1"); }\n'
WRONG = RIGHT.replace('"1"', '"7"')
UNUSED_VARIABLE = RIGHT.replace("{", "{ int spare;")


@pytest.fixture
def games(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "one.game").write_text("1 3  -2  6 7 8  1 5 4")
    return folder


@pytest.fixture
def check(window, games, qtbot):
    """Checks what the open dialog holds, on one game, and returns the dialog."""

    def check_it(build=""):
        shown = dialog(window)
        if len(visible(shown, QLineEdit)) == 1:
            push(shown, "More Options")
        _, folder, command = visible(shown, QLineEdit)
        type_into(folder, str(games))
        type_into(command, build)
        push(shown, "Check")
        qtbot.waitUntil(lambda: not visible(shown, Job), timeout=30_000)
        return shown

    return check_it


@pytest.fixture
def marked(window, tmp_path, check):
    with zipfile.ZipFile(path := tmp_path / "class.zip", "w") as archive:
        for name, source in {"Ada": RIGHT, "Ben": UNUSED_VARIABLE, "Cem": WRONG}.items():
            archive.writestr(f"{name}/main.cpp", source)
        archive.writestr("register.txt", "Ada, Ben, Cem")
    push(window, "Shedding Game")
    drop(window, path)
    return check()


def students(shown):
    return named(shown, Listing, "Marks")


@needs_compiler
def test_a_dropped_zip_gives_a_table_whose_rows_open_reports_and_games(window, marked, qtbot):
    table = students(marked)
    marks = [["Ada", "1 of 1"], ["Ben", "Did not compile"], ["Cem", "0 of 1"]]
    assert rows(table) == marks
    assert table.model().headerData(0, Qt.Orientation.Horizontal) == "Student"
    assert "1 of 1 right" in texts(marked) and "Skipped: register.txt" in texts(marked)
    qtbot.keyClick(table, Key.Key_Down)
    assert "spare" in named(marked, QPlainTextEdit, "What the compiler said").toPlainText()
    qtbot.keyClick(table, Key.Key_Return)  # Ben has no game to open.
    qtbot.keyClick(table, Key.Key_Down)
    assert visible(marked, QPlainTextEdit) == []
    qtbot.keyClick(table, Key.Key_Return)
    assert (visible(window, QDialog), window.page.heading.text()) == ([], "Cem: a failing game")
    assert window.page.viewer.remark.text().startswith("Cem: The answer is")

    push(window, "Back to the Marks")
    table = students(dialog(window))
    assert (rows(table), table.current_row, visible(window, Job)) == (marks, 2, [])
    push(dialog(window), "Close")
    window.context.preferences.update(language="de")
    click(window.page._check)  # Its text depends on the room that the font leaves.
    assert "Cem" in window.page.heading.text()
    assert visible(dialog(window), Listing)[0].current_row == 2


@needs_compiler
def test_large_text_in_a_low_window_keeps_the_cards_and_the_way_back(window, marked, qapp):
    window.context.preferences.update(text_size=200)
    line = window.page.fontMetrics().height()
    window.setFixedSize(30 * line, 17 * line)
    students(marked).go_to_row(2)
    push(marked, "Watch It")
    qapp.processEvents()
    assert window.page.viewer.piles.height() > 5 * line
    assert button(window, "Marks").y() == button(window, "Open…").y()
    push(window, "Marks")
    assert students(dialog(window)).current_row == 2


@needs_compiler
def test_leaving_asks_about_marks_until_they_are_saved(window, marked, tmp_path):
    push(marked, "Close")
    push(window, "Quit")
    assert "marks are not saved" in texts(dialog(window))
    push(dialog(window), "Back to the Marks")
    pick(dialog(window), "Save…", "The Marks, for a Spreadsheet…")
    answer_file_dialog(dialog(window).parent(), tmp_path / "marks.csv")
    push(dialog(window), "Close")
    push(window, "Quit")
    assert window.topic == "menu"


@needs_compiler
def test_unsaved_marks_can_be_kept_or_thrown_away(window, marked):
    push(marked, "Close")
    for answer, topic in (("Cancel", "shedding"), ("Throw Away", "menu")):
        push(window, "Quit")
        push(dialog(window), answer)
        assert window.topic == topic


@needs_compiler
def test_every_way_out_asks_about_unsaved_marks(window, marked):
    push(marked, "Close")
    window.open(routes.Statistics())  # The viewer waits behind it.
    for leave in (window.menuBar().quit_requested.emit, lambda: window.open(routes.Decks())):
        leave()
        push(dialog(window), "Cancel")
        assert window.topic == "statistics"
    window.close()
    assert window.isVisible()
    push(dialog(window), "Throw Away")
    assert not window.isVisible()


@needs_compiler
def test_marks_and_feedback_are_saved_and_a_failure_to_save_is_said(marked, tmp_path, qtbot):
    pick(marked, "Save…", "The Marks, for a Spreadsheet…")
    answer_file_dialog(marked, path := tmp_path / "marks.csv")
    table = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["program"], row["right"]) for row in table][::2] == [("Ada", "1"), ("Cem", "0")]

    (folder := tmp_path / "feedback").mkdir()
    pick(marked, "Save…", "A Feedback Page for Each Student…")
    answer_file_dialog(marked, folder)
    qtbot.waitUntil(lambda: "Saved 3 feedback pages." in texts(marked))
    assert "spare" in (folder / "Ben.html").read_text(encoding="utf-8")

    pick(marked, "Save…", "The Marks, for a Spreadsheet…")
    answer_file_dialog(marked, tmp_path / "gone" / "marks.csv")
    assert "could not be saved" in texts(marked) and "Saved 3" not in texts(marked)


@needs_compiler
def test_a_source_dropped_on_the_menu_is_built_with_the_command_given(window, tmp_path, check):
    (source := tmp_path / "my work.cpp").write_text(UNUSED_VARIABLE)
    drop(window, source)
    assert (window.topic, visible(window, Job)) == ("shedding", [])
    assert "Did not compile" in texts(check())
    assert '"no-such-compiler" was not found' in texts(check("no-such-compiler main.cpp"))
    assert "1 of 1 right" in texts(check("g++ main.cpp -o cardgame"))

    push(dialog(window), "Close")
    push(window, "Check a Program")
    program, _, build = (field.text() for field in visible(dialog(window), QLineEdit))
    assert (program, build) == (f'"{source}"', "g++ main.cpp -o cardgame")


def test_chosen_programs_are_marked_and_a_missing_one_is_named(window, homework, tmp_path, check):
    push(window, "Shedding Game")
    push(window, "Check a Program")
    pick(dialog(window), "Choose…", "Files or a Zip…")
    (chooser,) = visible(window, QFileDialog)
    chooser.reject()
    chooser.filesSelected.emit([str(homework), str(tmp_path / "gone")])
    shown = check()
    assert [mark for _, mark in rows(students(shown))] == ["1 of 1", "Not marked"]
    students(shown).go_to_row(1)
    assert "no such file" in texts(shown)


def test_several_files_may_be_dropped_at_once(window, tmp_path, check):
    data = QMimeData()
    for name, answer in {"ada.py": 1, "ben.py": 2}.items():
        (tmp_path / name).write_text(f"print({answer})")
        data.setUrls([*data.urls(), QUrl.fromLocalFile(tmp_path / name)])
    push(window, "Shedding Game")
    rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window.page, QDragEnterEvent(QPointF(9, 9), *rest))
    QApplication.sendEvent(window.page, QDropEvent(QPointF(9, 9), *rest))
    assert [mark for _, mark in rows(students(check()))] == ["1 of 1", "0 of 1"]


_CHECKING_WINDOW = """
import signal, sys
from PySide6.QtCore import QTimer
from suite.cli.cardsuite import main
from suite.ui.pages.shedding.check_dialog import CheckDialog
from tests.driver import push

signal.signal(signal.SIGHUP, signal.SIG_DFL)
CheckDialog.showEvent = lambda shown, _: QTimer.singleShot(0, lambda: push(shown, "Check"))
sys.exit(main(sys.argv[1:]))
"""


@linux_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_the_window_ends_the_program_under_check(tmp_path, monkeypatch, name):
    pids, program = tmp_path / "pids", tmp_path / "hangs.py"
    program.write_text(
        f"import os, time\nprint(os.getpid(), file=open({str(pids)!r}, 'a'), flush=True)\n"
        "time.sleep(30)"
    )
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    words = ["-c", _CHECKING_WINDOW, "--data-dir", tmp_path / "data", "open", program]
    with subprocess.Popen([sys.executable, *words], cwd=ROOT) as process:
        try:
            wait_until(lambda: noted(pids))
        finally:
            process.send_signal(signal.Signals[name])
    assert (process.returncode, any(map(is_running, noted(pids)))) == (0, False)
    assert list(temporary.iterdir()) == []
