"""What people see, checked in the rendered window."""

import pytest

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck
from suite.games.record import Record
from suite.ui import routes
from suite.ui.style.theme import BLACK_INK, BLUE_INK, GREEN_INK, PAPER, RED_INK, THEMES
from suite.ui.widgets.pile import Pile
from tests.driver import Key, cells, dealt_cards, drop, press, push, stage, sweep, turn, visible
from tests.games import dealt, laid_out, played_out, save, seats
from tests.pixels import middle, share

DARK = THEMES["dark"]


@pytest.fixture(autouse=True)
def still(window):
    window.context.preferences.update(theme="dark", motion="reduced")


def looks(cell):
    """A face is nearly all paper, a back has a rim of it, and an empty place has none."""
    paper = share(cell, PAPER)
    return "face" if paper > 0.4 else "back" if paper > 0.02 else "empty"


def test_cards_show_their_backs_their_faces_and_then_their_empty_places(start, clock):
    page = start(laid_out("abab", "Ada", "Bob"))
    assert list(map(looks, cells(page))) == ["back"] * 4
    turn(page, 0, 1)
    assert list(map(looks, cells(page))) == ["face", "face", "back", "back"]
    assert share(middle(cells(page)[0], 0.2), RED_INK) > 0.5  # The ace's one large heart.
    assert share(middle(cells(page)[1], 0.2), RED_INK) == 0
    clock.advance(5)
    assert list(map(looks, cells(page))) == ["back"] * 4
    turn(page, 1, 3)
    clock.advance(5)
    assert list(map(looks, cells(page))) == ["back", "empty", "back", "empty"]


def test_a_turning_card_ends_face_up_and_a_won_one_lands_on_its_pile(start, window, qtbot, clock):
    window.context.preferences.update(motion="full")
    page = start(laid_out("abab", "Ada", "Bob"))
    turn(page, 0, 2)
    qtbot.waitUntil(lambda: list(map(looks, cells(page))) == ["face", "back", "face", "back"])
    clock.advance(5)
    ada, bob = stage(page).panels
    assert (looks(cells(page)[0]), share(ada, PAPER, 8) < 0.01) == ("face", True)
    qtbot.waitUntil(lambda: share(ada, PAPER, 8) > 0.03 and looks(cells(page)[0]) == "empty")
    assert share(bob, PAPER, 4) < 0.01


def test_every_playing_card_is_drawn_in_its_ink_and_like_no_other(start):
    page = start(dealt("Ada", pairs=26))
    faces = {}
    for place, card in enumerate(dealt_cards(page)):
        if card not in faces and place in page.area.view.playable:
            turn(page, place)
            image = middle(cells(page)[place], 0.8)
            assert share(image, RED_INK if card.colour == "red" else BLACK_INK) > 0.005
            faces[card] = bytes(image.constBits())
    assert len(set(faces.values())) == 26


def test_face_down_cards_all_look_the_same(start):
    page = start(laid_out("abcabc", "Ada", moves=[0, 1]))
    first, *others = [middle(cell) for cell in cells(page)]
    assert others == [first] * 5


def test_the_second_hint_and_the_review_mark_just_the_cards_that_they_mean(start, clock):
    def marked():
        return [n for n, cell in enumerate(cells(page)) if share(cell, DARK.accent, 4) > 0.1]

    page = start(laid_out("abcabc", "Ada", moves=[1, 2, 4]))
    push(page, "Hint")
    assert marked() == []
    push(page, "Hint")
    assert marked() == [1]
    turn(page, 0)
    assert marked() == []
    clock.advance(5)
    sweep(page)
    clock.advance(5)
    clock.advance(5)
    push(page, "Details")
    push(page, "Review game")
    push(page, "Next Lapse")
    assert marked() == [1]


def test_the_active_panel_is_filled_with_its_players_colour(start, clock):
    def filled():
        panels = zip(stage(page).panels, DARK.players, strict=False)
        return [share(panel, colour) > 0.5 for panel, colour in panels]

    page = start(laid_out("abab", "Ada", "Bob"))
    assert filled() == [True, False]
    turn(page, 0, 1)
    clock.advance(5)
    assert filled() == [False, True]


def test_the_ring_follows_the_keyboard(start):
    page = start(laid_out("abab", "Ada"))
    before = [share(cell, DARK.accent, 4) for cell in cells(page)]
    press(Key.Key_Right)
    after = [share(cell, DARK.accent, 4) for cell in cells(page)]
    assert after[0] == before[0] and after[1] > before[1] + 0.03
    press(Key.Key_Left)
    assert share(cells(page)[1], DARK.accent, 4) == before[1]


def test_each_mark_is_drawn_in_its_square_and_a_win_gets_its_line(start):
    page = start(Record("tictactoe", seats("Ada", "Bob"), None))
    turn(page, 0, 3, 1, 4)
    inks = [[share(middle(c, 0.7), ink) > 0.1 for ink in DARK.players[:2]] for c in cells(page)]
    assert [ink.index(True) if any(ink) else None for ink in inks[:6]] == [0, 0, None, 1, 1, None]
    assert share(middle(cells(page)[0], 0.1), DARK.players[0]) > 0.9  # A cross, and a ring.
    assert share(middle(cells(page)[3], 0.1), DARK.players[1]) == 0
    turn(page, 2)
    assert [share(cell, DARK.text, 4) > 0.005 for cell in cells(page)] == [True] * 3 + [False] * 6


def test_shedding_piles_show_their_top_cards_as_the_game_goes(window, tmp_path):
    def tops():
        piles = visible(window, Pile)
        return [
            "red" if share(p, RED_INK) else "black" if share(p, PAPER, 3) > 0.1 else ""
            for p in piles
        ]

    (path := tmp_path / "a.game").write_text("1 1\n1\n5\n-7\n")
    drop(window, path)
    assert tops() == ["black", "black", "red", ""]
    press(Key.Key_End)
    assert tops() == ["", "black", "", "red"]


def test_the_chart_draws_a_players_games(start, window):
    window.open(routes.Statistics())
    assert share(window.page.players_tab.progress[0].chart, DARK.accent) == 0
    for number in range(3):
        save(window.context.store, played_out(dealt("Ada", pairs=12, number=number)))
    window.open(routes.Statistics())
    assert share(window.page.players_tab.progress[0].chart, DARK.accent) > 0.002


@pytest.mark.parametrize(
    ("card", "ink"),
    [
        (Card(1, "diamonds"), BLUE_INK),
        (Card(1, "clubs"), GREEN_INK),
        (Card(1, text="cat"), BLACK_INK),
        (Card(1, text="cat", picture="gone.png"), BLACK_INK),
        (Card(1, text="frog", picture="motif:frog"), BLACK_INK),
        (Card(-5), RED_INK),
    ],
)
def test_every_kind_of_face_is_drawn_in_its_ink(start, window, card, ink):
    window.context.preferences.update(four_colour=True)
    deck = MemoryDeck.from_cards("", "Test", [card, card, Card(9), Card(9)])
    page = start(dealt("Ada", deck=deck))
    turn(page, place := dealt_cards(page).index(card))
    assert share(middle(cells(page)[place], 0.8), ink) > 0.005


def test_an_empty_place_has_the_colour_of_whoever_won_it(start):
    page = start(laid_out("aabbcc", "Ada", "Bob", moves=[0, 1, 2, 4, 2, 3]))

    assert middle(cells(page)[0], 0.4) != middle(cells(page)[2], 0.4)
    blue = [share(middle(cells(page)[place], 0.5), "#5ea4b3", 20) for place in (0, 2)]
    assert blue[0] < 0.005 < blue[1]
