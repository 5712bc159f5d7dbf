"""What must hold on every page and in every dialog, for the keyboard and for a screen reader."""

import re
import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QMenuBar,
    QTabBar,
    QWidget,
)

from suite.ui.style.translations import LANGUAGES
from suite.ui.widgets.grid import CellGrid
from tests.driver import Key, press, visible
from tests.ui.screens import every_screen, front

Text = QAccessible.Text


@pytest.fixture
def screens(window, tmp_path, monkeypatch):
    monkeypatch.setattr("suite.net.lobby.USUAL_PORT", 0)
    return every_screen(window, tmp_path)


def controls(screen):
    """Return what Tab should reach. In an exclusive group, the arrows reach the unchosen."""

    def is_unchosen(widget):
        if not isinstance(widget, QAbstractButton) or widget.isChecked():
            return False
        return widget.autoExclusive() or (widget.group() and widget.group().exclusive())

    def is_control(widget):
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        is_button = isinstance(widget, QAbstractButton) and not is_part(widget)
        return takes_tab or is_button

    def is_part(button):
        """Tell whether the arrow keys reach it, from a board or a bar that takes one Tab."""
        return isinstance(button.parent(), CellGrid | QTabBar)

    return [
        w
        for w in visible(screen, QWidget)
        if w.isEnabled() and is_control(w) and not is_unchosen(w)
    ]


def tab_round():
    """Press Tab until the focus comes round, and return each stop with its spoken name."""
    stops = {}
    press(Key.Key_Tab)
    while (widget := QApplication.focusWidget()) not in stops:
        stops[widget] = spoken_name(widget)
        press(Key.Key_Tab)
    return stops


def spoken_name(widget):
    """Return what tells a control from the others on Linux, where a combo box has no name."""
    accessible = QAccessible.queryAccessibleInterface(widget)
    for label, _ in accessible.relations(QAccessible.RelationFlag.Label):
        return label.object().accessibleName() or label.object().text()
    if isinstance(widget, QComboBox):
        return widget.accessibleDescription()
    return accessible.text(Text.Name)


def test_tab_reaches_every_control_and_each_has_a_plain_name_of_its_own(window, screens, qtbot):
    faults = []
    for name in screens:
        screen = front(window)
        screen.activateWindow()
        qtbot.waitUntil(screen.isActiveWindow)
        stops = tab_round()
        missed = [each for each in controls(screen) if each not in stops]
        faults += [f"{name}: Tab misses {spoken_name(each) or each}" for each in missed]
        for widget, spoken in stops.items():
            if not re.search(r"\w", spoken) or re.search(r"&\w", spoken):
                faults.append(f"{name}: a {type(widget).__name__} is called {spoken!r}")
        roles = (QAccessible.queryAccessibleInterface(widget).role() for widget in stops)
        counts = Counter(zip(stops.values(), roles, strict=True))
        faults += [f"{name}: two are called {key[0]!r}" for key, n in counts.items() if n > 1]
    assert not faults, "\n".join(faults)


def marked_texts(screen):
    """Yield each set of texts whose Alt keys compete: the screen's own, and those of each menu."""
    texts = [button.text() for button in visible(screen, QAbstractButton)]
    texts += [label.text() for label in visible(screen, QLabel) if label.buddy()]
    texts += [bar.tabText(n) for bar in visible(screen, QTabBar) for n in range(bar.count())]
    texts += [action.text() for bar in visible(screen, QMenuBar) for action in bar.actions()]
    yield texts
    for menu in screen.findChildren(QMenu):
        yield [action.text() for action in menu.actions()]


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_controls_share_an_alt_key(window, screens, code):
    window.context.preferences.update(language=code)
    clashes, keys_seen = set(), set()
    for _ in screens:
        for texts in marked_texts(front(window)):
            by_key = {}
            for text in texts:
                if key := QKeySequence.mnemonic(text).toString():
                    by_key.setdefault(key, []).append(text)
            clashes |= {tuple(sharing) for sharing in by_key.values() if len(sharing) > 1}
            keys_seen |= set(by_key)
    assert keys_seen or sys.platform == "darwin"  # A Mac has no Alt keys.
    assert not clashes, sorted(clashes)
