"""The teacher's page, with pupils on real sockets."""

import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget, QMenu

from suite.ui import routes
from suite.ui.shell.window import MainWindow
from suite.ui.style.theme import GOLD
from tests.driver import LEFT, Key, dialog, named, push, texts, type_into, visible
from tests.pixels import share, shot
from tests.web.client import Client
from tests.web.table import Table

LOOPBACK = "127.0.0.1"
NAMES = "Ada", "Ben", "Cem", "Dua", "Eli"


class Pupil(Client):
    def look(self, **fields):
        self.screen = self.next("Screen", **fields)
        return self.screen

    def tap(self, place):
        step = self.screen["step"]
        self.send("Tap", step=step, place=place)
        while self.look()["step"] == step:
            pass


class School(Table):
    def __init__(self, window, clock):
        super().__init__(window, clock)
        self.pupils = []

    @property
    def classroom(self):
        return self.page.session.classroom

    @property
    def names(self):
        grid = self.page.gathering.pupils
        return [grid.item(row).text() for row in range(grid.count())]

    def open(self, start_at=None, **choices):
        choices = routes.MemoryChoices(**{"deck": "Pictures", "pairs": 4} | choices)
        self.window.open(routes.NewLesson(choices, start_at, LOOPBACK))
        return self.wait_for_link()

    def wait_for_link(self):
        self.until(lambda: self.page.session.link)
        self.link = self.page.session.link
        self.settle()
        return self

    def settle(self):
        for _ in range(3):
            self.until(lambda: True)

    def connect(self):
        self.pupils.append(Pupil(self))
        return self.pupils[-1]

    def admit(self, *names):
        for name in names:
            pupil = self.connect()
            pupil.token = pupil.join(name)["token"]
        self.settle()

    def push(self, text):
        push(self.window, text)
        self.settle()

    def choose(self, name, text):
        box = named(self.page, QComboBox, name)
        QTest.keyClick(box, Key.Key_Home)
        for _ in range(box.findText(text)):
            QTest.keyClick(box, Key.Key_Down)
        assert box.currentText() == text

    def start(self):
        self.push("Start")
        for pupil in self.pupils:
            pupil.look(yourTurn=True)

    def pairs_of(self, number):
        cards = self.classroom.desks[number].host.record.setup.cards
        places = range(len(cards))
        return [(a, b) for a in places for b in places if a < b and cards[a].matches(cards[b])]

    def find(self, number, count):
        for pair in self.pairs_of(number)[:count]:
            for place in pair:
                self.pupils[number].tap(place)

    def pick_for(self, row, action):
        (grid,) = visible(self.window, QListWidget)
        QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualItemRect(grid.item(row)).center())
        (menu,) = visible(grid, QMenu)
        (chosen,) = [each for each in menu.actions() if each.text() == action]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(chosen).center())
        self.settle()


@pytest.fixture
def school(open_window, clock, monkeypatch):
    monkeypatch.setattr("suite.net.class_lobby.USUAL_PORT", 0)
    school = School(open_window((1024, 768)), clock)
    yield school
    for pupil in school.pupils:
        pupil.close()


def test_a_round_has_only_the_chosen_units(school, tmp_path):
    path = tmp_path / "Words.csv"
    lines = (f"word {n},Wort {n},{'Farm' if n < 3 else 'Sea'}" for n in range(8))
    path.write_text("\n".join(["front,back,unit", *lines]))
    school.open(deck=str(path))
    units = school.page.gathering.choices.units
    next(action for action in units.menu().actions() if action.text() == "Farm").trigger()
    school.push("Start")
    assert school.classroom.round.deal.pairs == 3


def test_the_decks_page_asks_for_a_lesson(window):
    window.open(routes.Decks())
    asked = []
    window.page.requested.disconnect()  # The lesson itself would serve on every address.
    window.page.requested.connect(asked.append)
    push(window, "Play with a Class")
    assert asked == [
        routes.NewLesson(routes.MemoryChoices(deck_id=window.page.chosen.id, units=()))
    ]


