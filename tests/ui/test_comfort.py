"""Other screens, eyes, hands and keyboards."""

import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollBar,
)

from suite.games.record import Record
from suite.ui.style.theme import THEMES
from tests.driver import (
    LEFT,
    Key,
    button,
    cells,
    dialog,
    load,
    open_page,
    press,
    push,
    settle_layouts,
    stage,
    stored,
    sweep,
    turn,
    visible,
)
from tests.games import dealt, laid_out, played_out, save, seats
from tests.pixels import middle, raw, share, shot

CONTROL = Qt.KeyboardModifier.ControlModifier


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def finish(window, record):
    sweep(page := load(window, record))
    window.context.scheduler.advance(9)
    return page


def test_an_upright_window_has_the_panels_above_a_large_board(start, window, clock):
    window.resize(800, 1280)
    page = start(dealt("Ada", "Bob", "Cy", "Di", pairs=12))
    settle_layouts()
    assert max(place(panel).bottom() for panel in stage(page).panels) < place(cells(page)[0]).top()
    card = cells(page)[0].card_rect()
    assert 24 * card.width() * card.height() >= 800 * 1280 / 4
    sweep(page)
    clock.advance(9)
    push(page, "Details")
    settle_layouts()
    assert visible(page, QScrollBar) == []


def test_the_keys_change_the_text_size_up_to_double_and_it_is_remembered(window):
    def height(window):
        return button(window, "Settings").fontMetrics().height()

    usual = height(window)
    press(*[Key.Key_Plus] * 9, modifier=CONTROL)
    assert height(window) == pytest.approx(2 * usual, abs=2)
    press(Key.Key_Minus, modifier=CONTROL)
    assert window.context.store.settings.get("text_size", 0) == 175
    press(Key.Key_0, modifier=CONTROL)
    assert height(window) == usual


@pytest.mark.parametrize(
    "screen", ["menu", "memory", "statistics", "shedding", "viewer", "result", "settings"]
)
def test_at_double_text_no_control_is_squeezed_or_covered(window, qtbot, screen):
    if screen == "result":
        finish(window, dealt("Ada", "Bob", "Christopher", "Di"))
    elif screen == "settings":
        push(window, "Settings")
    else:
        open_page(window, screen.replace("viewer", "shedding"))
    if screen == "viewer":
        window.page.new_game()
    window.context.preferences.update(text_size=200)
    qtbot.wait(30)
    front = dialog(window) if screen == "settings" else window.page
    controls = [
        each
        for each in visible(front, QAbstractButton)
        if isinstance(each, QPushButton) or each.inherits("QCheckBox")
    ]
    controls += visible(front, QComboBox) + [
        each for each in visible(front, QLabel) if not each.pixmap().isNull()
    ]
    assert len(controls) > 2
    for control in controls:
        assert control.width() >= control.minimumSizeHint().width()
        assert control.height() >= control.minimumSizeHint().height()
    seen = [each.visibleRegion().translated(place(each).topLeft()) for each in controls]
    assert not any(a.intersects(b) for a, b in combinations(seen, 2))
    if screen == "result":
        (name,) = [each for each in visible(front, QLabel) if each.text() == "Christopher"]
        assert name.visibleRegion().boundingRect().width() >= name.sizeHint().width()


