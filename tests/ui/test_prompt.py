"""The prompt's pictures, and the result sheet."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
)

from suite.catalogue import TURN_GAMES
from suite.decks.pairs import PICTURES
from suite.games.seats import PORTRAITS, Seat
from suite.storage import memory_options
from suite.ui import routes
from suite.ui.pages.memory.words import MemoryWords
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.result import ResultSheet
from suite.ui.widgets.controls import Button
from suite.ui.widgets.picture_button import PictureButton
from tests.driver import (
    Key,
    button,
    cells,
    dealt_cards,
    named,
    open_page,
    press,
    push,
    settle_layouts,
    stored,
    sweep,
    type_into,
    visible,
)
from tests.games import laid_out

NAMES = "Mia", "Ada", "Grandma Jo", "Tom", "Zoë", "Maximilian", "Ben", "Lu", "R&D", "Sam"


@pytest.fixture
def household(window):
    people = [Seat(name, portrait=each) for name, each in zip(NAMES, PORTRAITS, strict=False)]
    window.context.store.people.remember(people)
    return people


def players(window):
    return [seat.level or seat.name for seat in window.page.prompt.draft().seats]


def words_on_show(page):
    found = [label.text() for label in visible(page, QLabel)]
    found += [field.text() or field.placeholderText() for field in visible(page, QLineEdit)]
    for each in visible(page, QAbstractButton):
        found.append(each.caption if isinstance(each, PictureButton) else each.text())
    return " ".join(found).split()


def tab_to(name):
    for _ in range(60):
        focus = QApplication.focusWidget()
        if isinstance(focus, QAbstractButton) and name in (focus.text(), focus.accessibleName()):
            return
        press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


def test_a_first_game_is_dealt_from_pictures_but_a_command_keeps_its_default(window):
    push(window, "Memory")
    push(window, "Start")
    assert set(dealt_cards(window.page)) <= set(PICTURES.cards)
    window.open(routes.NewGame("memory", (Seat("Ada"),), ask=False))
    assert all(card.suit for card in dealt_cards(window.page))


def test_a_child_taps_a_game_together_and_has_it_again_in_two_taps(window, household):
    push(window, "Memory")
    taps = "Mia", "Computer: buddy", "A helping hand for player 1", "Playing cards", "Little ones"
    for name in (*taps, "Start", "Quit", "Memory", "Start"):
        push(window, name)
    assert stored(window.page).seats == (Seat("Mia", None, True, "cat"), Seat("Buddy", "buddy"))
    assert [bool(card.suit) for card in dealt_cards(window.page)] == [True] * 12


@pytest.mark.parametrize(
    ("taps", "seated"),
    [
        (["Computer: buddy", "Computer: sharp"], ["Player 1", "sharp"]),
        (["Computer: buddy", "Computer: buddy"], ["Player 1"]),
        (["Computer: buddy", "Add a Player", "Computer: buddy"], ["Player 1", "buddy", "buddy"]),
        (["Remove player 1", "Computer: master"], ["master", "Player 2"]),
        (["Mia", "Ada", "Tom", "Computer: casual"], ["Mia", "Ada", "Tom", "casual"]),
        (["Mia", "Ada", "Tom", "Zoë", "Ben"], ["Mia", "Ada", "Tom", "Ben"]),
        (["Mia", "Ada", "Mia", "Just me"], ["Ada"]),
    ],
)
def test_taps_give_and_take_seats(window, household, taps, seated):
    push(window, "Memory")
    QApplication.processEvents()
    for name in taps:
        push(window, name)
    assert players(window) == seated


def test_a_second_tap_does_not_empty_the_only_seat(window, household):
    push(window, "Today's deal")
    for name in ("Ada", "Mia", "Mia"):
        push(window, name)
    assert (players(window), button(window, "Mia").isChecked()) == (["Mia"], True)


@pytest.mark.parametrize(
    ("size", "text_size"), [((1024, 600), 100), ((1024, 600), 200), ((1180, 760), 100)]
)
@pytest.mark.parametrize("game", TURN_GAMES)
def test_the_prompt_fits_a_small_window_in_25_words(window, household, game, size, text_size):
    window.resize(*size)
    window.context.preferences.update(text_size=text_size)
    open_page(window, game)
    for name in (None, "Grandma Jo", "Mia", "A friend on another device", "Computer: master"):
        if name and (game == "memory" or "master" not in name):
            push(window, name)
        settle_layouts()
        assert len(words_on_show(window.page)) <= 25
        assert visible(window, QScrollBar) == []
        start = button(window, "Start")
        assert window.rect().contains(
            QRect(start.mapTo(window, start.rect().topLeft()), start.size())
        )


def test_pages_reach_every_person_and_deck(window, household):
    push(window, "Memory")
    seen = set()
    for _ in range(8):
        seen |= {each.text().replace("&&", "&") for each in visible(window, PictureButton)}
        for arrow in visible(window, PictureButton):
            if arrow.text() == "Next page":
                arrow.click()
    assert seen >= {*NAMES, *(deck.name for deck in window.context.store.decks.all())}


def test_the_keyboard_does_it_all_and_names_say_which_seat(window, household):
    push(window, "Memory")
    tab_to("Mia: choose as player 1")
    press(Key.Key_End, Key.Key_Space)
    assert QApplication.focusWidget().accessibleName() == "Sam: player 1"
    tab_to("Computer: buddy: choose as player 2")
    press(Key.Key_Right, Key.Key_Space)
    tab_to("Little ones")
    press(Key.Key_Space)
    tab_to("Pictures")
    press(Key.Key_End, Key.Key_Space)
    tab_to("Start")
    press(Key.Key_Space)
    record = stored(window.page)
    assert ([seat.name for seat in record.seats], len(cells(window.page))) == (
        ["Sam", "Beginner"],
        12,
    )
    assert record.setup.deck_name == window.context.store.decks.all()[-1].name


@pytest.mark.parametrize("game", TURN_GAMES)
def test_each_computer_has_a_picture_of_its_own(window, game):
    levels, theme = TURN_GAMES[game].rules.seating.levels, window.context.look.theme
    images = [portrait_of(Seat("", level), None).pixmap(32, 1, theme).toImage() for level in levels]
    assert [images.count(image) for image in images] == [1] * len(levels)


def test_pictures_can_be_paired_with_words_and_that_is_remembered(window):
    push(window, "Memory")
    type_into(named(window, QLineEdit, "Name of player 2"), "Nobody")
    push(window, "More Options")
    (words,) = [box for box in visible(window, QComboBox) if box.findData("de") >= 0]
    words.setCurrentText("its word: Deutsch")
    push(window, "Playing cards")
    assert (words.isEnabled(), window.page.prompt.draft().options.words) == (False, "")
    push(window, "Pictures")
    push(window, "Start")
    assert sum(not card.picture for card in dealt_cards(window.page)) == 12
    assert memory_options.last_used(window.context.store.settings).words == "de"


def test_the_result_has_a_large_rematch_and_one_button_for_the_rest(start, clock):
    sweep(page := start(laid_out("abab", "Ada", "Bob")))
    clock.advance(9)
    sheet = page.area.result_sheet
    assert words_on_show(sheet) == ["Ada", "wins", "2", "Ada", "0", "Bob", "Rematch", "Details"]
    push(sheet, "Details")
    assert {"Review game", "The Pairs"} < {each.text() for each in visible(sheet, Button)}


def test_another_button_can_take_the_large_place_beside_a_sticker(start, clock):
    class Rewarding(MemoryWords):
        def sticker(self, view):
            return "motifs/owl"

    sweep(page := start(laid_out("abab", "Ada", "Bob")))
    clock.advance(9)
    view, onward = page.view, Button("Next")
    sheet = ResultSheet(page.context.look, Rewarding(None), view, view.result, [], onward)
    page.area.stage.show_result(sheet)
    settle_layouts()
    assert onward.sizeHint().height() > button(sheet, "Rematch").sizeHint().height()
    assert any("A sticker" in each.parent().accessibleName() for each in visible(sheet, QLabel))