def test_the_invitation_is_large_and_sixty_pupils_fit_beside_it(school):
    school.open()
    invitation, grid = school.page.gathering.invitation, school.page.gathering.pupils
    assert school.link.address in invitation.address.text()
    assert invitation.qr_code.width() > 350 and share(invitation.qr_code, "black") > 0.2
    school.admit(*(f"Pupil {number}" for number in range(60)))
    assert school.heading == "60 pupils"
    assert grid.viewport().rect().contains(grid.visualItemRect(grid.item(59)))
    assert "full" in str(school.connect().join("One more"))


def test_the_teacher_renames_and_removes_pupils_and_closes_the_door(school):
    school.open().admit("Ada", "Rude", "Cem")
    school.pick_for(1, "Rename…")
    type_into(dialog(school.window).findChild(QLineEdit), "Ben")
    school.push("Rename")
    school.pick_for(2, "Remove Cem")
    assert school.names == ["Ada", "Ben"]
    school.push("Close the Door")
    assert "The door is closed." in texts(school.page)
    assert "door is closed" in school.connect().join("Dua")["problem"]
    school.push("Open the Door")
    school.admit("Dua")
    assert school.names == ["Ada", "Ben", "Dua"]


def test_the_choices_reach_the_tablets_and_the_time_limit_ends_the_round(school):
    school.open().admit("Ada")
    school.choose("Pairs", "3 pairs")
    school.choose("Cards", "Face up")
    school.choose("Time limit", "1 minute")
    school.start()
    assert [cell["faceUp"] for cell in school.pupils[0].screen["cells"]] == [True] * 6
    assert school.page.round.banner.text() == "1:00"
    school.clock.advance(60)
    school.settle()
    assert school.heading == "The round is over"


def test_start_at_begins_the_round_and_a_latecomer_plays_at_once(school):
    school.open(start_at=2).admit("Ada")
    assert school.heading == "1 pupil"
    school.admit("Ben")
    assert school.heading == "Find the pairs!"
    school.admit("Cem")
    assert len(school.pupils[2].look(yourTurn=True)["cells"]) == 8


def test_the_bar_shows_the_class_together_and_a_pause_shows_from_afar(school):
    school.open().admit("Ada", "Ben")
    school.start()
    screen, theme = school.page.round, school.window.context.look.theme
    school.find(0, 4)
    school.until(lambda: screen.bar.value() == 50)
    assert share(screen.bar, theme.accent) == pytest.approx(0.5, abs=0.05)
    assert "Ada" not in texts(school.page) and "Ben" not in texts(school.page)
    assert share(screen.banner, theme.text) == 0
    school.push("Pause")
    assert share(screen.banner, theme.text) > 0.05
    assert "paused" in str(school.pupils[1].look(yourTurn=False)["sheet"])
    school.push("Continue")
    assert school.pupils[1].look(yourTurn=True)["sheet"] is None


def test_the_podium_leaves_off_the_last_and_the_next_round_needs_no_joining(school):
    school.open().admit(*NAMES)
    school.start()
    for number, count in enumerate((1, 3, 4, 2)):
        school.find(number, count)
    school.push("End the Round")
    podium = school.page.podium.podium
    assert podium.accessibleName() == "Podium: 1. Cem, 2. Ben, 3. Dua"
    assert share(podium, GOLD) > 0.08
    assert "Together you found 10 pairs" in texts(school.page)
    school.push("Next Round")
    assert school.classroom.progress() == (0, 20, 0, 5)


def test_teams_are_named_during_a_round_and_only_the_winner_after_it(school):
    school.open().admit(*NAMES)
    school.choose("Teams", "3 teams")
    school.start()
    rosters = school.page.round.rosters[:3]
    assert [roster.text() for roster in rosters] == ["Ada, Dua", "Ben, Eli", "Cem"]
    school.find(1, 2)
    school.until(lambda: school.page.round.bar.value())
    colours = school.window.context.look.theme.players
    coloured = [share(roster, colours[team]) for team, roster in enumerate(rosters)]
    assert min(coloured) > 0.03 and max(coloured) - min(coloured) < 0.01  # None is seen to lead.
    school.push("End the Round")
    assert "Team 2 wins!\nBen, Eli" in texts(school.page) and "Cem" not in texts(school.page)


