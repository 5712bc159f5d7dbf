"""Classes, with their lessons, their rounds and their pupils' games.

A pupil's game is a row of `games` with a `round_id`. Its seat has no `player`, which keeps it out
of the family's statistics. Within a class, a pupil is known by their folded name.
"""

import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from suite.base.messages import InputError
from suite.base.names import clean_name, fold
from suite.games.memory.deal import Deal
from suite.games.memory.lesson import Lesson, Round, RoundSummary, SavedLesson, SchoolClass
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.result import Result
from suite.games.seats import Seat
from suite.storage import class_rows, values
from suite.storage.class_rows import ROUND_COLUMNS, SUMMARY_COLUMNS
from suite.storage.database import Change, Database
from suite.storage.games import GameStore, store_game

_LESSONS = "SELECT id, name, lesson, round_id FROM classes WHERE lesson IS NOT NULL"
_GAMES_OF_A_CLASS = (
    "rounds r CROSS JOIN games g ON g.round_id = r.id CROSS JOIN seats s ON s.game_id = g.id "
    "WHERE r.class_id = ?"
)

T = TypeVar("T")

_log = logging.getLogger(__name__)


class PupilRound(NamedTuple):
    """How one pupil did in one round."""

    round_id: int
    name: str
    key: str  # See Seat.key.
    finished: bool
    found: int  # Pairs.
    turns: int
    lapses: int  # They are counted when a game ends, so an unfinished one has 0.
    seconds: float


