"""The cards get the room: in short and upright windows, and for long words."""

from itertools import groupby

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suite.cards.card import Card
from suite.decks.pairs import Face, MemoryDeck
from suite.ui.pages.memory.callout import Callout
from suite.ui.pages.turns.reactions import ReactionButtons
from suite.ui.style.theme import PAPER
from suite.ui.widgets import notices
from tests.driver import (
    Key,
    button,
    cells,
    click,
    load,
    pick,
    press,
    push,
    settle_layouts,
    stage,
    turn,
    visible,
)
from tests.games import dealt, laid_out

FOUR = ("Ada", "Grandmother", "Bob", "Cy")


@pytest.fixture
def play(open_window):
    def play_in(size, record, text_size=100, **preferences):
        window = open_window(size)
        window.context.preferences.update(text_size=text_size, motion="reduced", **preferences)
        page = load(window, record)
        settle_layouts()
        assert window.size().toTuple() == size
        return page

    return play_in


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def share_of_cards(page):
    """The part of the window's pixels that lie between the paper edges of a card."""
    image = page.window().grab().toImage()

    def extent(points):
        paper = [n for n, point in enumerate(points) if image.pixelColor(point).lightness() > 225]
        return paper[-1] - paper[0] + 1

    area = 0
    for box in map(in_window, cells(page)):
        width = extent([QPoint(x, box.center().y()) for x in range(box.left(), box.right())])
        height = extent([QPoint(box.center().x(), y) for y in range(box.top(), box.bottom())])
        area += width * height
    return area / (image.width() * image.height())


def has_colour(widget, colour):
    image = widget.window().grab(in_window(widget)).toImage()
    pixels = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return any(image.pixelColor(x, y) == QColor(colour) for x, y in pixels)


@pytest.mark.parametrize(
    ("size", "text_size", "players", "language"),
    [
        ((1024, 600), 200, ("Ada",), "de"),
        ((1024, 600), 200, FOUR, "en"),
        ((800, 1280), 100, FOUR, "en"),
        ((800, 1280), 200, ("Ada",), "fr"),
    ],
)
def test_twelve_pairs_cover_nearly_half_the_window(play, size, text_size, players, language):
    page = play(size, dealt(*players, pairs=12), text_size, language=language)
    assert share_of_cards(page) >= 0.45


def test_a_short_window_shows_a_hint_over_the_strip_and_moves_no_card(play):
    page = play((1024, 600), laid_out("abcabc", "Ada", "Bob"), 200)
    banner = stage(page).banner
    before = [in_window(cell) for cell in cells(page)]
    assert not any(w.isVisible() for w in (banner, page.area.caption, stage(page).footnote))
    turn(page, 0)
    push(page, "Hint")
    settle_layouts()
    assert banner.text() == "This card's partner has not been shown yet."
    assert has_colour(banner, page.context.look.theme.text)
    assert in_window(banner).bottom() < in_window(stage(page).board).top()
    assert [in_window(cell) for cell in cells(page)] == before
    turn(page, 3)
    assert not banner.isVisible()


def test_the_reaction_buttons_join_the_strip_and_take_no_room_from_the_cards(play):
    page = play((1024, 600), dealt(*FOUR, pairs=12), 200)
    stage(page).add_below_panels(ReactionButtons())
    settle_layouts()
    assert in_window(button(page, "Wave")).left() > in_window(stage(page).panels[-1]).right()
    assert share_of_cards(page) >= 0.45


def test_the_lesser_buttons_fold_into_a_menu_and_come_back(play, qtbot):
    page = play((1024, 600), dealt("Ada"), 200)
    menu = button(page, "Menu").menu()
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()] == ["How to Play", "New Game", "Quit"]
    page.context.preferences.update(text_size=100)
    assert button(page, "Quit") and page.area.caption.isVisible()
    page.context.preferences.update(text_size=200)
    pick(page, "Menu", "New Game")
    assert page.prompt


@pytest.mark.parametrize("pairs", [12, 13])
def test_a_turned_grid_keeps_every_card_s_neighbours_and_name(play, pairs):
    page = play((1280, 800), dealt("Ada", pairs=pairs))

    def neighbours():
        boxes = [cell.geometry().adjusted(0, 0, 1, 1) for cell in cells(page)]
        return [[box.intersects(other) for other in boxes] for box in boxes]

    before = neighbours(), [cell.accessibleName() for cell in cells(page)]
    page.window().resize(800, 1280)
    settle_layouts()
    assert cells(page)[0].x() == cells(page)[1].x()
    assert (neighbours(), [cell.accessibleName() for cell in cells(page)]) == before


