from PySide6.QtCore import QObject, QTimer, QVariantAnimation

from suite.play.clock import PULSE
from tests.driver import (
    push,
    sweep,
    turn,
)
from tests.games import dealt
from tests.monkey.actions import Monkey
from tests.monkey.fence import KeepOpen, fenced
from tests.monkey.files import Files


def test_a_short_monkey_run(window, tmp_path, clock, mailbox):
    files, keep_open = Files(tmp_path / "files"), KeepOpen(window)
    monkey = Monkey(window, files, seed=3)
    with fenced(mailbox, files):
        for _ in range(100):
            monkey.run(4)
            clock.advance(0.5)
        window.removeEventFilter(keep_open)
        window.close_anyway()
    assert monkey.seen["game: memory"] > 50


def test_games_in_a_row_leave_no_objects_behind(start, window, qtbot, clock):
    page = start(dealt("Ada", "Bob", pairs=3))
    counts = []
    for _ in range(6):
        sweep(page)
        clock.run_until(lambda: page.area.result_sheet is not None)
        push(page, "Details")
        push(page, "Review game")
        push(page, "New Game")
        push(page, "Start")
        qtbot.wait(1)
        counts.append(len(window.findChildren(QObject)))
    assert len(set(counts)) == 1


def test_nothing_runs_while_a_move_is_awaited(start, window, qtbot, clock):
    turn(start(dealt("Ada", "Bob")), 0)

    def running():
        timers = [timer for timer in window.findChildren(QTimer) if timer.isActive()]
        moving = QVariantAnimation.State.Running
        return timers + [a for a in window.findChildren(QVariantAnimation) if a.state() == moving]

    assert running()
    assert list(clock.due.values()) == [PULSE]
    qtbot.waitUntil(lambda: not running())
