"""The viewer as a student's tool: checking a program, and writing a game."""

import shutil
import sys

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit, QSpinBox

from suite.games.shedding import gamefile
from suite.ui import routes
from suite.ui.pages.shedding.files import samples
from suite.ui.pages.shedding.middle import Middle
from suite.ui.style.theme import PAPER, RED_INK
from suite.ui.widgets.job import Job
from tests.driver import (
    Key,
    answer_file_dialog,
    dialog,
    drop,
    pick,
    push,
    rows,
    texts,
    type_into,
    visible,
)
from tests.games import largest_shedding, shedding
from tests.pixels import share, shot


@pytest.fixture
def watch(window, tmp_path, qapp):
    def watch_game(game, name="a.game"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(game if isinstance(game, str) else gamefile.write(game))
        drop(window, path)
        qapp.processEvents()
        return window.page.viewer

    return watch_game


def check(window, command):
    push(window, "Shedding Game")
    push(window, "Check a Program")
    shown = dialog(window)
    visible(shown, QLineEdit)[0].setText(command)
    push(shown, "Check")
    return shown


def test_a_checked_program_opens_its_smallest_failure_at_the_marked_step(
    window, homework, monkeypatch, qtbot
):
    monkeypatch.setenv("MISTAKE", "ties")
    shown = check(window, f'"{homework}"')
    qtbot.waitUntil(lambda: "equal cards land" in texts(shown), timeout=30_000)
    push(shown, "Watch It")
    viewer = window.page.viewer
    move = viewer.playback.replay.steps[viewer.playback.index].move
    assert move.card == move.against
    assert [line.startswith("►") for (line,) in rows(viewer.log)] == [False, False, True]
    assert 'The answer is 1, and your program printed "0".' in viewer.remark.text()


def test_a_check_can_be_cancelled_and_a_missing_program_is_named(window, qtbot):
    shown = check(window, f'"{sys.executable}" -c "import time; time.sleep(60)"')
    push(visible(shown, Job)[0], "Cancel")
    assert (visible(window, QDialog), window.page.viewer) == ([shown], None)
    type_into(visible(shown, QLineEdit)[0], "no-such-program")
    push(shown, "Check")
    qtbot.waitUntil(lambda: "could not be run" in texts(shown))


def test_a_game_is_written_with_its_errors_marked_and_saved_strictly(window, tmp_path):
    push(window, "Shedding Game")
    push(window, "Write a Game")
    editor = window.page.editor
    editor.text.setPlainText("1 1\n-1\n5\n0")
    (mark,) = editor.text.extraSelections()
    assert (mark.cursor.blockNumber(), "Line 4: A card cannot be 0" in texts(editor)) == (3, True)
    editor.text.moveCursor(mark.cursor.MoveOperation.End)
    QTest.keyClick(editor.text, Key.Key_Backspace)
    QTest.keyClicks(editor.text, "9 # high")
    assert texts(editor) == "First player wins, with 1 card in the bin"

    push(window, "Quit")  # What was not saved comes back.
    push(window, "Shedding Game")
    push(window, "Write a Game")
    pick(window, "Save…", "Save the Game As…")
    answer_file_dialog(window, path := tmp_path / "mine.game")
    assert (path.read_text(), window.page.editor.unsaved) == ("1 1\n-1\n5\n9\n", "")


def test_a_file_that_homework_could_not_read_is_pointed_out_and_no_sample_is_one(window, watch):
    assert "homework program" in watch("# Mine\n1 1\n-1\n5\n9\n").remark.text()
    assert watch("1 1\r\n-1\r\n5 \r\n9", "b.game").remark.isHidden()
    for path in samples().values():
        window.open(routes.Shedding(str(path)))
        assert window.page.viewer.remark.isHidden()


def test_a_turn_is_reached_by_its_number(watch):
    viewer = watch(largest_shedding())
    (turn,) = visible(viewer, QSpinBox)
    type_into(turn.findChild(QLineEdit), "12")
    QTest.keyClick(turn, Key.Key_Return)
    assert viewer.explanation.text().startswith("Turn 12: the card drawn")


def test_a_tall_pile_looks_thicker(watch):
    def height_in_cards(size):
        """Measure what shows above the top card. The font decides how many pixels a card has."""
        pile = watch(shedding([1], [7] * size, [7] * size), f"{size}.game").piles.hands[0]
        image, card = shot(pile), pile.top_rect().toRect()
        columns = range(card.center().x(), card.right() - card.width() // 10)

        def is_card(y):  # Unlike a line of text, a card is light all the way across.
            return all(image.pixelColor(x, y).lightness() > 120 for x in columns)

        highest = next(filter(is_card, range(image.height())))
        return (card.top() - highest) / card.height()

    assert height_in_cards(489) > height_in_cards(5) + 0.05


@pytest.mark.parametrize("order", [-1, 1])
def test_each_compared_card_is_on_its_owners_side(watch, order):
    viewer = watch(shedding([order], [-8], [8]))
    viewer.playback.to_end()
    middle = viewer.piles.findChild(Middle)
    image = shot(middle)
    assert middle.texts[2:] == (
        [">", "false: to the bin"] if order < 0 else ["<", "true: it lands"]
    )
    top = round(middle.top_rect().bottom())
    left, right = (
        image.copy(x, top, image.width() // 2, image.height() - top)
        for x in (0, image.width() // 2)
    )
    assert share(left, RED_INK) > 0 == share(right, RED_INK) < share(right, PAPER)


def test_what_is_repainted_piecemeal_ends_up_as_a_whole_repaint_would(watch, window, qapp):
    window.context.preferences.update(motion="reduced")
    viewer = watch(largest_shedding())
    for step in (0, 1, 2, 500, 991, 992, 993, 2000, 2001, 2989, 7):
        viewer.playback.go_to(step)
        qapp.processEvents()
        seen = window.screen().grabWindow(window.winId()).toImage()
        # Not `repaint`, which passes over opaque children and so would change nothing.
        assert seen == window.grab().toImage().convertToFormat(seen.format()), step
    assert share(seen, PAPER) > 0.05


def test_reloading_survives_the_folder_being_made_again(watch, window, tmp_path, qtbot):
    viewer = watch("1 1\n-1\n5\n9\n", "work/a.game")
    shutil.rmtree(tmp_path / "work")
    qtbot.waitUntil(lambda: "such file" in window.context.notices.text())
    (tmp_path / "work").mkdir()
    for card in (6, 7):
        (tmp_path / "work/a.game").write_text(f"1 1\n-1\n{card}\n9\n")
        qtbot.waitUntil(lambda card=card: viewer.playback.replay.game.first.top.value == card)


def test_in_an_upright_window_the_log_lies_below_the_cards(watch, window, qapp):
    viewer = watch(shedding([-1], [5], [4]))
    assert viewer.log.x() > viewer.piles.geometry().right()
    window.resize(800, 1100)
    qapp.processEvents()
    qapp.processEvents()
    assert viewer.log.y() > viewer.piles.geometry().bottom()
    assert viewer.log.width() == viewer.piles.width() == viewer.width()
