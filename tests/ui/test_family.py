"""Getting in, fair play, and the moments of a game."""

from datetime import date
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QWidget

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck
from suite.games.memory.review import hint
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.result import PlayerResult
from suite.games.seats import Seat
from suite.play.memory import HAND_WAITS
from suite.storage.memory_history import Recall
from suite.ui import routes
from suite.ui.pages.memory.callout import Callout
from suite.ui.pages.memory.verdict import consolation
from suite.ui.style.theme import GOLD, PAPER, THEMES
from tests.driver import (
    LEFT,
    Key,
    button,
    cards,
    cells,
    click,
    deal_memory,
    dealt_cards,
    dialog,
    named,
    open_page,
    press,
    push,
    rows,
    stage,
    stored,
    sweep,
    texts,
    turn,
    type_into,
    visible,
)
from tests.games import dealt, laid_out, seats
from tests.pixels import middle, share

DARK = THEMES["dark"]


@pytest.fixture(autouse=True)
def dark(window):
    window.context.preferences.update(theme="dark")


def names(window):
    return [
        field.text() for field in visible(window, QLineEdit) if "Name" in field.accessibleName()
    ]


def has(parent, name):
    return any(widget.accessibleName() == name for widget in visible(parent, QWidget))


def test_the_prompt_offers_known_people_with_their_pictures_and_their_help(window):
    push(window, "Memory")
    for number, name in ((1, "Ada"), (2, "Mia")):
        type_into(named(window, QLineEdit, f"Name of player {number}"), name)
    push(window, "A helping hand for player 2")
    push(window, "Picture of player 2")
    push(window, "snail")
    push(window, "Start")
    assert stage(window.page).panels[1].text() == "Mia: 0 pairs · 0 turns, with a helping hand"

    for game in ("tictactoe", "memory"):  # Neither another game nor one without her forgets it.
        open_page(window, game)
        if game == "memory":
            push(window, "Just me")
        else:
            push(window, "Mia")
            push(window, "Ada")
        push(window, "Start")
    assert [seat.name for seat in stored(window.page).seats] == ["Ada"]
    push(window, "New Game")
    push(window, "Mia")
    push(window, "Ada")
    assert names(window) == ["", "Mia"]
    push(window, "Start")
    assert stored(window.page).seats == (Seat("Mia", None, True, "snail"),)


def test_the_prompt_starts_simple_and_its_house_rules_reach_the_game_and_its_rematch(window, clock):
    push(window, "Memory")
    assert (names(window), len(visible(window, QComboBox))) == (["Player 1", "Player 2"], 0)
    push(window, "Little ones")
    push(window, "Computer: buddy")
    push(window, "More Options")
    button(window, "One pair a turn").click()
    visible(window, QComboBox)[-1].setCurrentText("3 seconds")
    push(window, "Start")
    page = window.page
    for _ in range(2):
        assert cards(page) == [card.text for card in dealt_cards(page)] and len(cards(page)) == 12
        assert stage(page).footnote.text().endswith("Buddy · one pair a turn · peek")
        clock.advance(3)
        while not page.area.result_sheet:
            turn(page, *hint(RULES.states(stored(page))[-1].knowledge()))
            clock.advance(1)
        push(page, "Rematch")
    window.open(routes.NewGame("memory"))
    assert (
        button(window, "More Options").accessibleDescription() == "Some options have been changed"
    )
    push(window, "More Options")
    assert button(window, "One pair a turn").isChecked()
    window.open(routes.Statistics())
    window.page.tabs.setCurrentIndex(1)
    assert rows(window.page.games_tab.games)[0][-1] == "Buddy, one pair a turn, peek"


def test_todays_deal_is_the_same_for_everyone_and_leaves_the_usual_game_alone(window, clock):
    deal_memory(window, "Ada", "Bob", pairs=24)
    layouts, marks = [], []
    for player in ("Ada", "Ada", "Bob"):
        window.open(routes.Menu())
        push(window, "Today's deal")
        type_into(named(window, QLineEdit, "Name of player 1"), player)
        push(window, "Start")
        layouts.append(dealt_cards(window.page))
        marks.append(window.page.area.view.variants)
        turn(window.page, *[0] * (player == "Ada"))
    assert (layouts[0], marks) == (layouts[2], [(), ("replay",), ()])
    assert stored(window.page).setup.number == int(f"{date.today():%Y%m%d}")
    assert stage(window.page).footnote.text() == "Today's deal"
    sweep(window.page)
    clock.advance(9)
    assert share(named(window, QWidget, "3 stars of 3"), GOLD) > 0.08
    push(window, "Details")
    assert "played on 1 day." in texts(window)
    window.open(routes.NewGame("memory"))
    assert (names(window), button(window, "Hard").isChecked()) == (["Ada", "Bob"], True)


