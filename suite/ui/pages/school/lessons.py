"""Choosing the lesson that the teacher's page opens: an unfinished one, or a new one."""

import time
from dataclasses import replace

from suite.games.memory.lesson import Lesson, RoundChoices
from suite.games.memory.options import Options
from suite.storage.classes import Classes
from suite.ui.routes import MemoryChoices
from suite.ui.style.language import translate

_SCHOOL_DAY = 12 * 3600  # Seconds.


def lesson_for(classes: Classes, choices: MemoryChoices) -> Lesson:
    """Return a lesson for the class that played last.

    Its unfinished lesson of this school day goes on, with `choices` for the next round, unless
    another deck was picked in the window. A command's deck does not count: the teacher may have
    changed decks since, and the same command must bring the class back. A lesson that does not go
    on is ended, and its rounds are kept.
    """
    school_class = next(iter(classes.all()), None) or classes.named(_first_class_name())
    for saved in classes.saved_lessons():
        lesson, options = saved.lesson, saved.lesson.choices.options
        has_same_deck = choices.deck_id in (None, options.deck)
        is_from_command = choices.deck is not None
        is_recent = time.time() - saved.played_at < _SCHOOL_DAY
        if lesson.school_class == school_class and is_recent and (has_same_deck or is_from_command):
            options = choices.laid_over(options if has_same_deck else replace(options, units=()))
            return replace(lesson, choices=replace(lesson.choices, options=options))
    classes.abandon_lesson(school_class.id)
    return Lesson(school_class, RoundChoices(choices.laid_over(Options())))


def _first_class_name() -> str:
    return translate("Lessons", "My class")
