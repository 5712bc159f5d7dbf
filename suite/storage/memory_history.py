"""The statistics that only Memory has."""

from itertools import groupby
from typing import Any, NamedTuple

from suite.games.memory.options import SIZES
from suite.storage.database import Database
from suite.storage.values import LAST_DATE, MOST


class BestSolo(NamedTuple):
    pairs: int
    turns: int
    seconds: float
    hinted: bool


class Lapses(NamedTuple):
    lapses: int
    hinted: bool
    played_at: float


# Keeps a damaged row from reaching code that expects numbers.
_SOUND = (
    f"s.turns BETWEEN 0 AND {MOST} AND s.lapses BETWEEN 0 AND {MOST} "
    f"AND typeof(s.pairs) = 'integer' AND s.pairs BETWEEN 0 AND {SIZES[-1]} "
    f"AND g.played_at BETWEEN 0 AND {LAST_DATE} AND g.seconds BETWEEN 0 AND {LAST_DATE}"
)


class MemoryHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def best_solos(self, player: str) -> list[BestSolo]:
        """For each size, the game with the fewest turns; then no hints, then the least time."""
        rows = self._memory_games(
            "s.pairs, s.turns, g.seconds, s.hints > 0 AS hinted",
            "AND s.outcome = 'solo' ORDER BY s.pairs, s.turns, hinted, g.seconds",
            player,
        )
        return [BestSolo(*next(games)) for _, games in groupby(rows, key=lambda row: row[0])]

    def lapses(self, player: str) -> list[Lapses]:
        """The player's lapses in each game of Memory, the oldest first."""
        rows = self._memory_games("s.lapses, s.hints > 0, g.played_at", "ORDER BY 3", player)
        return list(map(Lapses._make, rows))

    def _memory_games(self, columns: str, rest: str, player: str) -> list[Any]:
        return self._database.read(
            # Going by the index spares reading the games themselves, which are wide.
            f"SELECT {columns} FROM games g CROSS JOIN seats s ON id = game_id "
            f"WHERE finished = 1 AND player = ? AND {_SOUND} {rest}",
            (player,),
        )