def test_the_helping_hand_shows_on_the_cards_and_is_spoken(start, spoken, clock):
    page = start(laid_out("abcabc", "Ada", "Bob", moves=[0, 1], helped=["Bob"]))
    stage(page).board.settle()
    turn(page, 4)
    assert not any(share(cell, GOLD, 6) > 0.1 for cell in cells(page))
    clock.advance(HAND_WAITS)
    assert [share(cell, GOLD, 6) > 0.1 for cell in cells(page)] == [False, True] + [False] * 4
    assert spoken[-1] == "A helping hand: try row 1, column 2."


def test_a_match_shows_at_once_a_run_is_called_out_and_a_miss_is_plain(start, window):
    def framed():
        return [n for n, cell in enumerate(cells(page)) if share(cell, DARK.players[1], 4) > 0.1]

    page = start(laid_out("aabbcdcd", "Ada", "Bob", first=1))
    turn(page, 0, 1)
    assert (framed(), visible(page, Callout)) == ([0, 1], [])
    turn(page, 2, 3)
    assert page.area.caption.text() == "2 in a row! Bob goes again."
    assert share(visible(page, Callout)[0], GOLD) > 0.03
    turn(page, 4, 5)
    assert (framed(), visible(page, Callout)) == ([], [])


def test_the_finale_follows_the_last_cards_in_the_winners_colour_then_the_result(
    start, qtbot, clock
):
    page = start(laid_out("aabb", "Ada", "Bob", first=1))
    sweep(page)
    clock.run_until(lambda: page.area.finale)
    stage(page).board.settle()
    assert share(middle(page.area), DARK.players[1], 6) < 0.01  # The cards are still landing.
    clock.advance(0.5)
    qtbot.waitUntil(lambda: share(middle(page.area), DARK.players[1], 6) > 0.05)
    assert page.area.result_sheet is None
    clock.advance(3)
    assert (page.area.finale, has(page, "A trophy"), has(page, "Bob: 2")) == (None, True, True)
    assert "Lapses" not in texts(page)
    push(page, "Details")
    assert "Ada did not get a turn" in texts(page)


@pytest.mark.parametrize("way", ["board", "heading", "key", "double click"])
def test_any_click_or_key_skips_the_finale_and_no_more(start, way, clock):
    page = start(laid_out("aabb", "Ada", "Bob"))
    sweep(page)
    clock.run_until(lambda: page.area.finale)
    if way == "key":
        press(Key.Key_Space)
    else:
        click(page.heading if way == "heading" else page.area.finale)
    if way == "double click":
        QTest.mouseDClick(button(page, "Rematch"), LEFT)
        QTest.mouseRelease(button(page, "Rematch"), LEFT)
    assert (page.area.finale, page.heading.text(), clock.due) == (None, "Ada wins", {})
    assert button(page, "Rematch")


def test_the_finale_leaves_the_table_in_sight_and_gives_way_to_a_resize(start, window, clock, qapp):
    window.context.preferences.update(motion="reduced")
    sweep(page := start(laid_out("abab", "Ada", "Bob")))
    clock.run_until(lambda: page.area.finale and page.area.finale.begun)
    assert share(stage(page).panels[0], PAPER) > 0.05  # Her pairs.
    window.resize(1100, 650)
    qapp.processEvents()
    assert (page.area.finale, has(page, "A trophy")) == (None, True)


def test_reduced_motion_gets_a_still_finale(start, window, qtbot, clock):
    window.context.preferences.update(motion="reduced")
    sweep(page := start(laid_out("aabb", "Ada", "Bob")))
    clock.run_until(lambda: page.area.finale)
    clock.advance(0.1)
    before = middle(page.area)
    qtbot.wait(60)
    assert share(before, DARK.players[0], 6) > 0.05 and middle(page.area) == before


def test_losing_to_a_computer_shows_no_trophy_and_the_score_runs_over_rematches(window, clock):
    deal_memory(window, "master", "Ada", pairs=2, peek=1)
    page = window.page
    clock.run_until(lambda: page.area.result_sheet)
    assert (page.heading.text(), has(page, "A trophy")) == ("Master wins", False)
    push(page, "Rematch")
    clock.advance(2)
    sweep(page)
    clock.advance(9)
    assert "Games won: Master 1, Ada 1" in texts(page)


