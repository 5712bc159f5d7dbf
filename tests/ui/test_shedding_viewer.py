import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QTableView, QWidget

from suite.games.shedding import gamefile, report
from suite.ui import routes
from suite.ui.pages.shedding.files import samples
from suite.ui.style.theme import PAPER
from suite.ui.widgets.pile import Pile
from tests.driver import (
    LEFT,
    Key,
    answer_file_dialog,
    button,
    dialog,
    drop,
    pick,
    press,
    push,
    rows,
    texts,
    visible,
)
from tests.games import largest_shedding
from tests.pixels import share

GAME = "2 3\n1 -2\n6 7 8\n1 5 4\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "R&D.game"
    path.write_text(GAME)
    return path


@pytest.fixture
def page(window, path, qapp):
    drop(window, path)
    qapp.processEvents()
    return window.page


def piles(page):
    return [pile.accessibleName() for pile in visible(page, Pile)]


def shown(page):
    return (
        [list(pile.deck) for pile in visible(page, Pile)],
        texts(page),
        page.viewer.log.current_row,
    )


def test_each_step_is_explained_and_spoken(page, spoken):
    press(*[Key.Key_Right] * 6)
    assert spoken == [
        "Turn 1: the card drawn is -2. First player gives 2 cards.",
        "8 > 4 is true, so 8 goes to the second player.",
        "7 > 8 is false, so 7 goes to the bin.",
        "Turn 2: the card drawn is 1. Second player takes 1 card.",
        "6 > 8 is false, so 6 goes to the bin. The winner has no cards left. "
        "First player wins, with 2 cards in the bin.",
    ]
    assert page.heading.text() == "First player wins, with 2 cards in the bin"
    assert piles(page) == [
        "Table deck: 0 cards",
        "First player: 0 cards",
        "Second player: 4 cards",
        "Bin: 2 cards",
    ]


def test_keys_move_by_card_by_turn_and_to_the_ends(page):
    reached = []
    for key in ("PageDown", "Left", "End", "PageUp", "Home", "Left"):
        press(getattr(Key, f"Key_{key}"))
        reached.append(page.viewer.timeline.value())
    assert reached == [3, 2, 5, 3, 0, 0]


def test_jumping_to_a_step_gives_what_stepping_there_gives(page):
    stepped = []
    for _ in range(6):
        stepped.append(shown(page))
        push(page, "Forward one card")
    log = page.viewer.log
    for index in (2, 5, 0, 4, 1, 3):
        QTest.mouseClick(
            log.viewport(), LEFT, pos=log.visualRect(log.model().index(index, 0)).center()
        )
        assert shown(page) == stepped[index]
    timeline = page.viewer.timeline
    QTest.mouseClick(timeline, LEFT, pos=QPoint(timeline.width() - 2, 20))
    assert shown(page) == stepped[-1]


def test_space_plays_pauses_and_the_game_stops_at_its_end(page, qtbot):
    press(Key.Key_Space)
    assert button(page, "Pause")
    press(Key.Key_Space)
    assert page.viewer.playback.index == 1
    QTest.keyClicks(visible(page, QComboBox)[0], "Fastest")
    push(page, "Play")
    qtbot.waitUntil(lambda: "wins" in page.heading.text())
    assert button(page, "Play")


def test_a_pile_opens_to_list_its_cards(page):
    push(page, "Second player: 3 cards")
    assert rows(visible(dialog(page), QTableView)[0]) == [["1", "4"], ["2", "5"], ["3", "1"]]


@pytest.mark.parametrize("content", ["0 1\n1\n2\n", "1 0\n5\n", "0 0"])
def test_a_game_with_no_turns_shows_its_result(window, path, content):
    path.write_text(content)
    drop(window, path)
    press(Key.Key_Space, Key.Key_End)
    assert window.page.heading.text() == "A draw, with 0 cards in the bin"
    assert "there are no turns" in texts(window)
    on_paper = [share(pile, PAPER) > 0.1 for pile in visible(window, Pile)]
    assert on_paper == [not name.endswith(" 0 cards") for name in piles(window.page)]


def test_a_bad_file_names_its_line_and_the_game_stays(window, page, tmp_path):
    before = piles(page)
    (bad := tmp_path / "bad.txt").write_text("1 1\n2\n3 <b>seven\n")
    drop(window, bad)
    assert window.context.notices.text() == (
        f'{bad}:3: "<b>seven" is not a whole number\nLine 3 reads: 3 <b>seven'
    )
    assert piles(page) == before


def test_a_bad_file_does_not_interrupt_another_game(window, tmp_path):
    push(window, "Tic-Tac-Toe")
    (bad := tmp_path / "bad.txt").write_text("1 1\n0\n1\n2\n")
    drop(window, bad)
    push(window, "Dismiss")
    press(Key.Key_O, modifier=Qt.KeyboardModifier.ControlModifier)
    answer_file_dialog(window, bad)
    assert window.topic == "tictactoe"
    assert "cannot be 0" in window.context.notices.text()


def test_the_game_follows_its_file_and_survives_a_broken_save(window, page, path, qtbot):
    path.write_text("2 3\n1 -2\n6 7")
    qtbot.waitUntil(lambda: "too few cards" in window.context.notices.text())
    assert piles(page)[0] == "Table deck: 2 cards"
    (fresh := path.with_suffix(".new")).write_text("3 1\n1 1 1\n2\n3\n")
    fresh.replace(path)
    qtbot.waitUntil(lambda: piles(page)[0] == "Table deck: 3 cards")
    assert window.context.notices.text() == ""


def test_a_random_game_and_its_trace_can_be_saved_and_reopened(window, page, tmp_path):
    menu = button(page, "Open…").menu()
    menu.aboutToShow.emit()
    pick(page, "Open…", "A Random Game")
    game = page.viewer.playback.replay.game
    pick(page, "Save…", "Save the Game As…")
    answer_file_dialog(page, tmp_path / "mine")
    pick(page, "Save…", "Export the Moves…")
    answer_file_dialog(page, tmp_path / "mine.txt")
    assert gamefile.read(str(tmp_path / "mine.game")) == game
    assert (tmp_path / "mine.txt").read_text() == "".join(report.trace(game))

    menu.aboutToShow.emit()
    *_, newest, older = menu.actions()
    assert (newest.text().endswith("mine.game"), older.text().endswith("R&&D.game")) == (True, True)
    older.trigger()
    assert page.heading.text() == "R&D.game"


def test_a_file_opens_from_the_dialog_and_every_sample_plays(window, path):
    push(window, "Shedding Game")
    push(window, "Open a File…")
    answer_file_dialog(window, path)
    assert window.page.heading.text() == path.name
    for title in samples():
        window.open(routes.Shedding())
        push(window, title)
        push(window, "Go to the end")
        assert "wins" in window.page.heading.text()


def test_the_largest_game_adds_no_widgets(window, page, path):
    count = len(page.findChildren(QWidget))
    path.write_text(gamefile.write(largest_shedding()))
    drop(window, path)
    press(Key.Key_PageDown)
    assert piles(page)[2] == "Second player: 1990 cards"
    assert len(page.findChildren(QWidget)) == count
