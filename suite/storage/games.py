"""Saving games move by move, and loading them."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, fields
from typing import NamedTuple

from suite.games.record import Record
from suite.games.result import PlayerResult, Result, Tally
from suite.games.seats import MOST_SEATS, Seat
from suite.storage import pictures, values
from suite.storage.database import Change, Database

# The columns of `seats` that a result fills: all of PlayerResult but the name and the level.
FIGURES = tuple(field.name for field in fields(PlayerResult))[2:]


class SavedGame(NamedTuple):
    id: int
    record: Record
    played_at: float


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, record: Record, result: Result | None = None, variants: Sequence[str] = ()
    ) -> None:
        """Store a game as it now stands.

        If another window has played differently from the same save, both lines of play are kept,
        as two games.
        """
        now = time.time()

        def change(connection: sqlite3.Connection) -> None:
            lines = _lines_of_play(connection, record.seed)
            earlier = [game_id for game_id, moves in lines.items() if _extends(record.moves, moves)]
            if earlier:
                _update(connection, earlier[0], record, result, now)
                return
            another_window_is_ahead = any(_extends(moves, record.moves) for moves in lines.values())
            if not another_window_is_ahead:
                _update(connection, _insert(connection, record, variants), record, result, now)

        if self._database.pictures.held:
            self._database.pictures.keep_held(pictures.names_in(_text(record.setup)))
        untouched = not record.moves and not record.party
        self._database.write(Change(change, key=("game", record.seed), minor=untouched))

    def reseat(self, record: Record) -> None:
        """Store who now plays an unfinished game."""

        def change(connection: sqlite3.Connection) -> None:
            unfinished = "SELECT id FROM games WHERE seed = ? AND finished = 0"
            for (game_id,) in connection.execute(unfinished, (record.seed,)).fetchall():
                _store_seats(connection, game_id, record.seats)

        self._database.write(Change(change))

    def forget(self, seed: int) -> None:
        """Delete the unfinished games with this seed."""
        self._database.delete("DELETE FROM games WHERE seed = ? AND finished = 0", (seed,))

    def load(self, game_id: int) -> SavedGame | None:
        """Return the game, or None if it is gone or its row is damaged."""
        rows = self._database.read(
            "SELECT game, first, seed, setup, moves, hints, seconds, played_at, tally, on_show, "
            "party FROM games WHERE id = ?",
            (game_id,),
        )
        seats = self._database.read(
            "SELECT name, computer, helped, portrait FROM seats WHERE game_id = ? ORDER BY seat",
            (game_id,),
        )
        try:
            (
                (game, first, seed, setup, moves, hints, seconds, played_at, tally, on_show, party),
            ) = rows
            record = Record(
                game=values.text(game),
                seats=tuple(values.seat(*row) for row in seats),
                first=values.count(first),
                setup=dict(values.parsed(setup)),
                seed=values.count(seed, 2**63),
                moves=tuple(map(values.count, values.parsed(moves))),
                hints=tuple(map(values.count, values.parsed(hints))),
                seconds=values.seconds(seconds),
                tally=_tally(*values.parsed(tally)),
                on_show=bool(on_show),
                party=dict(values.parsed(party)),
            )
            return SavedGame(game_id, record, values.seconds(played_at))
        except (ValueError, TypeError):
            return None

    def unfinished_ids(self) -> list[int]:
        """Return the games in progress, the last played first."""
        rows = self._database.read(
            "SELECT id FROM games WHERE finished = 0 ORDER BY played_at DESC"
        )
        return [game_id for (game_id,) in rows]

    def delete(self, game_id: int) -> None:
        # A game that still waits to be stored will get another id, but keeps its seed and time.
        for row in self._database.read(
            "SELECT id, seed, played_at FROM games WHERE id = ?", (game_id,)
        ):
            self._database.delete(
                "DELETE FROM games WHERE id = ? OR (seed = ? AND played_at = ?)", row
            )


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _tally(wins: list[int], draws: int) -> Tally:
    if len(wins) != MOST_SEATS:
        raise ValueError("the tally does not fit the seats")
    return Tally(tuple(map(values.count, wins)), values.count(draws))


def _extends(moves: tuple[int, ...], start: tuple[int, ...]) -> bool:
    return moves[: len(start)] == start


def _lines_of_play(connection: sqlite3.Connection, seed: int) -> dict[int, tuple[int, ...]]:
    """Return the moves of each game with this seed, by id: unfinished and longer ones first."""
    query = "SELECT id, moves FROM games WHERE seed = ? ORDER BY finished, length(moves) DESC"
    lines = {}
    for game_id, moves in connection.execute(query, (seed,)):
        with suppress(TypeError, ValueError):  # A damaged row.
            lines[game_id] = tuple(values.parsed(moves))
    return lines


def _insert(connection: sqlite3.Connection, record: Record, variants: Sequence[str]) -> int:
    # A deal that nobody touched is not worth offering once another game has begun.
    connection.execute("DELETE FROM games WHERE finished = 0 AND moves = '[]' AND party = '{}'")
    cursor = connection.execute(
        "INSERT INTO games "
        "(game, first, seed, setup, tally, variants, played_at, finished, seconds, hints, moves) "
        "VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, '[]', '[]')",
        (
            record.game,
            record.first,
            record.seed,
            _text(record.setup),
            _text(record.tally),
            " ".join(variants),
        ),
    )
    game_id = cursor.lastrowid or 0
    _store_seats(connection, game_id, record.seats)
    return game_id


def _store_seats(connection: sqlite3.Connection, game_id: int, seats: Sequence[Seat]) -> None:
    connection.executemany(
        "REPLACE INTO seats (game_id, seat, player, name, computer, helped, portrait) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(game_id, n, s.key, s.name, s.level, s.helped, s.portrait) for n, s in enumerate(seats)],
    )


def _update(
    connection: sqlite3.Connection, game_id: int, record: Record, result: Result | None, now: float
) -> None:
    progress = record.seconds, _text(record.hints), _text(record.moves), record.on_show
    connection.execute(
        "UPDATE games SET played_at = ?, finished = ?, seconds = ?, hints = ?, moves = ?, "
        "on_show = ?, party = ? WHERE id = ?",
        (now, result is not None, *progress, _text({} if result else record.party), game_id),
    )
    if result:
        assignments = ", ".join(f"{column} = ?" for column in FIGURES)
        connection.executemany(
            f"UPDATE seats SET {assignments} WHERE game_id = ? AND seat = ?",
            [(*astuple(player)[2:], game_id, seat) for seat, player in enumerate(result.players)],
        )
