"""Playing with nothing but a switch or a resting pointer. Input enters where the system's does."""

from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLabel, QPushButton, QScrollArea

from suite.ui import routes
from suite.ui.access import switches
from suite.ui.access.carer import AT_WORK
from suite.ui.access.marks import Mark
from suite.ui.access.method import LOOK_EVERY
from suite.ui.access.scene import PATIENCE
from suite.ui.access.targets import on_screen
from suite.ui.pages.memory.size_button import SizeButton
from suite.ui.style.preferences import DWELL, ONE_SWITCH, ORDINARY, TWO_SWITCHES
from suite.ui.style.theme import CLOTHS, POINTER
from suite.ui.style.translations import LANGUAGES
from tests.driver import LEFT, Key, button, cards, cells, dealt_cards, dialog, stored, turn, visible
from tests.games import dealt, laid_out, seats
from tests.pixels import share, shot

METHODS = pytest.mark.parametrize("method", [ONE_SWITCH, TWO_SWITCHES, DWELL])


class Player:
    """Someone who watches the highlight and presses a switch, or who moves the pointer."""

    def __init__(self, window, clock, method):
        self.window, self.clock, self.method = window, clock, method
        window.context.preferences.update(
            play_with=method, motion="reduced", scan_seconds=0.5, dwell_seconds=0.5
        )
        self.wait()

    @property
    def stop(self):
        return self.window.method.scanner.stop

    @property
    def handle(self):
        return self.window.method.scene.surface.windowHandle()

    def wait(self, seconds=LOOK_EVERY + 0.01):
        QApplication.processEvents()
        self.clock.advance(seconds)
        QApplication.processEvents()

    def offered(self):
        return [target.name for target in self.window.method.scene.targets()]

    def hit(self, key):
        QTest.keyClick(self.handle, key)

    def point(self, place):
        QTest.mouseMove(self.handle, self.handle.mapFromGlobal(place))

    def choose(self, wanted):
        """Pick a widget, or whatever has the name `wanted`."""
        self.wait()
        targets = self.window.method.scene.targets()
        target = next((t for t in targets if wanted in (t.name, t.widget)), None)
        assert target, f"{wanted} is not among {self.offered()}"
        if self.method == DWELL:
            self.point(on_screen(self.window).topLeft() + QPoint(1, 40))
            self.wait(0.35)
            self.point(target.rect.center())
            self.wait(0.85)
        else:
            self.scan_to(target)
        self.wait()

    def scan_to(self, target):
        for _ in range(80):
            self.wait(0.26)
            stop = self.stop
            if stop and target in stop.items and not stop.leads_back:
                self.hit(Key.Key_Return)
                if len(stop.items) == 1:
                    return
                self.wait(0.2)  # A second pick at once would count as a tremor.
            elif self.method == TWO_SWITCHES:
                self.hit(Key.Key_Space)
        pytest.fail(f"the highlight never came to {target.name}")


@pytest.fixture
def play(window, clock):
    return lambda method: Player(window, clock, method)


@METHODS
def test_memory_from_the_menu_to_a_rematch_and_out(window, play, method):
    window.context.preferences.update(pace="click")
    window.context.store.people.set_last_seats("memory", seats("Ada"))
    player = play(method)
    player.choose("Memory")
    player.choose(visible(window, SizeButton)[0])
    player.choose("Start")
    page, deal = window.page, dealt_cards(window.page)
    order = sorted(range(len(deal)), key=lambda place: (deal[place].value, deal[place].colour))
    for pair in ((order[0], order[2]), *zip(order[::2], order[1::2], strict=True)):
        for place in pair:
            player.choose(cells(page)[place])
        if page.view.waits_for_click:
            player.choose("Go On")
    player.wait(4)
    assert page.view.result
    player.choose("Rematch")
    assert cards(page) == ["face down"] * len(deal)
    player.choose("Quit")
    assert window.topic == "menu"


@METHODS
def test_tic_tac_toe_through_a_folded_menu_and_the_journey(window, play, method):
    window.context.store.people.set_last_seats("tictactoe", seats("Ada", "Bob"))
    player = play(method)
    player.choose("Tic-Tac-Toe")
    player.choose("Start")
    for place in (0, 3, 1, 4, 2):
        player.choose(cells(window.page)[place])
    player.wait(4)
    assert window.page.view.result.winner
    window.context.preferences.update(text_size=200)
    player.choose("Menu")
    player.choose("Quit")
    player.choose("Journey")
    player.choose(window.page.map.next_stop())
    assert window.topic == "memory"


@METHODS
def test_a_question_in_a_dialog_is_answered(start, window, play, method):
    start(laid_out("abab", "Ada", moves=[0]))
    window.open(routes.Menu())
    player = play(method)
    for name in ("Saved Games…", "Discard…", "Cancel", "Discard…", "Discard"):
        player.choose(name)
    assert list(window.context.store.unfinished()) == []


