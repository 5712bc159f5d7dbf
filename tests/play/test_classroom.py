"""A class, with pupils who are connections in memory and a real database."""

from itertools import count

import pytest

from suite.base.messages import InputError
from suite.games.memory.lesson import MOST_PUPILS, Lesson, RoundChoices, SchoolClass
from suite.games.memory.options import Options
from suite.games.memory.standings import Score, podium, winning_teams
from suite.games.rejoin import Ticket
from suite.games.seats import Seat
from suite.play.classroom import Classroom
from suite.play.connection import Connected, Disconnected
from suite.play.link import Play, Rematch, Watch
from suite.play.memory import HAND_WAITS
from suite.play.messages import Dismissed, Goodbye, Hello, Show, Welcome
from suite.storage.library import StoredLibrary

CHOICES = RoundChoices(Options(4, "pictures"))
_tokens = count(1)


class Tablet:
    """A pupil's connection, which keeps all that it is sent."""

    def __init__(self, name):
        self.name, self.received = name, []
        self.ticket = Ticket(f"token-{next(_tokens)}", browser=True)

    def listen(self, listener):
        self.say = listener

    def send(self, message):
        self.received.append(message)

    def close(self):
        pass

    def unlock(self):
        for news in (Connected(), Hello(self.name, "owl"), Watch(True)):
            self.say(news)

    def lock(self):
        self.say(Disconnected())

    @property
    def view(self):
        return next(each.update.view for each in reversed(self.received) if isinstance(each, Show))

    def tap(self, *places):
        for place in places:
            self.say(Play(self.view.step, 0, place))


class School:
    def __init__(self, store, clock):
        self.store, self.clock = store, clock
        self.room = self._open(Lesson(SchoolClass("3b"), CHOICES))
        self.tablets = []

    def _open(self, lesson):
        return Classroom(lesson, StoredLibrary(self.store), self.store.classes, self.clock)

    def join(self, *names):
        for name in names:
            self.tablets.append(Tablet(name))
            self.room.admit(self.tablets[-1])
            self.tablets[-1].unlock()
        return self.tablets[-len(names) :]

    def desk(self, tablet):
        return next(desk for desk in self.room.desks if desk.token == tablet.ticket.secret)

    def cards(self, tablet):
        return self.desk(tablet).host.record.setup.cards

    def pairs(self, tablet):
        places = {}
        for place, card in enumerate(self.cards(tablet)):
            places.setdefault(card.text, []).append(place)
        return list(places.values())

    def finish(self, tablet):
        for pair in self.pairs(tablet):
            tablet.tap(*pair)

    def crash_and_restart(self):
        """Start again from what is stored. The old classroom is told nothing."""
        self.clock = type(self.clock)()
        (lesson,) = self.store.classes.unfinished_lessons()
        self.room = self._open(lesson)
        for tablet in self.tablets:
            tablet.received.clear()
            self.desk(tablet).guest.connect(tablet)
            tablet.unlock()


@pytest.fixture
def school(store, clock):
    return School(store, clock)


def test_each_pupil_has_the_same_pairs_in_a_shuffle_of_their_own(school):
    ada, ben, other_ada = school.join("Ada", "Ben", "ada")
    assert ada.received == [Welcome("memory")]
    school.room.start_round(RoundChoices(Options(12, "pictures")))
    layouts = {school.cards(tablet) for tablet in (ada, ben, other_ada)}
    assert len(layouts) == 3
    assert len({frozenset(layout) for layout in layouts}) == 1
    assert [seat.name for seat in other_ada.view.seats] == ["ada 2"]
    assert not any(ada.view.board.faces)


def test_a_latecomer_starts_at_once_and_a_locked_tablet_stops_nobody_else(school):
    ada, ben = school.join("Ada", "Ben")
    school.room.start_round(CHOICES)
    ada.tap(0)
    ada.lock()
    (cem,) = school.join("Cem")
    school.clock.advance(7)
    for tablet in (ben, cem):
        school.finish(tablet)
    assert school.room.progress() == (8, 12, 2, 3)
    assert school.room.is_in_round
    ada.unlock()
    assert ada.view.board.faces[0] == school.cards(ada)[0]
    assert [score.seconds for score in school.room.scores()] == [0, 7, 7]


def test_the_round_ends_when_the_last_pupil_finishes_and_only_the_teacher_starts_another(school):
    ada, ben = school.join("Ada", "Ben")
    school.room.start_round(CHOICES)
    for tablet in (ada, ben):
        school.finish(tablet)
    school.clock.advance(2)
    assert (school.room.is_in_round, ben.view.ended) == (False, True)
    ben.say(Rematch(ben.view.step))
    assert ben.view.ended
    last_step = ben.view.step
    school.room.start_round(CHOICES)
    ben.say(Play(last_step, 0, 0))
    assert (ben.view.ended, any(ben.view.board.faces)) == (False, False)
    assert len(school.store.classes.rounds(school.room.school_class.id)) == 2