@pytest.mark.parametrize(
    ("turns", "pairs", "recalled", "lapses", "said"),
    [
        (0, 0, 0, 0, "Ada did not get a turn this time."),
        (2, 0, 0, 0, "Ada let no match slip: the cards just fell the other way."),
        (5, 0, 0, 3, "Good try, Ada!"),
        (5, 2, 2, 0, "Ada remembered 2 pairs, and let none slip."),
        (5, 1, 1, 2, "Ada found 1 pair. Well played!"),
    ],
)
def test_what_is_said_of_a_loser_is_true(turns, pairs, recalled, lapses, said):
    figures = {"turns": turns, "pairs": pairs, "recalled": recalled, "lapses": lapses}
    assert consolation(PlayerResult(name="Ada", computer=None, outcome="loss", **figures)) == said


@pytest.mark.parametrize("way", ["click", "key"])
def test_a_pile_opens_to_show_both_halves_of_its_pairs(start, window, way, clock):
    words = [Card(n // 2, text=text) for n, text in enumerate(["cat", "kedi", "dog", "köpek"])]
    page = start(dealt("Ada", deck=MemoryDeck.from_cards("", "Words", words)))
    turn(page, *(dealt_cards(page).index(card) for card in words[:2]))
    clock.advance(5)
    pile = button(page, "Won by Ada: 1 pair")
    click(pile) if way == "click" else QTest.keyClick(pile, Key.Key_Space)
    (shelf,) = visible(dialog(window), QListWidget)
    assert shelf.item(0).data(Qt.ItemDataRole.AccessibleTextRole) == "cat and kedi"
    assert shelf.count() == 1 and share(shelf, PAPER) > 0.1


def test_matched_pairs_stay_face_up_only_if_that_is_chosen(start, window):
    page = start(laid_out("abab", "Ada", moves=[0, 2]))
    assert share(middle(cells(page)[0], 0.15), "#962f37", 25) == 0
    window.context.preferences.update(keep_pairs=True)
    assert share(middle(cells(page)[0], 0.15), "#962f37", 25) > 0.9  # The ace's heart, dimmed.
    assert cards(page)[0] == "taken by Ada"


def test_the_newest_won_cards_never_cover_each_other(start, clock):
    sweep(page := start(dealt("Ada", "Bob", pairs=24)))
    clock.advance(9)
    pile = stage(page).panels[0].pile
    newest = [pile.card_rect(index) for index in range(18, 24)]
    assert not any(a.intersects(b) for a, b in combinations(newest, 2))
    assert all(pile.rect().contains(rect.toRect()) and rect.width() > 30 for rect in newest)


def test_the_chart_pools_small_games_so_that_one_is_no_lifetime_best(window):
    window.open(routes.Statistics())
    chart = window.page.players_tab.progress[0].chart
    chart.show_games([Recall(1, 1, True, 0)])
    assert chart.points == []
    chart.show_games(
        [Recall(*counts, True, 0) for counts in ((6, 12), (1, 1), (5, 9), (8, 9), (1, 1))]
    )
    assert [share for share, _ in chart.points] == [0.5, 0.6, 0.9]


def test_tic_tac_toe_stops_asking_for_three_in_a_row_once_there_are(start):
    page = start(Record("tictactoe", seats("Ada", "Bob"), None, moves=(0, 3, 1, 4)))
    assert "three in a row" in texts(page)
    turn(page, 2)
    assert "three in a row" not in texts(page)


def test_a_name_typed_through_a_known_one_takes_neither_its_picture_nor_its_help(window):
    tom = Seat("Tom", None, True, "frog")
    window.context.store.people.remember([tom])
    deal_memory(window, "Tom")  # A command changes neither.
    window.open(routes.NewGame("memory", seats=(Seat(""), tom)))
    QTest.keyClicks(named(window, QLineEdit, "Name of player 1"), "Tommy")
    push(window, "Start")
    tommy, same = stored(window.page).seats
    assert (same, tommy.helped, tommy.portrait == "frog") == (tom, False, False)
    deal_memory(window, "Tom")
    assert window.context.store.people.known()[0] == tom


def test_a_peek_that_is_over_is_not_shown_again_nor_counted_as_play(start, window, clock):
    start(laid_out("abab", "Ada", peek=3))
    clock.advance(4)
    push(window, "Quit")
    push(window, "Continue")
    assert (set(cards(window.page)), stored(window.page).seconds) == ({"face down"}, 1)


def test_a_computers_seat_can_go_to_a_person_who_gets_a_picture(window):
    window.open(routes.NewGame("memory", seats=seats("Ada", "sharp")))
    push(window, "Remove player 2")
    type_into(named(window, QLineEdit, "Name of player 2"), "Ben")
    push(window, "Start")
    assert len({seat.portrait for seat in stored(window.page).seats} - {""}) == 2
