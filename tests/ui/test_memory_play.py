import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QWidget

from suite.ui.widgets.dialogs import ErrorLabel
from tests.driver import (
    LEFT,
    Key,
    button,
    cards,
    cells,
    click,
    dialog,
    double_click,
    named,
    press,
    push,
    settle_layouts,
    stage,
    stored,
    sweep,
    texts,
    turn,
    type_into,
    visible,
)
from tests.games import dealt, laid_out

DOWN, ACE, TWO = "face down", "ace of hearts", "2 of hearts"


def name_field(page, number):
    return named(page, QLineEdit, f"Name of player {number}")


def test_two_friends_play_a_whole_game_from_the_menu(window, clock):
    push(window, "Memory")
    page = window.page
    type_into(name_field(page, 1), " Ada ")
    type_into(name_field(page, 2), "Bob")
    push(page, "Start")
    assert (page.heading.text(), cards(page)) == ("Ada's turn", [DOWN] * 24)
    sweep(page)
    clock.run_until(lambda: page.heading.text() == "Ada wins")
    assert [panel.text() for panel in stage(page).panels] == [
        "Ada: 12 pairs · 12 turns",
        "Bob: 0 pairs · 0 turns",
    ]
    clock.advance(5)
    push(page, "Rematch")
    assert (page.heading.text(), cards(page)) == ("Bob's turn", [DOWN] * 24)
    push(page, "Quit")
    assert window.topic == "menu"


@pytest.mark.parametrize("second", ["nObOdY", ""])
def test_nobody_gets_no_turn_and_no_panel(window, second, clock):
    push(window, "Memory")
    page = window.page
    type_into(name_field(page, 2), second)
    push(page, "Hard")
    press(Key.Key_Return)
    assert (len(stage(page).panels), len(cards(page)), page.heading.text()) == (
        1,
        48,
        "Player 1's turn",
    )
    sweep(page)
    clock.run_until(lambda: page.heading.text() == "All pairs found in 24 turns")
    clock.advance(5)
    push(page, "Details")
    assert "The target is 38 turns" in texts(page)


def test_equal_names_get_a_message_in_the_prompt(window):
    push(window, "Memory")
    type_into(name_field(window, 2), "player 1")
    push(window, "Start")
    assert 'Two players are named "player 1"' in texts(window.page.prompt)
    assert window.page.view is None


def test_a_computer_is_chosen_in_the_prompt(window):
    push(window, "Memory")
    push(window, "Computer: master")
    push(window, "Start")
    assert [panel.name for panel in stage(window.page).panels] == ["Player 1", "Master"]


def test_a_miss_stays_up_then_passes_the_turn(start, clock):
    page = start(laid_out("abab", "Ada", "Bob"))
    turn(page, 0, 1)
    assert (page.heading.text(), cards(page)) == ("Ada's turn", [ACE, TWO, DOWN, DOWN])
    clock.run_until(lambda: page.heading.text() == "Bob's turn")
    assert cards(page) == [DOWN] * 4
    turn(page, 0, 2)
    assert cells(page)[2].accessibleName() == "Row 1, column 3: taken by Bob"


def test_a_fast_third_click_is_ignored_among_friends(start):
    page = start(laid_out("abab", "Ada", "Bob"), pace=5)
    turn(page, 0, 1, 2, 3)
    assert cards(page) == [ACE, TWO, DOWN, DOWN]


def test_a_fast_third_click_moves_straight_on_alone(start):
    page = start(laid_out("abab", "Ada"), pace=5)
    turn(page, 0, 1, 2)
    assert cards(page) == [DOWN, DOWN, ACE, DOWN]


def test_a_click_after_a_match_never_leaves_three_faces_up(start):
    page = start(laid_out("aabbcc", "Ada", "Bob"))
    turn(page, 0, 1, 2)
    assert [cell.face is not None for cell in cells(page)].count(True) == 1


@pytest.mark.parametrize("players", [["Ada"], ["Ada", "Bob"]])
@pytest.mark.parametrize("pace", [5, "click"])
def test_a_double_click_is_one_click(start, players, pace):
    page = start(laid_out("abab", *players), pace)
    double_click(cells(page)[0])
    assert (cards(page), stored(page).moves) == ([ACE, DOWN, DOWN, DOWN], (0,))
    double_click(cells(page)[1])
    assert (cards(page), stored(page).moves) == ([ACE, TWO, DOWN, DOWN], (0, 1))


def test_until_i_click_waits_and_does_not_spend_the_next_players_card(start, clock):
    page = start(laid_out("abab", "Ada", "Bob"), pace="click")
    turn(page, 0, 1)
    clock.advance(60)
    assert cards(page) == [ACE, TWO, DOWN, DOWN]
    turn(page, 3)
    assert (page.heading.text(), cards(page)) == ("Bob's turn", [DOWN] * 4)
    turn(page, 0, 1)
    click(page.area.caption)
    assert page.heading.text() == "Ada's turn"


def test_a_key_and_a_click_in_the_same_instant_leave_the_board_playable(start, clock):
    page = start(laid_out("abab", "Ada", "Bob"))
    first, second = cells(page)[:2]
    QTest.keyPress(first, Key.Key_Space)
    QTest.mousePress(second, LEFT)
    QTest.keyRelease(first, Key.Key_Space)
    QTest.mouseRelease(second, LEFT)
    clock.run_until(lambda: page.heading.text() == "Bob's turn")
    sweep(page)
    clock.run_until(lambda: page.heading.text() == "Bob wins")


