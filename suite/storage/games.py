"""Saving games move by move, and loading them."""

import logging
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, astuple, fields, replace
from typing import Any, NamedTuple

from suite.catalogue import TURN_GAMES
from suite.games.record import Record
from suite.games.rejoin import Tickets
from suite.games.result import PlayerResult, Result, Tally
from suite.games.seats import MOST_SEATS, Seat
from suite.storage import values
from suite.storage.database import Change, Database

# The columns of `seats` that a result fills: all of PlayerResult but the name and the level.
FIGURES = tuple(field.name for field in fields(PlayerResult))[2:]


_log = logging.getLogger(__name__)


class SavedGame(NamedTuple):
    id: int
    record: Record[Any]
    played_at: float
    tickets: Tickets  # For an unfinished game with guests.

    @property
    def game(self) -> str:
        return self.record.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.record.seats


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, record: Record[Any], result: Result | None = None, tickets: Tickets | None = None
    ) -> None:
        """Store a game as it now stands. A finished game keeps no tickets.

        If another window has played differently from the same save, both lines of play are kept,
        as two games.
        """
        party = {} if result else {seat: asdict(each) for seat, each in (tickets or {}).items()}
        now = time.time()

        def change(connection: sqlite3.Connection) -> None:
            store_game(connection, record, result, now, party=values.compact_json(party))

        if self._database.pictures.held:
            self._database.pictures.keep_held(TURN_GAMES[record.game].rules.pictures(record.setup))
        untouched = not record.moves and not party
        self._database.write(Change(change, key=("game", record.seed), minor=untouched))

    def reseat(self, record: Record[Any]) -> None:
        """Store who now plays an unfinished game."""

        def change(connection: sqlite3.Connection) -> None:
            unfinished = "SELECT id FROM games WHERE seed = ? AND finished = 0"
            for (game_id,) in connection.execute(unfinished, (record.seed,)).fetchall():
                _store_seats(connection, game_id, record.seats)

        self._database.write(Change(change))

    def load(self, game_id: int) -> SavedGame | None:
        """Return the game, or None if it is gone, or damaged so that its rules refuse it."""
        rows = self._database.read(f"SELECT {_COLUMNS} FROM games WHERE id = ?", (game_id,))
        if not rows:
            return None
        seats = self._database.read(
            "SELECT name, computer, helped, portrait FROM seats WHERE game_id = ? ORDER BY seat",
            (game_id,),
        )
        try:
            return _saved_game(game_id, _Row(*rows[0]), [values.seat(*seat) for seat in seats])
        except (ValueError, TypeError) as error:
            _log.warning("Passed over game %s, whose record is damaged: %s", game_id, error)
            return None

    def unfinished(self) -> Iterator[SavedGame]:
        """Yield the games that can be continued, the last played first."""
        return filter(None, map(self.load, self.unfinished_ids()))

    def unfinished_ids(self) -> list[int]:
        """Return the games in progress, the last played first. Pupils' games are left out."""
        rows = self._database.read(
            "SELECT id FROM games WHERE finished = 0 AND round_id IS NULL ORDER BY played_at DESC"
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


def store_game(
    connection: sqlite3.Connection,
    record: Record[Any],
    result: Result | None,
    now: float,
    party: str = "{}",
    round_id: int | None = None,
) -> int | None:
    """Write a game into its row, and return its id, or None if another window is ahead in it."""
    lines = _lines_of_play(connection, record.seed)
    earlier = [game_id for game_id, moves in lines.items() if _extends(record.moves, moves)]
    if not earlier and any(_extends(moves, record.moves) for moves in lines.values()):
        return None
    game_id = earlier[0] if earlier else _insert(connection, record, round_id)
    _update(connection, game_id, record, result, party, now)
    return game_id


class _Row(NamedTuple):
    """A row of `games` as it was stored. Any value may be damaged."""

    game: Any
    first: Any
    seed: Any
    setup: Any
    moves: Any
    hints: Any
    helps: Any
    seconds: Any
    played_at: Any
    tally: Any
    on_show: Any
    party: Any


_COLUMNS = ", ".join(_Row._fields)


def _saved_game(game_id: int, row: _Row, seats: list[Seat]) -> SavedGame:
    if row.game not in TURN_GAMES:
        raise ValueError("the game is unknown")
    rules = TURN_GAMES[row.game].rules
    party = dict(values.parsed(row.party))
    tickets = {int(seat): values.ticket(**ticket) for seat, ticket in party.items()}
    people = {number for number, seat in enumerate(seats) if not seat.level}
    if not tickets.keys() <= people:
        raise ValueError("a ticket is for nobody")
    record = Record(
        game=row.game,
        seats=tuple(replace(seat, guest=number in tickets) for number, seat in enumerate(seats)),
        setup=rules.setup_from_json(dict(values.parsed(row.setup))),
        first=values.count(row.first),
        seed=values.count(row.seed, 2**63),
        moves=tuple(map(values.count, values.parsed(row.moves))),
        hints=tuple(map(values.count, values.parsed(row.hints))),
        helps=None if row.helps is None else tuple(map(values.count, values.parsed(row.helps))),
        seconds=values.seconds(row.seconds),
        tally=_tally(*values.parsed(row.tally)),
        on_show=bool(row.on_show),
    )
    rules.states(record)  # Raises ValueError for a move that the rules refuse.
    return SavedGame(game_id, record, values.seconds(row.played_at), tickets)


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


def _insert(connection: sqlite3.Connection, record: Record[Any], round_id: int | None) -> int:
    rules = TURN_GAMES[record.game].rules
    if round_id is None:
        # A deal that nobody touched is not worth offering once another game has begun.
        connection.execute(
            "DELETE FROM games "
            "WHERE finished = 0 AND round_id IS NULL AND moves = '[]' AND party = '{}'"
        )
    cursor = connection.execute(
        "INSERT INTO games (game, first, seed, setup, tally, variants, round_id, "
        "played_at, finished, seconds, hints, moves) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, 0, '[]', '[]')",
        (
            record.game,
            record.first,
            record.seed,
            values.compact_json(rules.setup_to_json(record.setup)),
            values.compact_json([record.tally.wins, record.tally.draws]),
            " ".join(rules.variants(record)),
            round_id,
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
    connection: sqlite3.Connection,
    game_id: int,
    record: Record[Any],
    result: Result | None,
    party: str,
    now: float,
) -> None:
    helps = None if record.helps is None else values.compact_json(record.helps)
    progress = (
        record.seconds,
        values.compact_json(record.hints),
        values.compact_json(record.moves),
        helps,
        record.on_show,
    )
    connection.execute(
        "UPDATE games SET played_at = ?, finished = ?, seconds = ?, hints = ?, moves = ?, "
        "helps = ?, on_show = ?, party = ? WHERE id = ?",
        (now, result is not None, *progress, party, game_id),
    )
    if result:
        assignments = ", ".join(f"{column} = ?" for column in FIGURES)
        connection.executemany(
            f"UPDATE seats SET {assignments} WHERE game_id = ? AND seat = ?",
            [(*astuple(player)[2:], game_id, seat) for seat, player in enumerate(result.players)],
        )