def test_hardest_pairs_deals_what_was_missed_or_says_that_nothing_was(school):
    school.open(pairs=12, face_up=True).admit("Ada")
    school.start()
    first, second, *_ = school.pairs_of(0)
    cards = school.classroom.records()[0].setup.cards
    school.pupils[0].tap(first[0])
    school.pupils[0].tap(second[0])
    school.push("End the Round")
    school.push("Hardest Pairs")
    assert set(school.classroom.round.deal.cards) == {cards[place] for place in first + second}
    school.push("End the Round")
    school.push("Hardest Pairs")
    assert "missed too few pairs" in texts(school.window)
    school.push("Next Round")
    assert school.classroom.round.deal.pairs == 12
    assert "missed too few pairs" not in texts(school.window)


def test_the_helping_hand_is_given_without_showing_to_whom(school):
    school.open().admit("Ada", "Adam", "Ben")
    before = shot(school.page.gathering.pupils)

    def ask(typed, verb):
        if not visible(school.window, QLineEdit)[1:]:  # The first is the class's name.
            school.push("Helping Hand…")
        field = named(school.window, QLineEdit, "Pupil's name")
        type_into(field, typed)
        assert typed not in field.displayText()
        school.push(verb)
        return [desk.seat.name for desk in school.classroom.desks if desk.seat.helped]

    assert ask("ad", "Give") == [] and "Several names" in texts(school.window)
    assert ask("x", "Give") == [] and "No pupil's name" in texts(school.window)
    assert ask("ada", "Give") == ["Ada"]
    assert ask("b", "Give") == ["Ada", "Ben"]
    assert ask("ada", "Take Away") == ["Ben"]
    assert shot(school.page.gathering.pupils) == before
    school.push("Helping Hand…")
    assert "Ben" not in texts(school.window)
    school.push("Show who has it")
    assert "Ben" in texts(school.window)


@pytest.mark.parametrize("way", ["Continue", "the same command"])
def test_after_a_crash_every_pupil_is_back_at_their_own_board(school, data_dir, tmp_path, way):
    school.open().admit("Ada", "Ben")
    school.choose("Deck", "Playing cards")
    school.start()
    school.find(0, 1)
    school.pupils[1].tap(3)
    left = [(pupil.token, pupil.screen["cells"]) for pupil in school.pupils]
    crashed = shutil.copytree(data_dir, tmp_path / "crashed")  # As a kill would leave it.
    address = school.link.address
    school.window.close_anyway()
    school.until(lambda: all(pupil.is_dropped() for pupil in school.pupils))

    school.window = MainWindow(crashed, school.clock)
    try:
        school.window.show()
        school.window.open(routes.Menu())
        if way == "Continue":
            assert "My class" in texts(school.window)
            push(school.window, "Continue")
            school.wait_for_link()
        else:
            school.open()
        assert (school.link.address, school.heading) == (address, "Find the pairs!")
        for token, cells in left:
            pupil = school.connect()
            assert pupil.knock(token)["type"] == "Admitted"
            names = [cell["name"] for cell in pupil.look(yourTurn=True)["cells"]]
            assert names == [cell["name"] for cell in cells]
    finally:
        school.window.close_anyway()
        school.window.deleteLater()


def test_a_round_outlasts_statistics_and_a_change_of_language(school):
    school.open().admit("Ada")
    school.start()
    school.window.open(routes.Statistics())
    school.page.players_edited.emit()
    school.page.back_requested.emit()
    school.window.context.preferences.update(language="de")
    QApplication.processEvents()
    assert school.heading == "Findet die Paare!"
    school.find(0, 4)
    school.until(lambda: school.heading == "Die Runde ist vorbei")


def test_rounds_are_kept_under_the_typed_name_and_another_class_starts_empty(school):
    school.open().admit("Ada")
    type_into(school.page.gathering.class_name.lineEdit(), "4b")
    school.start()
    school.push("End the Round")
    school.push("Report…")
    dialog(school.window).reject()
    school.push("Change the Round")
    school.push("Another Class")
    school.wait_for_link()
    classes = school.window.context.store.classes
    assert [(each.name, len(classes.rounds(each.id))) for each in classes.all()] == [("4b", 1)]
    assert school.names == [] and school.page.gathering.class_name.isEnabled()
