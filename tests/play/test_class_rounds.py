"""Where a class stands before, in and after a round."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from suite.games.memory.lesson import RoundChoices, SchoolClass
from suite.games.pace import DEFAULT_PACE, UNTIL_CLICK
from suite.play.classroom import Classroom
from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import examine
from suite.storage.library import StoredLibrary
from tests.play.test_classroom import CHOICES, School


@pytest.fixture
def school(store, clock):
    return School(store, clock)


def test_a_class_is_in_a_round_from_its_start_until_the_last_pupil_finishes(school):
    (ada,) = school.join("Ada")
    stages = [school.room.is_in_round]
    school.room.start_round(CHOICES)
    stages.append(school.room.is_in_round)
    school.finish(ada)
    school.clock.advance(10)
    assert [*stages, school.room.is_in_round] == [False, True, False]


@pytest.mark.parametrize(("teams", "expected"), [(0, [0, 0, 0, 0]), (3, [0, 1, 2, 0])])
def test_pupils_are_dealt_into_teams_in_turn(school, teams, expected):
    school.join("Ada", "Ben", "Cy", "Di")
    school.room.start_round(RoundChoices(CHOICES.options, teams=teams))
    stored = school.store.classes.lesson(school.room.school_class.id)
    assert [pupil.team for pupil in stored.pupils] == expected


@pytest.mark.parametrize(("pace", "seconds"), [(5, 5), (UNTIL_CLICK, DEFAULT_PACE)])
def test_a_miss_stays_up_for_the_teachers_pace_but_waits_for_no_click(
    school, store, clock, pace, seconds
):
    school.room = Classroom(school.room.lesson, StoredLibrary(store), store.classes, clock, pace)
    (ada,) = school.join("Ada")
    school.room.start_round(CHOICES)
    first, second, *_ = school.pairs(ada)
    ada.tap(first[0], second[0])
    clock.advance(seconds - 0.1)
    assert len(ada.view.board.up) == 2
    clock.advance(0.2)
    assert ada.view.board.up == []


def test_the_pairs_found_in_an_unfinished_game_are_stored(school):
    (ada,) = school.join("Ada")
    school.room.start_round(CHOICES)
    for pair in school.pairs(ada)[:3]:
        ada.tap(*pair)
    (stored,) = school.store.classes.pupil_rounds(school.room.school_class.id)
    assert (stored.finished, stored.found, stored.turns) == (False, 3, 3)


def test_a_pupils_old_name_leaves_their_games_in_the_backup_too(school, data_dir):
    (ada,) = school.join("Ada")
    school.room.start_round(CHOICES)
    school.finish(ada)
    assert examine(data_dir).backed_up
    school.store.classes.rename_pupil(school.room.school_class.id, school.desk(ada).seat.key, "Bo")
    with closing(sqlite3.connect(data_dir / BACKUP_NAME)) as backup:
        assert backup.execute("SELECT name FROM seats").fetchall() == [("Bo",)]


def test_a_lesson_goes_to_another_class_before_its_first_round(school):
    school.join("Ada")
    school.room.set_class(other := SchoolClass("4a"))
    assert [pupil.seat.name for pupil in school.store.classes.lesson(other.id).pupils] == ["Ada"]


def test_a_class_can_be_renamed_during_a_round(school):
    school.join("Ada")
    school.room.start_round(CHOICES)
    school.room.set_class(renamed := replace(school.room.school_class, name="3c"))
    assert school.room.lesson.school_class == renamed


def test_a_pupil_who_has_finished_is_offered_no_rematch(school):
    ada, _ = school.join("Ada", "Ben")
    school.room.start_round(CHOICES)
    school.finish(ada)
    assert ada.view.result and not ada.view.company.can_rematch


def test_a_pupil_who_is_removed_while_boards_are_handed_out_gets_none(school, monkeypatch):
    ada, ben = school.join("Ada", "Ben")
    with monkeypatch.context() as slow_computer:
        slow_computer.setattr("suite.play.chores._AT_A_STRETCH", 0)
        school.room.start_round(CHOICES)
    bens_desk = school.desk(ben)
    school.room.remove(bens_desk)
    school.clock.advance(1)
    assert ada.view.playable and bens_desk.host is None
