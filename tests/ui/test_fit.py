"""What must fit a small screen: in a long-winded language, with large text, and upright."""

from pathlib import PureWindowsPath

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QFontMetrics, QScreen
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from suite.base.resources import ASSETS
from suite.storage.memory_history import Recall
from suite.ui import routes
from suite.ui.pages.decks.editor import DeckEditor
from suite.ui.pages.memory.chart import RecallChart
from suite.ui.shell.about import AboutDialog
from suite.ui.style.theme import GAP, SMALL, font
from suite.ui.widgets.listing import Listing
from tests.driver import button, open_page, pick, settle_layouts, visible
from tests.pixels import share, shot
from tests.ui.screens import DECK, every_screen, front

LOW = QSize(1024, 600)
UPRIGHT = QSize(600, 1024)
NARROW = QSize(768, 1024)


@pytest.fixture
def use_screen(window, known_typeface, monkeypatch):
    def use(size, **preferences):
        window.context.preferences.update(**preferences)
        monkeypatch.setattr(QScreen, "availableSize", lambda _: size)
        window.setFixedSize(size)
        return size

    return use


def faults_of(screen, room):
    if screen.size().boundedTo(room) != screen.size():
        yield "it is larger than the screen"
    for area in visible(screen, QScrollArea):
        if area.horizontalScrollBar().isVisible():
            yield "it scrolls sideways"
    for control in visible(screen, QWidget):
        is_squeezed = control.height() < control.fontMetrics().height()
        if isinstance(control, QComboBox) and is_squeezed:
            yield f"the box {control.currentText()!r} is squeezed"
        if isinstance(control, QPushButton) and control.text() and is_squeezed:
            yield f"the button {control.text()!r} is squeezed"
    for table in visible(screen, Listing):
        header = table.horizontalHeader()
        if (
            table.horizontalScrollBar().isVisible()
            and table.width() > table.minimumSizeHint().width()
        ):
            yield f"{table.accessibleName()!r} scrolls sideways, although it has room"
        for column in range(header.count() if header.isVisible() else 0):
            heading = table.model().headerData(column, header.orientation())
            needed = QFontMetrics(font(SMALL, bold=True)).horizontalAdvance(heading) + 2 * GAP
            if header.sectionSize(column) < needed:
                yield f"{heading!r} in {table.accessibleName()!r} is cut off"


@pytest.mark.parametrize(
    ("size", "preferences"),
    [
        (LOW, {"text_size": 200, "language": "de"}),
        (UPRIGHT, {}),
        (NARROW, {"text_size": 200, "language": "fr"}),
    ],
    ids=["low", "upright", "narrow"],
)
def test_every_screen_fits(window, use_screen, size, preferences, tmp_path, monkeypatch):
    monkeypatch.setattr("suite.net.lobby.USUAL_PORT", 0)
    room = use_screen(size, **preferences)
    faults = []
    for name in every_screen(window, tmp_path):
        QApplication.processEvents()
        faults += [f"{name}: {fault}" for fault in faults_of(front(window), room)]
    assert not faults, "\n".join(faults)


def test_a_windows_path_wraps_in_about(window, use_screen):
    room = use_screen(NARROW, text_size=200)
    about = AboutDialog(window, PureWindowsPath(r"C:\Users\Alexandra\AppData\Local\card-suite"))
    about.open()
    QApplication.processEvents()
    assert not list(faults_of(about, room))


def test_statistics_needs_no_scrolling_on_a_low_screen(window, use_screen):
    use_screen(LOW)
    open_page(window, "statistics")
    settle_layouts()
    (tab,) = visible(window, QScrollArea)
    assert not tab.verticalScrollBar().isVisible()


def test_the_fields_for_joining_line_up_at_any_text_size(window):
    open_page(window, "join")
    button(window, "Address or Server…").click()
    lefts = []
    for text_size in (100, 200, 100):
        window.context.preferences.update(text_size=text_size)
        settle_layouts()
        (left,) = {field.mapTo(window, QPoint()).x() for field in visible(window, QLineEdit)}
        lefts.append(left)
    assert lefts[0] == lefts[2] != lefts[1]


def test_a_low_viewer_keeps_its_cards_readable_and_its_buttons_in_one_row(window, use_screen, qapp):
    use_screen(LOW, text_size=200, language="de")
    window.open(routes.Shedding(str(ASSETS / "samples/close-finish.game")))
    qapp.processEvents()
    card = window.page.viewer.piles.table.top_rect()
    assert card.height() > 3 * window.fontMetrics().height()
    assert button(window, "Menü").parent().y() < button(window, "Öffnen…").geometry().bottom()
    button(window, "Menü").menu().aboutToShow.emit()
    pick(window, "Menü", "Verlassen")
    assert window.topic == "menu"


def test_a_low_deck_editor_shows_two_rows(window, use_screen, qapp):
    use_screen(LOW, text_size=200, language="de")
    editor = DeckEditor(window, window.context, DECK)
    editor.open()
    qapp.processEvents()
    assert editor.table.viewport().height() >= 2 * editor.table.rowHeight(0)


def test_the_chart_has_a_legend_only_if_a_game_had_help(window):
    chart = RecallChart(window.context.look)
    chart.resize(400, 200)
    for plain in (True, False):
        chart.show_games([Recall(played_at=0, chances=10, remembered=10, plain=plain)])
        foot = shot(chart).copy(0, 100, 400, 100)  # The one point lies at the top.
        assert (share(foot, window.context.look.theme.accent) == 0) == plain


def test_a_built_in_deck_shows_no_button_that_it_cannot_use(window):
    open_page(window, "decks")
    assert [each.text() for each in visible(window, QPushButton) if not each.isEnabled()] == []
