"""All that a classroom needs of storage, besides the decks and pictures of its Library."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from suite.games.memory.deal import Deal
from suite.games.memory.lesson import Lesson, Round
from suite.games.record import Record
from suite.games.result import Result


class ClassBook(Protocol):
    def save_lesson(self, lesson: Lesson) -> None:
        """Store a class, with its lesson as it stands."""

    def end_lesson(self, class_id: int) -> None:
        """Forget a class's lesson and its pupils' tokens. Its rounds stay."""

    def save_round(self, class_id: int, round_: Round) -> None: ...

    def round(self, round_id: int) -> Round | None: ...

    def save_game(self, round_id: int, record: Record[Deal], result: Result | None) -> None:
        """Store one pupil's game, with their name and help as they now are."""

    def games(self, round_id: int) -> Mapping[str, Record[Deal]]:
        """Return the games of a round, finished or not, by `Seat.key`."""

    def delete_game(self, record: Record[Deal]) -> None: ...

    def rename_pupil(self, class_id: int, player: str, name: str) -> None:
        """Rename the pupil with this `Seat.key` in all the rounds of their class."""

    def batch(self) -> AbstractContextManager[object]:
        """Write all that is saved inside the block at its end, in one transaction."""
