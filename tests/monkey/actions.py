"""What the monkey does at the window."""

import random
import time
from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from suite.catalogue import GAMES
from suite.games.seats import Seat
from suite.play.link import Rematch
from suite.ui import routes
from suite.ui.pages.shedding.files import samples
from suite.ui.style.theme import CLOTHS
from suite.ui.style.translations import LANGUAGES
from tests.driver import (
    LEFT,
    Key,
    cells,
    click,
    dealt_cards,
    double_click,
    drop,
    open_page,
    visible,
)
from tests.guard import sitecustomize  # noqa: F401 - it may click Over the internet.
from tests.monkey.checks import check, check_the_guest

KEYS = [
    *(Key.Key_Space, Key.Key_Return, Key.Key_Tab, Key.Key_Tab, Key.Key_Escape, Key.Key_F1),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End),
    *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_H, Key.Key_7, Key.Key_Delete),
]
NAMES = "Ada", "<b>花子", "W" * 40, "علي"


class Monkey:
    def __init__(self, window, folder, seed, friend=None):
        self.window = window
        self.friend = friend
        self.random = random.Random(seed)
        self.seen = Counter()
        self.files = [*samples().values(), folder / "missing", folder / "photos"]
        (folder / "photos").mkdir()
        for colour in ("red", "green", "blue"):
            image = QImage(60, 40, QImage.Format.Format_RGB32)
            image.fill(QColor(colour))
            image.save(str(folder / "photos" / f"{colour}.png"))
        for name, text in {
            "bad.game": "1 1 0",
            "none.game": "0 0",
            "w.csv": "a,b\nc,d\ne,f",
        }.items():
            self.files.append(folder / name)
            self.files[-1].write_text(text)
        self.actions = {
            self.play_a_cell: 55,
            self.click_a_button: 3,
            self.click_anywhere: 5,
            self.press_a_key: 18,
            self.wait: 14,
            self.start_a_game: 1.5,
            self.resize: 1,
            self.change_a_setting: 0.7,
            self.open_a_file: 0.6,
            self.change_page: 0.4,
            self.close_dialogs: 3,
            self.change_language: 0.15,
            self.type_something: 1.5,
            self.choose_from_a_list: 1.5,
        }
        if friend:
            self.actions |= {self.invite_the_friend: 0.25, friend.act: 8}

    def run(self, count):
        for _ in range(count):
            (action,) = self.random.choices(list(self.actions), self.actions.values())
            action()
            QApplication.processEvents()
            # It must not wander the disk, so it never answers a file dialog.
            for chooser in visible(self.window, QFileDialog):
                chooser.reject()
            check(self.window, self.seen)
            if self.friend:
                check_the_guest(self.window, self.friend.window, self.seen)

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def play_a_cell(self):
        page = self.window.page
        view = getattr(page, "view", None)
        if view is None or view.ended or page.prompt or self.front is not self.window:
            self.click_a_button()
            return
        if not view.playable and self.random.random() < 0.6:
            self.wait()
            return
        place = self.random.choice([*view.playable, self.random.randrange(len(cells(page)))])
        if view.hosting and len(getattr(view.board, "up", ())) == 1 and self.random.random() < 0.5:
            deal, (up,) = dealt_cards(page), view.board.up
            place = next(p for p, card in enumerate(deal) if card.matches(deal[up]) and p != up)
        self.random.choice([click, click, click, double_click])(cells(page)[place])
        self.seen["moves"] += page.area.view.step != view.step

    def click_a_button(self):
        front = self.front
        buttons = [
            each
            for each in visible(front, QAbstractButton)
            if each.window() is front and each.visibleRegion().contains(each.rect().center())
        ]
        if buttons:
            self.random.choice([click, click, double_click])(self.random.choice(buttons))
        else:
            self.click_anywhere()

    def click_anywhere(self):
        front = self.front
        top = self.window.menuBar().height() if front is self.window else 0  # Clear of Exit.
        area = front.windowHandle()
        spot = QPoint(
            self.random.randrange(area.width()), self.random.randrange(top, area.height())
        )
        QTest.mouseClick(area, LEFT, Qt.KeyboardModifier.NoModifier, spot)

    def press_a_key(self):
        front = self.front  # Held, or PySide voids the handle along with its widget's wrapper.
        QTest.keyClick(front.windowHandle(), self.random.choice(KEYS))

    def wait(self):
        QTest.qWait(self.random.choice([0, 1, 5, 20, 60]))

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
            "pairs": self.random.choice([2, 2, 3, 3, 4, 7, 26]),
            "peek": self.random.choice([0, 0, 0.05]),
            "one_pair_a_turn": self.random.random() < 0.3,
            "deck_id": self.random.choice(self.window.context.store.decks.all()).id,
        }
        self.window.open(
            routes.NewGame(key, allowed.seat(wishes), False, routes.MemoryChoices(**choices))
        )

    def invite_the_friend(self):
        self.close_dialogs()
        key = self.random.choice(["memory", "memory", "tictactoe"])
        seats = GAMES[key].rules.seating.seat([Seat("Ada"), Seat("", guest=True)])
        choices = routes.MemoryChoices(pairs=3)
        hosting = routes.Hosting(self.friend.mailbox)
        self.window.open(routes.NewGame(key, seats, False, choices, hosting))
        self.window.code_made.connect(self.friend.join, Qt.ConnectionType.SingleShotConnection)
        for _ in range(2000):
            if self.window.page.view and self.friend.window.topic == key:
                return
            QTest.qWait(5)
            time.sleep(0.01)  # qWait gives the network's threads little room.
        raise AssertionError("the friend never came")

    def change_language(self):
        self.window.context.preferences.update(language=self.random.choice(list(LANGUAGES)))

    def type_something(self):
        front = self.front
        if fields := [each for each in visible(front, QWidget) if _takes_text(each, front)]:
            (field := self.random.choice(fields)).setFocus()
            QTest.keyClicks(field, self.random.choice(["7", " -2", "a,b", "Nobody", "<i>", "#"]))

    def choose_from_a_list(self):
        front = self.front
        if isinstance(front, QMenu):
            if actions := [each for each in front.actions() if each.isEnabled()]:
                front.close()
                self.random.choice(actions).trigger()
        elif boxes := [box for box in visible(front, QComboBox) if box.window() is front]:
            box = self.random.choice(boxes)
            box.setCurrentIndex(self.random.randrange(max(1, box.count())))
        elif tabs := visible(front, QTabWidget):
            tabs[0].setCurrentIndex(1 - tabs[0].currentIndex())

    def resize(self):
        self.window.resize(self.random.randrange(600, 1700), self.random.randrange(400, 1200))

    def change_a_setting(self):
        self.window.context.preferences.update(
            theme=self.random.choice(["dark", "light", "contrast"]),
            motion=self.random.choice(["full", "full", "reduced"]),
            large_index=self.random.random() < 0.5,
            keep_pairs=self.random.random() < 0.3,
            card_numbers=self.random.random() < 0.3,
            cloth=self.random.choice(list(CLOTHS)),
            text_size=self.random.choice([100, 100, 150, 200]),
            pace=self.random.choice([0, 0.02, 0.2, "click"]),
        )

    def open_a_file(self):
        drop(self.window, self.random.choice(self.files))

    def change_page(self):
        open_page(self.window, self.random.choice(["menu", "statistics", "join", "decks", *GAMES]))

    def close_dialogs(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        for each in reversed(visible(self.window, QDialog)):
            each.reject()
        self.window.activateWindow()


def _takes_text(widget, front):
    """Never a command: the monkey must not run what it types."""
    harmless = type(front).__name__ != "CheckDialog"
    return harmless and isinstance(widget, QLineEdit | QPlainTextEdit) and widget.isEnabled()


class Friend:
    """A second window, which joins by the code that it is told and plays when it can."""

    def __init__(self, window, mailbox, seed):
        self.window, self.mailbox = window, mailbox
        self.random = random.Random(seed)

    def join(self, code):
        self.window.open(routes.Join(code, "Ben", self.mailbox))

    def act(self):
        page = self.window.page
        if view := getattr(page, "view", None):
            if view.playable:
                cells(page)[self.random.choice(view.playable)].click()
            elif view.ended:
                page.session.link.send(Rematch(view.step))
            elif self.random.random() < 0.01:  # They drop out, and come back.
                self.window.open(routes.Menu())
                self.window.open(routes.Resume())
            QTest.qWait(5)
