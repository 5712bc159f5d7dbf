"""The stars of the journey and of each day's deal, worked out from the finished games.

Nothing more is stored for them, so they follow a player who is renamed or merged.
"""

import logging
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from suite.base.names import fold
from suite.games.memory import daily, honours, journey
from suite.games.memory.options import Options
from suite.games.seats import Seat
from suite.storage import values
from suite.storage.database import Database

_LATEST_FINISH = timedelta(days=31)  # How long after its day a saved deal still counts.
_FIGURES = "outcome, turns, pairs, ifnull(helps, '[]') != '[]'"

_log = logging.getLogger(__name__)


class Achievements:
    def __init__(self, database: Database) -> None:
        self._database = database

    def journey_stars(self, player: str) -> dict[int, int]:
        """Return the player's best stars on each board that they have finished, by its number."""
        rows = self._database.read(
            f"SELECT DISTINCT {_from_setup('journey')}, {_FIGURES} "
            "FROM games INDEXED BY games_on_journey CROSS JOIN seats ON game_id = id "
            "WHERE instr(setup, '\"journey\":') AND finished = 1 AND player = ?",
            (player,),
        )
        best: dict[int, int] = {}
        for (number,), stars in _with_stars(rows):
            if number in journey.NUMBERS:
                best[number] = max(stars, best.get(number, 0))
        return best

    def daily_stars(self, first: date, last: date) -> dict[date, dict[Seat, int]]:
        """Return, for each of these days, everyone's best stars on its deal."""
        start, end = (datetime.combine(day, time()) for day in (first, last + _LATEST_FINISH))
        keys = "number", "deck_id", "deck", "peek", "words", "face_up"
        setup = ", ".join(map(_from_setup, keys))
        rows = self._database.read(
            f"SELECT {setup}, pairs, name, {_FIGURES} FROM games CROSS JOIN seats ON game_id = id "
            "WHERE finished = 1 AND played_at BETWEEN ? AND ? AND game = 'memory' "
            "AND outcome = 'solo' AND computer IS NULL AND player IS NOT NULL ORDER BY played_at",
            (start.timestamp(), end.timestamp()),
        )
        days: dict[date, dict[Seat, int]] = {}
        people: dict[str, Seat] = {}
        for (number, deck_id, deck, peek, words, face_up, pairs, name), stars in _with_stars(rows):
            try:
                # Version 1 stored only a deck's name, which folds to its id.
                options = Options(
                    pairs,
                    deck_id or fold(str(deck)),
                    peek=peek or 0,
                    words=words or "",
                    face_up=bool(face_up),
                )
                day = daily.day_of(options, None if number is None else values.count(number, 2**31))
                person = values.seat(name)
            except ValueError as error:
                _log.info("Passed over a damaged game in the calendar: %s", error)
                continue
            if day and first <= day <= last:
                person = people.setdefault(person.key, person)
                earned = days.setdefault(day, {})
                earned[person] = max(stars, earned.get(person, 0))
        return days


def _from_setup(key: str) -> str:
    return f"CASE WHEN json_valid(setup) THEN json_extract(setup, '$.{key}') END"


def _with_stars(rows: list[Any]) -> Iterator[tuple[list[Any], int]]:
    """Yield each row's leading columns, with the stars that its last four come to."""
    for *leading, outcome, turns, pairs, was_helped in rows:
        try:
            par = round(honours.par(values.count(pairs, most=26)))
            stars = honours.stars_earned(outcome, values.count(turns), par, was_helped)
        except ValueError as error:
            _log.info("Passed over the stars of a damaged game: %s", error)
        else:
            yield leading, stars
