"""What the monkey does at the window."""

import time
from collections import Counter, deque
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabWidget,
)

from suite.catalogue import GAMES
from suite.games.seats import Seat
from suite.ui import routes
from suite.ui.style.language import translate
from suite.ui.style.preferences import DWELL, ONE_SWITCH, ORDINARY, TWO_SWITCHES
from suite.ui.style.theme import CLOTHS
from suite.ui.style.translations import LANGUAGES
from suite.ui.widgets.job import Job
from tests.driver import (
    LEFT,
    Key,
    answer_file_dialog,
    cells,
    click,
    dealt_cards,
    double_click,
    drop,
    open_page,
    visible,
)
from tests.monkey.checks import check, check_the_browser, check_the_guest
from tests.monkey.fence import LOOPBACK
from tests.monkey.guests import Browser, Friend
from tests.monkey.places import places
from tests.school import MISSES_A, PERFECT, store_round
from tests.sound_files import sound_deck

KEYS = [
    *(Key.Key_Space, Key.Key_Return, Key.Key_Tab, Key.Key_Tab, Key.Key_Escape, Key.Key_F1),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End),
    *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_H, Key.Key_7, Key.Key_Delete),
]
NAMES = "Ada", "<b>花子", "W" * 40, "علي"


class Monkey:
    """Run it only while `fenced`. `seen` counts where it has been."""

    def __init__(self, window, files, seed):
        self.window, self.files = window, files
        self.random = Random(seed)
        self.seen = Counter()
        self.latest = deque(maxlen=12)  # The names of its last actions.
        self.friend, self.browsers = None, []
        self.actions = {
            self.play_a_cell: 45,
            self.click_a_button: 3,
            self.review_the_game: 4,
            self.click_anywhere: 5,
            self.click_a_row: 2,
            self.press_a_key: 18,
            self.wait: 10,
            self.type_something: 1.5,
            self.choose_from_a_list: 2,
            self.choose_a_tab: 3,
            self.use_the_menu_bar: 0.3,
            self.close_dialogs: 1.5,
            self.resize: 0.4,
            self.change_a_setting: 0.3,
            self.change_language: 0.12,
            self.change_access: 0.25,
            self.use_switch_or_dwell: 3,
            self.start_a_game: 1,
            self.open_a_file: 0.4,
            self.open_a_doubtful_list: 0.1,
            self.change_page: 0.5,
            self.open_the_journey: 0.2,
            self.open_settings: 0.15,
        }
        store = window.context.store
        store.decks.add(*sound_deck(0.1, low=300, middle=500, high=900))
        store_round(store, "3b", {"Ada": MISSES_A, "Ben": PERFECT})

    def go_further(self, friends_window, mailbox):
        """Take up what needs real time: guests, a class, and marking."""
        self.friend = Friend(friends_window, mailbox, self.random)
        self.browsers = [Browser(name, self.random, self.seen) for name in NAMES[1:]]
        self.actions |= {
            self.invite_the_friend: 0.1,
            self.friend.act: 6,
            self.invite_browsers: 0.25,
            self.teach_a_class: 0.2,
            self.use_a_browser: 8,
            self.mark_a_class: 0.04,
        }

    def run(self, count):
        for _ in range(count):
            (action,) = self.random.choices(list(self.actions), self.actions.values())
            self.latest.append(action.__name__)
            action()
            QApplication.processEvents()
            self._answer_file_dialog()
            self.seen.update(places(self.window))
            check(self.window, self.seen)
            if self.friend:
                check_the_guest(self.window, self.friend.window, self.seen)
            for browser in self.browsers:
                browser.listen()
                check_the_browser(self.window, browser, self.seen)

    @property
    def front(self):
        # Held, or PySide voids its handle and its children along with its own wrapper.
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        self._front = popup or dialog or self.window
        return self._front

    def play_a_cell(self):
        page = self.window.page
        movers = [browser for browser in self.browsers if browser.playable]
        if movers and self.random.random() < 0.8:
            self.random.choice(movers).act()
            self._let_the_network_work()
            return
        view = getattr(page, "view", None)
        if view is None or view.ended or page.prompt or self.front is not self.window:
            self.random.choice([self.click_a_button, self.press_a_key])()
            return
        if not view.playable and self.random.random() < 0.6:
            self.wait()
            return
        place = self.random.choice([*view.playable, self.random.randrange(len(cells(page)))])
        if view.hosting and len(getattr(view.board, "up", ())) == 1 and self.random.random() < 0.5:
            deal, (up,) = dealt_cards(page), view.board.up
            place = next(p for p, card in enumerate(deal) if card.matches(deal[up]) and p != up)
        self.random.choice([click, click, click, double_click])(cells(page)[place])
        self.seen["game: moved"] += page.area.view.step != view.step

    def click_a_button(self):
        buttons = self._in_front(QAbstractButton)
        self.random.shuffle(buttons)
        for each in buttons:
            if each.visibleRegion().contains(each.rect().center()):
                self.random.choice([click, click, double_click])(each)
                return
        self.click_anywhere()

    def click_anywhere(self):
        front = self.front
        top = self.window.menuBar().height() if front is self.window else 0  # Clear of Exit.
        area = front.windowHandle()
        spot = QPoint(
            self.random.randrange(area.width()), self.random.randrange(top, area.height())
        )
        QTest.mouseClick(area, LEFT, Qt.KeyboardModifier.NoModifier, spot)

    def click_a_row(self):
        if views := self._in_front(QAbstractItemView):
            area = self.random.choice(views).viewport()
            spot = QPoint(self.random.randint(0, area.width()), self.random.randint(0, 90))
            QTest.mouseClick(area, LEFT, pos=spot)

    def press_a_key(self):
        QTest.keyClick(self.front.windowHandle(), self.random.choice(KEYS))

    def wait(self):
        QTest.qWait(self.random.choice([0, 1, 5, 5, 20, 40]))

    def start_a_game(self):
        key = self.random.choice(["memory", "memory", "memory", "tictactoe"])
        allowed = GAMES[key].rules.seating
        wishes = [
            Seat(
                name,
                self.random.choice([None] * 8 + list(allowed.levels)),
                self.random.random() < 0.3,
            )
            for name in NAMES[: self.random.choice(allowed.counts)]
        ]
        choices = {
            "face_up": self.random.random() < 0.1,
            "pairs": self.random.choice([2, 2, 3, 3, 4, 7, 26]),
            "peek": self.random.choice([0, 0, 0.05]),
            "one_pair_a_turn": self.random.random() < 0.3,
            "deck_id": self._any_deck(),
        }
        self._go(routes.NewGame(key, allowed.seat(wishes), False, routes.MemoryChoices(**choices)))

    def invite_the_friend(self):
        key = self.random.choice(["memory", "memory", "tictactoe"])
        seats = GAMES[key].rules.seating.seat([Seat("Ada"), Seat("", guest=True)])
        choices = routes.MemoryChoices(pairs=3)
        hosting = routes.Hosting(self.friend.mailbox)
        self._go(routes.NewGame(key, seats, False, choices, hosting))
        self.window.code_made.connect(self.friend.join, Qt.ConnectionType.SingleShotConnection)
        self._wait_for("the friend", lambda: self.window.page.view)

    def invite_browsers(self):
        key = self.random.choice(["memory", "memory", "tictactoe"])
        browsers = self.browsers[: self.random.randint(1, 3) if key == "memory" else 1]
        seats = GAMES[key].rules.seating.seat(
            [Seat("Ada"), *[Seat("", guest=True)] * len(browsers)]
        )
        choices = routes.MemoryChoices(self.random.choice([2, 3]), self._any_deck())
        self._go(routes.NewGame(key, seats, False, choices, routes.Hosting("", LOOPBACK, True)))
        page = self.window.page
        if page.invite:  # Or else the prompt says why the deck cannot be dealt.
            link = self._wait_for("a link", lambda: page.invite.web.link)
            is_one_late = self.random.random() < 0.3  # Which leaves it at the invitation.
            for browser in browsers[is_one_late:]:
                browser.open(link)
            if not is_one_late:
                self._wait_for("the browsers", lambda: page.view)

    def teach_a_class(self):
        choices = routes.MemoryChoices(self.random.choice([2, 3]), self._any_deck())
        self._go(routes.NewLesson(choices, self.random.choice([None, 2, 3]), LOOPBACK))
        link = self._wait_for("a link", lambda: self.window.page.session.link)
        for browser in self.browsers:
            browser.open(link)

    def use_a_browser(self):
        self.random.choice(self.browsers).act()
        self._let_the_network_work()

    def review_the_game(self):
        page = self.window.page
        if getattr(page, "view", None) and page.area.result_sheet and not page.review:
            texts = translate("ResultSheet", "Details"), translate("PlayArea", "Review game")
            for text in texts:
                for each in self._in_front(QAbstractButton):
                    if each.text() == text:
                        click(each)

    def mark_a_class(self):
        self._go(routes.Shedding(str(self.files.hand_ins)))
        (field, *_) = visible(self.front, QLineEdit)
        QTest.keyClick(field, Key.Key_Return)
        self._wait_for("the marks", lambda: not visible(self.window, Job))

    def change_access(self):
        self.window.context.preferences.update(
            play_with=self.random.choice([ORDINARY] * 3 + [ONE_SWITCH, TWO_SWITCHES, DWELL]),
            screen_reader=self.random.choice(["off", "off", "off", "on"]),
            scan_seconds=0.5,
            dwell_seconds=0.5,
        )

    def use_switch_or_dwell(self):
        method, front = self.window.method, self.front
        if method is None:
            return
        if self.window.context.preferences.play_with != DWELL:
            QTest.keyClick(front.windowHandle(), self.random.choice(KEYS[:2]))
        elif targets := method.scene.targets():
            spot = front.mapFromGlobal(self.random.choice(targets).rect.center())
            QTest.mouseMove(front.windowHandle(), spot)
            if self.random.random() < 0.25:
                QTest.qWait(600)  # Long enough to choose it.

    def change_language(self):
        self.window.context.preferences.update(language=self.random.choice(list(LANGUAGES)))

    def type_something(self):
        if fields := self._in_front(QLineEdit) + self._in_front(QPlainTextEdit):
            (field := self.random.choice(fields)).setFocus()
            QTest.keyClicks(field, self.random.choice(["7", " -2", "a,b", "Nobody", "<i>", "#"]))

    def choose_from_a_list(self):
        front = self.front
        if isinstance(front, QMenu):
            if actions := [each for each in front.actions() if each.isEnabled()]:
                front.close()
                self.random.choice(actions).trigger()
        elif boxes := self._in_front(QComboBox):
            box = self.random.choice(boxes)
            box.setCurrentIndex(self.random.randrange(max(1, box.count())))
            if box.count():
                box.activated.emit(box.currentIndex())

    def choose_a_tab(self):
        for tabs in self._in_front(QTabWidget):
            tabs.setCurrentIndex(self.random.randrange(tabs.count()))

    def use_the_menu_bar(self):
        self.close_dialogs()
        menus = self.window.menuBar().findChildren(QMenu)
        actions = [each for menu in menus for each in menu.actions() if each.isEnabled()]
        if (action := self.random.choice(actions)).menuRole() != QAction.MenuRole.QuitRole:
            action.trigger()

    def resize(self):
        self.window.showNormal()
        self.window.resize(self.random.randrange(600, 1700), self.random.randrange(400, 1200))

    def change_a_setting(self):
        self.window.context.preferences.update(
            theme=self.random.choice(["dark", "light", "contrast"]),
            motion=self.random.choice(["full", "full", "reduced"]),
            large_index=self.random.random() < 0.5,
            keep_pairs=self.random.random() < 0.3,
            card_numbers=self.random.random() < 0.3,
            muted=self.random.random() < 0.2,
            speak=self.random.random() < 0.3,
            cloth=self.random.choice(list(CLOTHS)),
            text_size=self.random.choice([100, 100, 150, 200]),
            pace=self.random.choice([0, 0.02, 0.2, "click"]),
        )

    def open_a_file(self):
        drop(self.window, self.random.choice(self.files.droppable))

    def open_a_doubtful_list(self):
        self._go(routes.Decks(str(self.random.choice(self.files.doubtful_lists))))

    def change_page(self):
        open_page(self.window, self.random.choice(["menu", "statistics", "join", "decks", *GAMES]))

    def open_the_journey(self):
        self._go(routes.Journey(tab=self.random.choice(routes.JOURNEY_TABS)))

    def open_settings(self):
        self.close_dialogs()
        self.window.menuBar().show_settings()

    def close_dialogs(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        for each in reversed(visible(self.window, QDialog)):
            each.reject()
        self.window.activateWindow()

    def _let_the_network_work(self):
        if any(browser.screen for browser in self.browsers):
            time.sleep(0.001)

    def _go(self, route):
        self.close_dialogs()
        self.window.open(route)
        for button in self._in_front(QAbstractButton):  # Unsaved marks stand in the way.
            if button.text() == translate("SheddingPage", "Throw Away"):
                click(button)

    def _in_front(self, kind):
        front = self.front
        return [each for each in visible(front, kind) if each.window() is front]

    def _any_deck(self):
        return self.random.choice(self.window.context.store.decks.all()).id

    def _wait_for(self, what, find):
        """Return what `find` gives, once it gives anything."""
        self.window.context.preferences.update(play_with=ORDINARY)  # Dwell might press Cancel.
        give_up = time.monotonic() + 30
        while not (found := find()):
            assert time.monotonic() < give_up, f"waited in vain for {what}"
            QTest.qWait(1)
            time.sleep(0.004)  # qWait gives other threads little room.
            for browser in self.browsers:
                browser.listen()
        return found

    def _answer_file_dialog(self):
        """Answer before any click can land in it, so that the monkey never wanders the disk."""
        for chooser in visible(self.window, QFileDialog):
            if self.random.random() < 0.4:
                chooser.reject()
            elif chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
                answer_file_dialog(self.window, self.files.new_name())
            elif chooser.fileMode() == QFileDialog.FileMode.Directory:
                answer_file_dialog(self.window, self.random.choice(self.files.folders))
            else:
                answer_file_dialog(self.window, self.random.choice(self.files.readable))