class Classes:
    """The stored classes. This is the ClassBook that a classroom writes to."""

    def __init__(self, database: Database, games: GameStore) -> None:
        self._database = database
        self._games = games

    def batch(self) -> AbstractContextManager[object]:
        """Write all that is saved inside the block at its end. See `Database.batch`."""
        return self._database.batch()

    # Classes.

    def all(self) -> list[SchoolClass]:
        """Return the classes, the last used first."""
        query = "SELECT id, name FROM classes ORDER BY used_at DESC, rowid DESC"
        return self._read(class_rows.read_class, query)

    def named(self, name: str) -> SchoolClass:
        """Return the class with this name, or else a new, unsaved one. Raises InputError."""
        name = clean_name(name)
        if not name:
            raise InputError("a class needs a name")
        namesakes = (each for each in self.all() if fold(each.name) == fold(name))
        return next(namesakes, SchoolClass(name))

    def rename(self, class_id: int, name: str) -> None:
        """Rename a class. Raises InputError if the name is not allowed, or is another's."""
        namesake = self.named(name)
        if namesake.id != class_id and namesake in self.all():
            raise InputError('there is already a class named "{name}"', name=namesake.name)
        statement = "UPDATE classes SET name = ? WHERE id = ?"
        self._database.delete(statement, (clean_name(name), class_id))

    def delete(self, class_id: int) -> None:
        """Delete a class with its lesson, its rounds and their games."""

        def change(connection: sqlite3.Connection) -> None:
            for statement in (
                "DELETE FROM games WHERE round_id IN (SELECT id FROM rounds WHERE class_id = ?)",
                "DELETE FROM rounds WHERE class_id = ?",
                "DELETE FROM classes WHERE id = ?",
            ):
                connection.execute(statement, (class_id,))

        self._database.write(Change(change, deletes=True))

    # Lessons.

    def save_lesson(self, lesson: Lesson) -> None:
        """Store a lesson, and its class if that is new. Only `rename` changes a class's name."""
        statement = (
            "INSERT INTO classes VALUES (?1, ?2, ?3, ?4, ?5) "
            "ON CONFLICT (id) DO UPDATE SET used_at = ?3, lesson = ?4, round_id = ?5"
        )
        owner, stored = lesson.school_class, class_rows.lesson_json(lesson)
        row = owner.id, owner.name, time.time(), stored, lesson.round_id
        self._database.write(Change(lambda connection: connection.execute(statement, row)))

    def end_lesson(self, class_id: int) -> None:
        """Forget a class's lesson and its pupils' tokens. Its rounds stay."""
        statement = "UPDATE classes SET lesson = NULL, round_id = NULL WHERE id = ?"
        self._database.delete(statement, (class_id,))

    def abandon_lesson(self, class_id: int) -> None:
        """End a lesson that will not be continued, and its round as it stands."""
        if lesson := self.lesson(class_id):
            if lesson.round_id and (round_ := self.round(lesson.round_id)):
                self.save_round(class_id, replace(round_, ended=True, paused=False))
            self.end_lesson(class_id)

    def lesson(self, class_id: int) -> Lesson | None:
        found = self._read(class_rows.read_lesson, f"{_LESSONS} AND id = ?", (class_id,))
        return found[0] if found else None

    def unfinished_lessons(self) -> list[Lesson]:
        """Return the lessons that can be continued, the latest first."""
        return self._read(class_rows.read_lesson, f"{_LESSONS} ORDER BY used_at DESC, rowid DESC")

    def saved_lessons(self) -> list[SavedLesson]:
        """Return the unfinished lessons, each with the time of its last change."""
        query = "SELECT id, used_at FROM classes WHERE lesson IS NOT NULL"
        times = dict(self._read(lambda class_id, at: (class_id, values.seconds(at)), query))
        return [
            SavedLesson(lesson, times.get(lesson.school_class.id, 0))
            for lesson in self.unfinished_lessons()
        ]

    # Rounds.

    def save_round(self, class_id: int, round_: Round) -> None:
        statement = (
            f"INSERT INTO rounds (class_id, {ROUND_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE "
            "SET seconds = excluded.seconds, paused = excluded.paused, ended = excluded.ended"
        )
        row = class_id, *class_rows.round_row(round_)
        self._database.pictures.keep_held(RULES.pictures(round_.deal))
        self._database.write(
            Change(lambda connection: connection.execute(statement, row), key=("round", round_.id))
        )

    def round(self, round_id: int) -> Round | None:
        query = f"SELECT {ROUND_COLUMNS} FROM rounds WHERE id = ?"
        found = self._read(class_rows.read_round, query, (round_id,))
        return found[0] if found else None

    def rounds(self, class_id: int) -> list[RoundSummary]:
        """Return a class's rounds, the oldest first."""
        query = (
            f"SELECT {SUMMARY_COLUMNS} FROM rounds WHERE class_id = ? ORDER BY started_at, rowid"
        )
        return self._read(class_rows.read_summary, query, (class_id,))

    # Pupils' games.

    def save_game(self, round_id: int, record: Record[Deal], result: Result | None) -> None:
        """Store one pupil's game, with their name and help as they now are."""
        (seat,) = record.seats
        turns, found = len(record.moves) // 2, _pairs_found(record)
        variants = " ".join(RULES.variants(record))
        now = time.time()

        def change(connection: sqlite3.Connection) -> None:
            game_id = store_game(connection, record, result, now, round_id=round_id)
            if game_id is not None:
                connection.execute(
                    "UPDATE seats SET player = NULL, name = ?, helped = ?, turns = ?, pairs = ? "
                    "WHERE game_id = ?",
                    (seat.name, seat.helped, turns, found, game_id),
                )
                connection.execute(
                    "UPDATE games SET variants = ?1 WHERE id = ?2 AND variants != ?1",
                    (variants, game_id),
                )

        self._database.write(Change(change, key=("game", record.seed)))

    def games(self, round_id: int) -> dict[str, Record[Deal]]:
        """Return the games of a round, finished or not, by `Seat.key`.

        If renaming has merged two pupils of one round, the game that was played last has their
        key, and the other has it with a suffix.
        """
        query = "SELECT id FROM games WHERE round_id = ? ORDER BY id"
        loaded = (self._games.load(row[0]) for row in self._database.read(query, (round_id,)))
        saved_games = [saved for saved in loaded if saved]
        by_time = sorted(saved_games, key=lambda saved: saved.played_at)
        last_played = {saved.seats[0].key: saved.id for saved in by_time}
        records = {}
        for saved in saved_games:
            seat = replace(saved.seats[0], guest=True)
            # No name holds a line break, so the suffix cannot make another pupil's key.
            key = seat.key if last_played[seat.key] == saved.id else f"{seat.key}\n{saved.id}"
            records[key] = replace(saved.record, seats=(seat,))
        return records

    def delete_game(self, record: Record[Deal]) -> None:
        self._database.delete("DELETE FROM games WHERE seed = ?", (record.seed,))

    def rename_pupil(self, class_id: int, player: str, name: str) -> None:
        """Rename the pupil with this `Seat.key` in all the rounds of their class.

        This merges them with an earlier pupil of that name.
        """
        keys = player, Seat(name).key
        seats = self._database.read(f"SELECT seed, s.name FROM {_GAMES_OF_A_CLASS}", (class_id,))
        # A game that still waits to be stored will get another id, but keeps its seed.
        rows = [(name, seed) for seed, stored in seats if Seat(str(stored)).key in keys]
        statement = (
            "UPDATE seats SET name = ? WHERE game_id IN (SELECT id FROM games WHERE seed = ?)"
        )
        if rows:
            self._database.write(
                Change(lambda connection: connection.executemany(statement, rows), deletes=True)
            )

    def pupil_rounds(self, class_id: int) -> list[PupilRound]:
        """Return each pupil's figures in each round of a class, the oldest round first."""
        query = (
            "SELECT r.id, s.name, g.finished, s.pairs, s.turns, ifnull(s.lapses, 0), g.seconds "
            f"FROM {_GAMES_OF_A_CLASS} ORDER BY r.started_at, r.rowid, g.id"
        )
        key_of = cache(lambda name: Seat(values.text(name)).key)

        def pupil_round(*row: Any) -> PupilRound:
            round_id, name, finished, *counts, seconds = row
            found, turns, lapses = map(values.count, counts)
            key, seconds = key_of(name), values.seconds(seconds)
            return PupilRound(round_id, name, key, bool(finished), found, turns, lapses, seconds)

        return self._read(pupil_round, query, (class_id,))

    def _read(self, parse: Callable[..., T], query: str, given: Sequence[object] = ()) -> list[T]:
        """Parse each row of a query, and pass over the damaged ones."""
        found = []
        for row in self._database.read(query, given):
            try:
                found.append(parse(*row))
            except (ValueError, TypeError) as error:
                _log.warning("Passed over a damaged record of a class (%.30r): %s", row[0], error)
        return found


def _pairs_found(record: Record[Deal]) -> int:
    """Count the matches of a solo game, which is much quicker than replaying it."""
    cards, moves = record.setup.cards, record.moves
    turns = zip(moves[::2], moves[1::2], strict=False)
    return sum(cards[first].matches(cards[second]) for first, second in turns)
