"""Dragging the window's edge. Each step comes as from a window manager."""

import pytest
from PySide6.QtWidgets import QApplication

from suite.ui.shell.drag_cover import DragCover
from tests.driver import cards, cells, turn, visible
from tests.games import laid_out
from tests.pixels import shot


@pytest.fixture
def page(start, window):
    window.context.preferences.update(motion="reduced")
    page = start(laid_out("abab", "Ada", "Bob"))
    window.context.look._resize_timer.setInterval(60_000)  # The test says when the drag ends.
    return page


def drag(window, *sizes):
    for size in sizes:
        window.windowHandle().resize(*size)
        QApplication.processEvents()


def let_go(window, qtbot):
    look = window.context.look
    with qtbot.waitSignal(look.settled):
        look._resize_timer.start(0)


def test_a_single_step_lays_the_page_out_at_once(window, page):
    drag(window, (1100, 640))
    assert (page.width(), visible(window, DragCover)) == (1100, [])


def test_a_drag_stretches_a_picture_of_the_page(window, page):
    drag(window, (1030, 600), (1040, 600))
    before = shot(window.centralWidget())
    drag(window, (1100, 630))
    after = shot(window.centralWidget())
    assert (page.width(), after.width()) == (1040, 1100)
    for cell in cells(page):
        centre = cell.mapTo(window.centralWidget(), cell.card_rect().center().toPoint())
        stretched = centre.x() * 1100 // 1040, centre.y() * after.height() // before.height()
        near = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        assert after.pixel(*stretched) in [
            before.pixel(centre.x() + x, centre.y() + y) for x, y in near
        ]


def test_a_long_drag_takes_a_new_picture(window, page):
    drag(window, (1030, 600), (1040, 600), (1300, 600))
    assert (page.width(), len(visible(window, DragCover))) == (1300, 1)


def test_the_page_is_back_at_its_new_size_when_the_drag_ends(window, page, qtbot):
    drag(window, (1030, 600), (1040, 600), (1100, 630))
    let_go(window, qtbot)
    assert (page.width(), visible(window, DragCover)) == (1100, [])
    assert QApplication.focusWidget() is cells(page)[0]
    turn(page, 0)
    assert cards(page)[0] == "ace of hearts"