@METHODS
def test_settings_and_a_file_dialog_are_no_trap(window, play, method):
    player = play(method)
    player.choose("Settings")
    player.choose("Accessibility")
    assert not any("Play with" in name for name in player.offered())
    if method != TWO_SWITCHES:
        player.choose(visible(dialog(window), QComboBox)[1])
        player.choose("0.75 seconds")
        chosen = window.context.preferences
        assert {chosen.scan_seconds, chosen.dwell_seconds} == {0.5, 0.75}
        chosen.update(dwell_seconds=0.5)
    for name in ("Close", "Game", "Open…"):
        player.choose(name)
    player.wait()
    assert not visible(window, QFileDialog)
    assert "needs a mouse or a keyboard" in window.context.notices.text()


@METHODS
def test_with_a_screen_reader_go_on_leads_to_the_result(start, window, play, method):
    window.context.preferences.update(screen_reader="on")
    window.open(routes.NewGame("tictactoe", seats("Ada", "Bob"), False))
    page = window.page
    turn(page, 0, 3, 1, 4)
    player = play(method)
    player.choose(cells(page)[2])
    player.wait(3)
    player.choose("Go On")
    player.choose("Rematch")
    assert not page.view.ended


@pytest.mark.parametrize(
    ("size", "text_size"), [((1024, 600), 100), ((1024, 600), 200), ((800, 1000), 100)]
)
def test_go_on_covers_no_card_and_no_other_button(start, window, play, size, text_size):
    window.resize(*size)
    window.context.preferences.update(text_size=text_size)
    page = start(laid_out("abcdeabcde", "Ada"), pace="click")
    turn(page, 0, 1)
    play(DWELL)
    go_on = button(window, "Go On")
    others = [*cells(page), *visible(page, QPushButton), window.menuBar()]
    assert not any(on_screen(go_on).intersects(on_screen(other)) for other in others)


@METHODS
def test_a_popup_is_left_without_choosing(window, play, method):
    window.context.store.people.set_last_seats("memory", seats("Ada"))
    player = play(method)
    player.choose("Memory")
    player.choose("Picture of player 1")
    popup = QApplication.activePopupWidget()
    if method == DWELL:
        player.point(on_screen(popup).topLeft() + QPoint(2, 2))
        player.wait(0.4)
        assert popup.isVisible()
        QTest.mouseMove(window.windowHandle(), window.rect().bottomRight() - QPoint(5, 5))
        player.wait(0.9)
    else:
        player.choose("Close")
    assert QApplication.activePopupWidget() is None


def test_the_switch_that_moves_also_ends_a_pause(start, play):
    page = start(laid_out("abab", "Ada"), pace="click")
    turn(page, 0, 1)
    play(TWO_SWITCHES).hit(Key.Key_Space)
    assert cards(page) == ["face down"] * 4


def test_taken_cards_are_skipped_and_each_stop_is_named(start, play, monkeypatch):
    said = []
    monkeypatch.setattr(switches, "announce", lambda _, text: said.append(text))
    start(laid_out("aabb", "Ada", moves=[0, 1]))
    player = play(TWO_SWITCHES)
    player.wait(5)
    for key in (Key.Key_Return, Key.Key_Space, Key.Key_Space, Key.Key_Return):
        player.hit(key)
        player.wait(0.6)
    third, fourth = (f"Row 1, column {n}: face down" for n in (3, 4))
    assert said == ["Row 1", third, fourth, "Back", "Row 1"]


