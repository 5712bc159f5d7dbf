"""Choosing the lesson that the teacher's page opens: an unfinished one, or a new one."""

from dataclasses import replace
from datetime import date

from suite.games.memory.lesson import Lesson, RoundChoices
from suite.games.memory.options import Options
from suite.storage.classes import Classes
from suite.ui.routes import MemoryChoices
from suite.ui.style.language import translate


def lesson_for(classes: Classes, choices: MemoryChoices) -> Lesson:
    """Return a lesson for the class that played last.

    It is that class's unfinished lesson, if that is from today and has the chosen deck. Any other
    is ended, and its rounds are kept.
    """
    school_class = next(iter(classes.all()), None) or classes.named(_first_class_name())
    for saved in classes.saved_lessons():
        lesson = saved.lesson
        has_same_deck = choices.deck_id in (None, lesson.choices.options.deck)
        is_from_today = date.fromtimestamp(saved.played_at) == date.today()
        if lesson.school_class == school_class and has_same_deck and is_from_today:
            options = choices.laid_over(lesson.choices.options)
            return replace(lesson, choices=replace(lesson.choices, options=options))
    classes.abandon_lesson(school_class.id)
    return Lesson(school_class, RoundChoices(choices.laid_over(Options())))


def _first_class_name() -> str:
    return translate("Lessons", "My class")