def test_new_game_leaves_nothing_of_the_old_one_not_even_its_timer(start, clock):
    page = start(laid_out("aabcbc", "Ada", "Bob"), pace=0.05)
    turn(page, 0, 1, 2, 3)
    push(page, "New Game")
    assert [name_field(page, n).text() for n in (1, 2)] == ["Ada", "Bob"]
    assert button(page, "Your own size").caption == "3"
    push(page, "Start")
    assert cards(page) == [DOWN] * 6
    assert {panel.figures for panel in stage(page).panels} == {"0 pairs · 0 turns"}
    turn(page, 0)
    clock.advance(60)
    assert (page.heading.text(), cards(page).count(DOWN)) == ("Ada's turn", 5)


def test_cancelling_new_game_leaves_the_game_untouched(start, clock):
    page = start(laid_out("abab", "Ada", "master"))
    turn(page, 0, 1)
    push(page, "New Game")
    clock.advance(60)
    press(Key.Key_Escape)
    assert (cards(page), stored(page).moves) == ([ACE, TWO, DOWN, DOWN], (0, 1))
    clock.run_until(lambda: page.heading.text() == "Master wins")


@pytest.mark.parametrize("way_out", ["Quit", "close"])
def test_leaving_during_the_deal_is_safe(start, window, qtbot, way_out, clock):
    page = start(dealt("master", "Ada", pairs=24))
    qtbot.wait(30)
    push(page, "Quit") if way_out == "Quit" else window.close()
    qtbot.wait(50)
    assert (window.page is not page, clock.due) == (True, {})


def test_a_tie_is_a_draw_and_is_stored_as_one(start, window, clock):
    page = start(laid_out("aabbccdd", "Ada", "Bob"))
    turn(page, 0, 1, 2, 3, 4, 6)
    clock.run_until(lambda: page.heading.text() == "Bob's turn")
    sweep(page)
    clock.run_until(lambda: page.heading.text() == "It's a draw")
    assert [(s.draws, s.losses) for s in window.context.store.history.standings()] == [(1, 0)] * 2


def test_the_keyboard_moves_over_the_grid_and_turns_cards(start):
    page = start(dealt("Ada", pairs=24))

    def place():
        return page.focusWidget().accessibleName().partition(":")[0]

    press(Key.Key_Left, Key.Key_Up, Key.Key_Down, Key.Key_Right, Key.Key_Right)
    assert place() == "Row 2, column 3"
    press(Key.Key_Space, Key.Key_End, Key.Key_Return)
    assert (place(), stored(page).moves) == ("Row 2, column 10", (12, 19))
    press(Key.Key_Home, *[Key.Key_Down] * 5)
    assert place() == "Row 5, column 2"
    press(Key.Key_Tab)
    assert page.focusWidget() not in cells(page)


def test_nothing_gives_away_a_hidden_face(start, clock):
    page = start(laid_out("abab", "Ada", "Bob"))
    turn(page, 0, 1)
    clock.run_until(lambda: page.heading.text() == "Bob's turn")
    for widget in page.findChildren(QWidget):
        told = [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        assert "hearts" not in " ".join([*told, str(widget.property("text"))])


def test_48_cards_and_the_buttons_fit_a_small_screen(start, window):
    page = start(dealt(*(letter * 40 for letter in "WMQX"), pairs=24))
    settle_layouts()
    assert (window.width(), window.height()) == (1024, 600)
    for widget in [*cells(page), button(page, "New Game"), button(page, "Quit")]:
        assert window.rect().contains(QRect(widget.mapTo(window, QPoint()), widget.size()))
    assert cells(page)[0].card_rect().width() >= 56


def test_a_card_keeps_its_row_and_column_when_the_window_changes_shape(start, window):
    page = start(dealt("Ada", pairs=12))
    before = [cell.accessibleName() for cell in cells(page)]
    window.resize(800, 1200)
    settle_layouts()
    assert [cell.accessibleName() for cell in cells(page)] == before
    assert len({cell.x() for cell in cells(page)}) == 3  # The three rows now run down the screen.


def test_a_double_click_to_go_on_does_not_play_the_next_players_card(start):
    page = start(laid_out("abab", "Ada", "Bob"), pace="click")
    turn(page, 0, 1)
    double_click(cells(page)[2])
    assert (page.heading.text(), cards(page)) == ("Bob's turn", [DOWN] * 4)


def test_the_second_half_of_a_double_click_on_start_turns_no_card(start):
    page = start(laid_out("abab", "Ada", "Bob"))
    QTest.mouseDClick(cells(page)[0], LEFT)
    QTest.mouseRelease(cells(page)[0], LEFT)
    assert cards(page) == [DOWN] * 4


def test_one_key_press_too_many_does_not_skip_the_result(start, clock):
    page = start(laid_out("aabb", "Ada", "Bob"))
    sweep(page)
    clock.run_until(lambda: page.area.result_sheet is not None)
    press(Key.Key_Space, Key.Key_Return)
    assert page.heading.text() == "Ada wins"
    press(Key.Key_Tab, Key.Key_Space)
    assert page.heading.text() == "Bob's turn"


def test_the_game_waits_behind_a_dialog(start, window, clock):
    page = start(laid_out("abab", "Ada", "master"))
    turn(page, 0, 1)
    push(page, "How to Play")
    for change in (window.showMaximized, window.showMinimized, window.showNormal):
        change()
        clock.advance(60)
    assert stored(page).moves == (0, 1)
    push(dialog(window), "Close")
    clock.run_until(lambda: page.heading.text() == "Master wins")


def test_the_prompts_buttons_and_error_stay_in_view_in_a_short_window(window):
    window.resize(800, 520)
    push(window, "Memory")
    for number in (1, 2):
        type_into(name_field(window, number), "")
    press(Key.Key_Return)
    settle_layouts()
    for widget in (button(window, "Start"), *visible(window, ErrorLabel)):
        assert widget.visibleRegion().boundingRect() == widget.rect()
    assert "needs a name" in texts(window)