def test_each_cloth_and_each_back_is_chosen_from_its_preview_and_shows(start, window):
    window.context.preferences.update(theme="dark", motion="reduced")
    page = start(laid_out("abab", "Ada"))
    press(Key.Key_Comma, modifier=CONTROL)
    cloths, backs = [], []
    for cloth, back in zip(
        ("Blue linen", "Burgundy velvet", "Walnut", "Green felt"),
        ("Night back", "Garden back", "Sunny back", "Classic back"),
        strict=True,
    ):
        push(dialog(window), cloth)
        push(dialog(window), back)
        patch = shot(window).copy(400, 100, 40, 40)
        assert share(patch, patch.pixelColor(0, 0), 0) < 0.5  # It has a texture.
        cloths.append(patch.pixelColor(0, 0).hslHue() // 20)
        backs.append(raw(middle(cells(page)[1])))
    assert (len(set(cloths)), len(set(backs))) == (4, 4)


def test_a_press_turns_its_card_wherever_it_is_released_and_so_does_a_touch(start, window):
    page = start(laid_out("abcabc", "Ada"))
    first, second, third = (place(cell).center() for cell in cells(page)[:3])
    handle = window.windowHandle()
    QTest.mousePress(handle, LEFT, pos=first)
    QTest.mouseMove(handle, second)
    QTest.mouseRelease(handle, LEFT, pos=second)
    assert stored(page).moves == (0,)
    screen = QTest.createTouchDevice()
    QTest.touchEvent(handle, screen).press(0, third, handle).commit()
    QTest.touchEvent(handle, screen).release(0, second, handle).commit()
    assert stored(page).moves == (0, 2)


def hold(window, key):
    for repeat in (False, True, True, True):
        QTest.simulateEvent(
            QApplication.focusWidget(), True, key, Qt.KeyboardModifier.NoModifier, "", repeat
        )
    QTest.keyRelease(QApplication.focusWidget(), key)


def test_a_held_key_acts_once(window):
    hold(window, Key.Key_Return)
    assert window.page.prompt is not None
    page = load(window, laid_out("abcabc", "Ada", moves=[0, 1, 3]))
    hold(window, Key.Key_H)
    hold(window, Key.Key_Right)
    hold(window, Key.Key_Space)
    assert (stored(page).hints, stored(page).moves) == ((3,), (0, 1, 3, 1))


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's key codes")
def test_letter_shortcuts_go_by_position_on_a_russian_layout(start, window):
    def type_key(letter, code, modifier=Qt.KeyboardModifier.NoModifier):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifier, code, 0, 0, letter.lower())
        QApplication.sendEvent(QApplication.focusWidget(), event)

    page = start(laid_out("abab", "Ada"))
    type_key("Р", 43)
    assert stored(page).hints == (0,)
    type_key("Ц", 25, CONTROL)
    assert window.topic == "menu"


def test_escape_leaves_the_review_and_statistics_returns_to_its_game(start, window, clock):
    page = start(laid_out("abab", "Ada", "master"))
    turn(page, 0, 1)
    press(Key.Key_T, modifier=CONTROL)
    clock.advance(60)
    assert button(window, "Back to the Game")
    press(Key.Key_Escape)
    assert (window.page, stored(page).moves, page.focusWidget().hasFocus()) == (page, (0, 1), True)
    clock.run_until(lambda: page.area.result_sheet)
    push(page, "Details")
    push(page, "Review game")
    press(Key.Key_Escape)
    assert (page.review, page.heading.text()) == (None, "Master wins")
    push(page, "Quit")
    push(window, "Statistics")
    press(Key.Key_Escape)
    assert window.topic == "menu"


def test_enter_does_not_open_a_game_that_has_no_review(window):
    save(
        window.context.store, Record("tictactoe", seats("Ada", "Bob"), None, moves=(0, 3, 1, 4, 2))
    )
    push(window, "Statistics")
    window.page.tabs.setCurrentIndex(1)
    QTest.keyClick(window.page.games_tab.games, Key.Key_Return)
    assert (window.topic, button(window, "Review game").isEnabled()) == ("statistics", False)


def test_the_text_size_keys_work_in_a_dialog(window, qtbot):
    press(Key.Key_F1)
    qtbot.waitUntil(dialog(window).isActiveWindow)
    press(Key.Key_Plus, modifier=CONTROL)
    assert window.context.preferences.text_size == 110


def test_four_scores_show_at_double_text_in_a_small_window(start, window, qtbot):
    window.context.preferences.update(text_size=200, theme="dark")
    window.resize(800, 600)
    page = start(
        laid_out("abab", "Ada", "Bo", "Grandma", "buddy", helped=["Bo"], one_pair_a_turn=True)
    )
    qtbot.wait(30)
    for panel in stage(page).panels[1:]:
        image = shot(panel)
        assert panel.visibleRegion().boundingRect() == panel.rect()
        end = panel.pile.x() - (image.height() if "helping hand" in panel.text() else 0)
        score = image.copy(end - 28, 0, 28, image.height())  # Before the hand and the won cards.
        assert share(score, THEMES["dark"].text, 60) > 0.05


def test_a_player_deleted_in_statistics_is_not_brought_back_by_the_game_behind_it(start, window):
    save(window.context.store, played_out(dealt("Hal")))
    start(laid_out("abab", "Hal", moves=[0]))
    press(Key.Key_T, modifier=CONTROL)
    push(window, "Delete Player…")
    push(dialog(window), "Delete")
    push(window, "Back to the Menu")
    assert (window.topic, window.context.store.games.unfinished_ids()) == ("menu", [])
