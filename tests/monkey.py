"""A seeded monkey at the real window: python -m tests.monkey [ACTIONS [SEED]]

After every action it checks that the widgets show the rules' state. Timers run in real time, so a
seed fixes the monkey's choices but not the exact moments at which they land.
"""

import random
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog

from suite.games.seats import Seat
from suite.play.dealer import PLAYBOOKS, seating
from suite.play.opening import Opening
from suite.ui.pages.registry import GAMES
from suite.ui.pages.shedding.files import samples
from suite.ui.shell.app import application
from suite.ui.shell.window import MainWindow
from suite.ui.style.language import card_name
from suite.ui.style.theme import CLOTHS
from tests.driver import (
    LEFT,
    Key,
    cards,
    cells,
    click,
    dealt_cards,
    double_click,
    drop,
    stage,
    stored,
    visible,
)
from tests.guard import sitecustomize  # noqa: F401 - it may click Over the internet.

KEYS = [
    getattr(Key, f"Key_{name}")
    for name in [
        "Space",
        "Return",
        "Tab",
        "Tab",
        "Left",
        "Right",
        "Up",
        "Down",
        "Home",
        "End",
        "PageUp",
        "PageDown",
        "Escape",
        "H",
        "7",
        "F1",
    ]
]


class Monkey:
    def __init__(self, window, folder, seed):
        self.window = window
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
        }

    def run(self, count):
        for _ in range(count):
            (action,) = self.random.choices(list(self.actions), self.actions.values())
            action()
            QApplication.processEvents()
            # It must not wander the disk, so it never answers a file dialog.
            for chooser in visible(self.window, QFileDialog):
                chooser.reject()
            self.check()

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def play_a_cell(self):
        page = self.window.page
        view = page.area.view if hasattr(page, "area") else None
        if view is None or view.ended or page.prompt or self.front is not self.window:
            self.click_a_button()
            return
        if not view.playable and self.random.random() < 0.6:
            self.wait()
            return
        place = self.random.choice([*view.playable, self.random.randrange(len(cells(page)))])
        if len(getattr(view.board, "up", ())) == 1 and self.random.random() < 0.5:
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
        allowed = seating(key)
        wishes = [
            Seat(
                name,
                self.random.choice([None] * 8 + list(allowed.levels)),
                self.random.random() < 0.3,
            )
            for name in ["Ada", "<b>花子", "W" * 40, "علي"][: self.random.choice(allowed.counts)]
        ]
        choices = {
            "pairs": self.random.choice([2, 2, 3, 3, 4, 7, 26]),
            "peek": self.random.choice([0, 0, 0.05]),
            "one_pair_a_turn": self.random.random() < 0.3,
        }
        self.window.open(Opening(key, seats=allowed.seat(wishes), choices=choices, ask=False))

    def resize(self):
        self.window.resize(self.random.randrange(600, 1700), self.random.randrange(400, 1200))

    def change_a_setting(self):
        self.window.context.preferences.update(
            theme=self.random.choice(["dark", "light", "contrast"]),
            motion=self.random.choice(["full", "full", "reduced"]),
            large_index=self.random.random() < 0.5,
            keep_pairs=self.random.random() < 0.3,
            grid_labels=self.random.random() < 0.3,
            cloth=self.random.choice(list(CLOTHS)),
            text_size=self.random.choice([100, 100, 150, 200]),
            pace=self.random.choice([0, 0.02, 0.2, "click"]),
        )

    def open_a_file(self):
        drop(self.window, self.random.choice(self.files))

    def change_page(self):
        self.window.open(
            Opening(self.random.choice(["menu", "statistics", "join", "decks", *GAMES]))
        )

    def close_dialogs(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        for each in reversed(visible(self.window, QDialog)):
            each.reject()
        self.window.activateWindow()

    def check(self):
        page, key = self.window.page, self.window.page_key
        self.seen[key] += 1
        self.seen["in a dialog"] += self.front is not self.window
        if getattr(page, "viewer", None):
            self.check_viewer(page.viewer)
        elif hasattr(page, "area") and (view := page.area.view):
            record = view.record or stored(page)
            state = PLAYBOOKS[key].rules.states(record)[-1]
            self.seen["finished"] += view.ended
            self.seen["in a prompt"] += page.prompt is not None
            if key == "tictactoe":
                assert cards(page) == [
                    "empty" if s is None else f"{'XO'[s]}, {view.names[s]}" for s in state.marks
                ]
            elif page.review is None:
                self.check_memory(page, view, state)
            if not state.over and not page.prompt:
                assert record.on_show or view.acting == state.mover
                assert page.heading.text() == f"{view.names[view.acting]}'s turn"
                active = [panel.active for panel in stage(page).panels]
                assert active == [n == view.acting for n in range(len(view.seats))]

    def check_memory(self, page, view, state):
        turn = state.just_played
        up = (turn.first, turn.second) if turn and view.board.up else (state.up,)
        if state.peeked and not state.turns and len(view.board.up) > 1:
            up = range(len(state.cards))
        for place, (cell, said) in enumerate(zip(cells(page), cards(page), strict=True)):
            card, owner = state.cards[place], state.owners[place]
            assert cell.face == (card if place in up else None)
            if owner is not None:
                assert said == f"taken by {view.names[owner]}"
            else:
                assert said == (card_name(card) if place in up else "face down")
        assert [int(panel.figures.split()[0]) for panel in stage(page).panels] == list(state.scores)

    def check_viewer(self, viewer):
        index = viewer.playback.index
        step, piles = viewer.playback.replay.steps[index], viewer.piles
        assert [pile.deck for pile in (piles.table, *piles.hands, piles.bin)] == [
            step.table,
            *step.hands,
            step.bin,
        ]
        assert viewer.timeline.value() == viewer.log.current_row == index


def main(count=100_000, seed=1):
    faults = []
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    qInstallMessageHandler(
        lambda kind, context, text: "plugin does not support" in text or faults.append(text)
    )
    with application(), tempfile.TemporaryDirectory() as name:
        window = MainWindow(Path(name, "data"))
        window.context.preferences.update(pace=0.02)
        window.open(Opening("menu"))
        window.show()
        monkey = Monkey(window, Path(name), seed)
        done = 0
        while done < count and not faults:
            try:
                monkey.run(10)
            except Exception:
                faults.append(traceback.format_exc())
            done += 10
        window.close()
    print(
        f"{done} actions, {len(faults)} faults; seen: {dict(monkey.seen)}",
        *faults,
        sep="\n",
    )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