def test_the_arrow_keys_follow_the_screen_in_a_turned_grid(play):
    play((800, 1280), dealt("Ada", pairs=12))
    press(Key.Key_Down, Key.Key_Down, Key.Key_Right)
    assert QApplication.focusWidget().accessibleName() == "Row 2, column 3: face down"
    press(Key.Key_End)
    assert QApplication.focusWidget().accessibleName() == "Row 3, column 3: face down"


def test_a_run_is_called_out_away_from_its_pair_which_then_flies_to_the_strip(play, clock, qtbot):
    page = play((800, 1280), laid_out("aabbcdcd", "Ada"))
    page.context.preferences.update(motion="full")
    turn(page, 0, 1, 2, 3)
    (callout,) = visible(page, Callout)
    assert callout.y() > cells(page)[3].geometry().bottom()
    clock.advance(2)
    pile = stage(page).panels[0].pile
    place = pile.card_rect(1).toRect().adjusted(2, 2, -2, -2)
    image = pile.grab(place).toImage()
    qtbot.waitUntil(lambda: pile.grab(place).toImage() != image)
    assert len(pile.pairs) == 2


def test_the_grid_is_not_turned_for_a_screen_reader(play, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    page = play((800, 1280), dealt("Ada", pairs=12))
    assert len({cell.y() for cell in cells(page)[:8]}) == 1


@pytest.mark.parametrize(("word", "sideways"), [("Krankenhausaufenthalt", True), ("Haus", False)])
def test_one_long_word_lays_every_card_on_its_side_if_that_widens_them(play, word, sideways):
    deck = MemoryDeck.of("d", "d", [(Face(text), Face(text)) for text in (word, "Baum", "Eule")])
    page = play((1024, 600), dealt("Ada", pairs=3, deck=deck))
    turn(page, 0)
    assert {cell.width() > cell.height() for cell in cells(page)} == {sideways}
    assert has_colour(cells(page)[0], PAPER)


def lines_of_text(window, text, rect):
    """Draw a word card, and count the bands of black ink on it."""
    image = QImage(rect.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER))
    with QPainter(image) as painter:
        window.context.look.art.draw(painter, rect, Card(1, text=text))
    inside = range(4, image.width() - 4)
    inked = [any(image.pixelColor(x, y).red() < 150 for x in inside) for y in range(image.height())]
    return sum(is_inked for is_inked, _ in groupby(inked[8:-8]))


def test_a_word_breaks_only_on_a_small_card_and_a_number_never(window):
    small, sideways = QRectF(0, 0, 100, 140), QRectF(0, 0, 182, 130)
    assert lines_of_text(window, "Krankenhausaufenthalt", sideways) == 1
    assert lines_of_text(window, "Krankenhausaufenthalt", small) > 1
    assert lines_of_text(window, "3.14159265358979323", small) == 1


def test_the_ring_shows_only_while_the_keyboard_is_in_use(play):
    page = play((1024, 600), laid_out("abcabc", "Ada"))

    def ringed():
        accent = page.context.look.theme.accent
        return [n for n, cell in enumerate(cells(page)[:2]) if has_colour(cell, accent)]

    assert cells(page)[0].hasFocus() and ringed() == []
    press(Key.Key_Right)
    assert ringed() == [1]
    click(cells(page)[1])
    assert ringed() == []
    for key in (Key.Key_Tab, Key.Key_Backtab):
        QTest.keyClick(page.window().windowHandle(), key)
    assert ringed() == [1]


def test_a_brief_notice_goes_by_itself_and_an_error_stays(window, qtbot, monkeypatch):
    monkeypatch.setattr(notices, "_BRIEF_MS", 1)
    bar = window.context.notices
    bar.post("Saved a", "deck", brief=True)
    bar.post("b could not be saved", "deck")
    bar.post("Saved c", "export", brief=True)
    assert bar.text() == "b could not be saved\nSaved c"
    qtbot.waitUntil(lambda: bar.text() == "b could not be saved")
