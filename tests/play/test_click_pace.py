"""Whose click a match waits for, when there is more than one device."""

import pytest

from suite.games.memory.lesson import Lesson, SchoolClass
from suite.play.classroom import Classroom
from suite.play.link import GoOn, SetPace, Watch
from suite.storage.library import StoredLibrary
from tests.games import latest
from tests.play.test_classroom import CHOICES, School


def match(device):
    cards, (first, *others) = latest(device.store).record.setup.cards, device.view.playable
    device.play(first, next(place for place in others if cards[place].matches(cards[first])))


def test_a_match_waits_for_the_click_of_whoever_asked_for_that(meet, clock):
    ada, ben = meet()
    ben.send(SetPace("click"))
    match(ada)
    ada.send(GoOn(ada.view.step))
    clock.advance(100)
    assert (ada.view.board.matched, ada.view.playable) == (True, ())
    ben.send(GoOn(ben.view.step))
    assert ada.view.board.up == []


@pytest.mark.parametrize("how", ["quits", "looks away"])
def test_the_result_does_not_wait_for_the_click_of_someone_who_has_gone(meet, clock, how):
    ada, ben = meet(pairs=2)
    match(ada)
    match(ada)
    ben.send(SetPace("click"))
    clock.advance(100)
    assert (ada.view.ended, ben.view.waits_for_click) == (False, True)
    ben.close() if how == "quits" else ben.send(Watch(False))
    clock.advance(2)
    assert ada.view.ended


def test_a_pupils_tablet_never_waits_for_a_click(store, clock):
    school = School(store, clock)
    lesson = Lesson(SchoolClass("4a"), CHOICES)
    school.room = Classroom(lesson, StoredLibrary(store), store.classes, clock, "click")
    (ada,) = school.join("Ada")
    school.room.start_round(CHOICES)
    school.finish(ada)
    clock.advance(2)
    assert ada.view.ended