def test_any_key_or_click_picks_and_a_held_or_bouncing_one_counts_once(start, window, play):
    page = start(laid_out("abab", "Ada"))
    player = play(ONE_SWITCH)
    window.context.preferences.update(scan_seconds=10.0)
    player.wait()
    QTest.keyPress(player.handle, Key.Key_H)  # The key for a hint, at other times.
    for _ in range(3):
        player.wait(0.6)
        again = QKeyEvent(QEvent.Type.KeyPress, Key.Key_H, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(player.handle, again)
    QTest.keyRelease(player.handle, Key.Key_H)
    player.hit(Key.Key_H)
    assert cards(page) == ["face down"] * 4
    assert page.view.board.advice is None
    player.wait(0.6)
    on_last_card = cells(page)[3].mapTo(window, cells(page)[3].rect().center())
    QTest.mouseDClick(player.handle, LEFT, pos=on_last_card)
    assert cards(page) == ["ace of hearts"] + ["face down"] * 3


def test_the_highlight_rests_while_the_computer_plays(start, window, play):
    page = start(laid_out("abcabc", "Ada", "master", first=1))
    player = play(ONE_SWITCH)
    assert not page.view.playable
    player.hit(Key.Key_Space)
    assert player.stop is None
    assert share(window, POINTER) == 0
    player.clock.run_until(lambda: page.view.playable or page.view.ended)
    player.wait()
    assert share(window, POINTER) > 0


def test_a_long_wait_for_someone_else_offers_the_way_out(start, window, play, clock):
    page = start(laid_out("abcabc", "Ada", "master", first=1))
    clock.due.clear()  # The other player never moves.
    player = play(TWO_SWITCHES)
    player.wait(PATIENCE - 1)
    assert player.stop is None
    player.choose("Quit")
    assert window.page is not page


def test_the_highlight_frames_its_card_on_every_table(start, window, play):
    page = start(laid_out("abab", "Ada"))
    player = play(TWO_SWITCHES)
    player.hit(Key.Key_Return)
    for theme, cloth in (*product(("dark", "light"), CLOTHS), ("contrast", "green")):
        window.context.preferences.update(theme=theme, cloth=cloth)
        player.wait()
        (mark,) = visible(window, Mark)
        assert on_screen(mark).contains(on_screen(cells(page)[0]))
        edge = shot(mark).copy(0, mark.height() // 2, 14, 1)
        assert min(share(edge, colour) for colour in (POINTER, "black", "white")) > 0.1
    assert share(cells(page)[2], POINTER) == 0


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_carer_turns_the_switches_off(window, play, by_mouse):
    player = play(ONE_SWITCH)
    if by_mouse:
        place = on_screen(button(window, "Settings")).center()
        player.point(place)
        QTest.mouseClick(player.handle, LEFT, pos=player.handle.mapFromGlobal(place))
    else:
        QTest.keyClick(player.handle, Key.Key_Comma, Qt.KeyboardModifier.ControlModifier)
    player.wait()
    assert player.stop is None
    dialog(window).tabs.setCurrentIndex(2)
    visible(dialog(window), QComboBox)[0].setFocus()
    player.hit(Key.Key_Up)
    assert window.context.preferences.play_with == ORDINARY
    assert window.method is None


def test_a_dialog_that_a_carer_leaves_open_goes_back_to_the_player(window, play):
    player = play(TWO_SWITCHES)
    QTest.keyClick(player.handle, Key.Key_Comma, Qt.KeyboardModifier.ControlModifier)
    player.wait(AT_WORK)
    player.choose("Close")
    assert QApplication.activeModalWidget() is None


def test_the_ring_fills_in_spite_of_jitter_and_a_card_turns_once(start, window, play):
    page = start(laid_out("abab", "Ada"), pace=0.5)
    player, random = play(DWELL), Random(1)
    window.context.preferences.update(dwell_seconds=1.0)
    first, second = cells(page)[:2]

    def gaze(cell, seconds):
        """Look near the card's edge, with every fifth sample far off."""
        for sample in range(round(seconds / 0.05)):
            rect = on_screen(cell)
            stray = 200 if sample % 5 == 4 else random.randint(-20, 20) * bool(sample)
            player.point(QPoint(rect.right() - 10 + stray, rect.center().y()))
            player.wait(0.05)

    filled = [share(first, POINTER)]
    for _ in range(2):
        gaze(first, 0.5)
        filled.append(share(first, POINTER))
    assert 0 == filled[0] < filled[1] < filled[2] * 0.7
    gaze(first, 3)
    assert cards(page) == ["ace of hearts"] + ["face down"] * 3
    gaze(second, 6)
    assert stored(page).moves == (0, 1)
    assert cards(page) == ["face down"] * 4
    assert share(window, POINTER) == 0


def test_what_appears_under_a_still_pointer_is_not_picked(start, window, play):
    player = play(DWELL)
    page = start(dealt("Ada"))
    place = on_screen(cells(page)[0]).center()
    window.open(routes.Statistics())
    player.wait()
    player.point(place)
    button(window, "Back to the Game").click()
    player.wait(5)
    assert set(cards(page)) == {"face down"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_settings_fit_a_small_screen_and_their_alt_keys_differ(window, qtbot, language):
    window.context.preferences.update(language=language, text_size=200, play_with=ONE_SWITCH)
    window.menuBar().show_settings()
    settings = dialog(window)
    qtbot.wait(1)
    assert settings.minimumSizeHint().boundedTo(window.size()) == settings.minimumSizeHint()
    settings.resize(window.size() * 0.92)
    for tab in range(settings.tabs.count()):
        settings.tabs.setCurrentIndex(tab)
        QApplication.processEvents()
        (scroller,) = visible(settings, QScrollArea)
        assert scroller.horizontalScrollBar().maximum() == 0
    labels = [label for label in settings.findChildren(QLabel) if label.buddy()]
    keys = [QKeySequence.mnemonic(label.text()).toString() for label in labels]
    assert "" not in keys
    assert len(set(keys)) == len(keys)


def test_turned_off_it_leaves_no_timer_and_no_mark(window, play, clock):
    before = set(clock.due)
    for method in (ONE_SWITCH, DWELL):
        play(method)
        window.context.preferences.update(play_with=ORDINARY)
        assert set(clock.due) <= before
        assert share(window, POINTER) == 0