def test_a_pause_stops_taps_and_the_time_limit_which_then_ends_the_round(school):
    (ada,) = school.join("Ada")
    school.room.start_round(RoundChoices(CHOICES.options, time_limit=12))
    school.clock.advance(4)
    school.room.set_paused(True)
    school.clock.advance(100)
    ada.tap(0)
    assert (ada.view.held_up, any(ada.view.board.faces)) == (True, False)
    assert school.room.seconds_left == 8
    school.room.set_paused(False)
    school.clock.advance(7.5)
    assert ada.view.playable
    school.clock.advance(1)
    assert (ada.view.company.round_state, ada.view.playable) == ("over", ())


def test_after_a_crash_everyone_is_back_at_their_own_board(school):
    ada, ben = school.join("Ada", "Ben")
    school.room.start_round(RoundChoices(CHOICES.options, time_limit=60, teams=2))
    school.room.set_helped(school.desk(ben), True)
    school.clock.advance(11)
    ada.tap(*school.pairs(ada)[0])
    ben.tap(3)
    before = [(school.cards(each), each.view.board, each.view.seats) for each in (ada, ben)]
    school.crash_and_restart()
    assert [(school.cards(each), each.view.board, each.view.seats) for each in (ada, ben)] == before
    assert [desk.team for desk in school.room.desks] == [0, 1]
    assert school.room.seconds_left == 50


def test_only_the_helped_pupil_sees_the_helping_hand(school):
    ada, ben = school.join("Ada", "Ben")
    school.room.start_round(CHOICES)
    school.room.set_helped(school.desk(ben), True)
    for tablet in (ada, ben):
        first, second, *_ = school.pairs(tablet)
        tablet.tap(first[0], second[0], first[1])
    school.clock.advance(HAND_WAITS)
    assert (ada.view.board.lit, ben.view.board.lit) == ((), (school.pairs(ben)[0][0],))


def test_a_pupil_is_renamed_in_earlier_rounds_too_but_not_to_a_classmates_name(school):
    ada, _ = school.join("Adda", "Ben")
    for _ in range(2):
        school.room.start_round(CHOICES)
        ada.tap(0)
    with pytest.raises(InputError, match="two players are named"):
        school.room.rename(school.desk(ada), "ben")
    school.room.rename(school.desk(ada), "Ada")
    assert ada.view.seats[0].name == "Ada"
    for each in school.store.classes.rounds(school.room.school_class.id):
        assert Seat("Ada").key in school.store.classes.games(each.id)


def test_a_removed_pupil_is_told_and_leaves_no_game_in_the_round(school):
    ada, ben = school.join("Ada", "Ben")
    school.room.start_round(CHOICES)
    school.finish(ada)
    school.room.remove(school.desk(ben))
    assert ben.received[-1] == Dismissed()
    assert list(school.store.classes.games(school.room.round.id)) == [Seat("Ada").key]
    assert not school.room.is_in_round


def test_the_door_shuts_when_it_is_closed_or_the_class_is_full(school):
    school.room.set_door_open(False)
    assert not school.room.has_space
    school.room.set_door_open(True)
    school.join(*["Ada"] * (MOST_PUPILS - 1))
    assert school.room.has_space
    school.join("Ada")
    assert not school.room.has_space
    assert len({desk.seat.key for desk in school.room.desks}) == MOST_PUPILS


@pytest.mark.parametrize("is_over", [False, True])
def test_leaving_keeps_a_lesson_only_in_the_middle_of_a_round(school, is_over):
    (ada,) = school.join("Ada")
    school.room.start_round(CHOICES)
    if is_over:
        school.room.end_round()
    school.room.close()
    assert ada.received[-1] == Goodbye()
    assert len(school.store.classes.unfinished_lessons()) == (not is_over)


def test_a_latecomer_joins_the_smallest_team(school):
    school.join("Ada", "Ben", "Cem", "Dia")
    school.room.start_round(RoundChoices(CHOICES.options, teams=3))
    school.join("Eli", "Fay")
    assert [desk.team for desk in school.room.desks] == [0, 1, 2, 0, 1, 2]
    assert school.room.progress(team=2).pairs == 8


def score(name, found, turns, seconds=0, team=0):
    return Score(Seat(name), team, found, turns, seconds)


def test_the_podium_goes_by_pairs_then_turns_then_time_and_never_tells_who_was_last():
    scores = [score("A", 3, 3), score("B", 4, 9, 50), score("C", 4, 9, 40), score("D", 4, 8, 99)]
    scores += [score("E", 1, 9), score("F", 0, 0)]
    shown = ["".join(each.seat.name for each in podium(scores[:n])) for n in range(7)]
    assert shown == ["", "A", "B", "C", "DC", "DCB", "DCB"]
    assert podium([score("A", 0, 5)]) == []


def test_a_small_team_can_beat_a_large_one():
    large = [score("A", 3, 5), score("B", 3, 5)]
    assert winning_teams([*large, score("C", 4, 9, team=1)]) == [1]
    assert winning_teams([*large, score("C", 3, 6, team=1)]) == [0]
    assert winning_teams([*large, score("C", 3, 5, team=1)]) == [0, 1]
