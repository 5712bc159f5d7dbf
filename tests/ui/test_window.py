"""Menus, settings, themes and access."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt, QTranslator, QVariantAnimation
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTextEdit, QWidget

from suite.base.resources import INSTRUCTIONS
from suite.catalogue import GAMES
from suite.ui import routes
from suite.ui.pages.menu.tile import Tile
from suite.ui.style import theme
from tests.driver import (
    Key,
    button,
    cells,
    dialog,
    open_page,
    press,
    push,
    stage,
    sweep,
    visible,
)
from tests.games import dealt, laid_out

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.mark.parametrize("key", GAMES)
def test_each_game_opens_from_its_tile_has_instructions_and_quits(window, key):
    push(window, str(GAMES[key].title))
    push(window, "How to Play")
    shown = visible(window, QTextEdit)[0].toPlainText()
    assert shown.startswith(f"{GAMES[key].title}\n")
    assert (INSTRUCTIONS / f"{key}.md").is_file()
    push(dialog(window), "Close")
    push(window, "Quit")
    assert window.topic == "menu"


def test_shortcuts(window):
    press(Key.Key_Return)
    assert window.topic == "memory"
    press(Key.Key_Return)
    press(Key.Key_N, modifier=CONTROL)
    assert window.page.prompt is not None
    press(Key.Key_W, modifier=CONTROL)
    assert window.topic == "menu"
    press(Key.Key_F1)
    assert dialog(window).windowTitle() == "Instructions"


@pytest.mark.parametrize("key", ["menu", "statistics", *GAMES])
def test_tab_goes_round_every_page_and_each_stop_has_a_name(window, key, qapp):
    open_page(window, key)
    if key == "shedding":
        window.page.new_game()
    qapp.processEvents()
    stops = []
    while qapp.focusWidget() not in stops:
        stops.append(qapp.focusWidget())
        press(Key.Key_Tab)
    buttons = [b for b in visible(window.page, QAbstractButton) if b.isEnabled() and b.width() > 20]
    assert set(buttons) <= set(stops)
    for stop in stops:
        assert QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name), stop


def test_settings_apply_at_once_and_are_remembered(start, window, open_window):
    page = start(laid_out("abab", "Ada", moves=[0]))
    window.context.preferences.update(motion="reduced")
    card = cells(page)[0]
    before = card.pixmap(card.face).toImage()
    press(Key.Key_Comma, modifier=CONTROL)
    visible(dialog(window), QComboBox)[1].setCurrentText("High contrast")
    button(dialog(window), "Large numbers on cards").click()
    assert card.pixmap(card.face).toImage() != before
    assert window.grab().toImage().pixelColor(3, 300) == QColor("black")
    window.close()
    look = open_window().context.look
    assert (look.theme, look.art.style.large_index, look.animated) == (
        theme.THEMES["contrast"],
        True,
        False,
    )


def test_reduced_motion_runs_no_animation(start, window):
    window.context.preferences.update(motion="reduced")
    page = start(dealt("Ada"))
    sweep(page)
    states = {each.state() for each in page.findChildren(QVariantAnimation)}
    assert states == {QVariantAnimation.State.Stopped}


def test_names_stay_plain_text(start, window):
    page = start(laid_out("abab", "<b>Bob", "Tom & Jerry"))
    assert page.heading.text() == "<b>Bob's turn"
    assert {label.textFormat() for label in visible(page, QLabel)} == {Qt.TextFormat.PlainText}
    assert "&lt;b&gt;Bob" in stage(page).panels[0].toolTip()


def contrast(one, other):
    def luminance(name):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(name).getRgbF()[:3]
        ]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    "colours",
    [theme.on_cloth(each, cloth) for each in theme.THEMES.values() for cloth in theme.CLOTHS],
)
def test_text_has_enough_contrast(colours):
    grounds = (
        colours.felt,
        colours.felt_edge,
        colours.surface,
        colours.raised,
        colours.hover,
        colours.field,
    )
    pairs = [(ink, ground) for ink in (colours.text, colours.muted) for ground in grounds]
    pairs += [(colours.on_accent, fill) for fill in (colours.accent, *colours.players)]
    pairs += [(colours.error, colours.surface), (colours.placeholder, colours.field)]
    inks = theme.BLACK_INK, theme.RED_INK, theme.BLUE_INK, theme.GREEN_INK
    pairs += [(ink, theme.PAPER) for ink in inks]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


class Bracketing(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        return f"[{text}]"


@pytest.mark.parametrize("key", ["menu", "statistics", *GAMES])
def test_every_text_goes_through_translation(window, qapp, key):
    translator = Bracketing()
    qapp.installTranslator(translator)
    try:
        open_page(window, key)
        shown = [
            w.property("text")
            for w in visible(window.page, QWidget)
            if isinstance(w, QLabel | QAbstractButton)
        ]
    finally:
        qapp.removeTranslator(translator)
    assert len(shown) > 3
    assert [text for text in shown if text and not text.startswith("[")] == []


def test_the_menu_has_room_for_nine_tiles_in_the_smallest_window(window, monkeypatch, qapp):
    more = {f"./{key}": GAMES[key] for key in GAMES}
    for key, entry in more.items():
        monkeypatch.setitem(GAMES, key, entry)
    window.resize(800, 520)
    window.open(routes.Menu())
    qapp.processEvents()
    tiles = visible(window, Tile)
    assert len(tiles) == 9
    for tile in tiles:
        assert tile.visibleRegion().boundingRect() == tile.rect()
        assert tile.width() > 130 and tile.height() > 110
    assert len({tile.y() for tile in tiles}) == 2
    assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(tiles, 2))
