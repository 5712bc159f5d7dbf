"""The statistics that only Memory has."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from suite.decks.pairs import MemoryDeck
from suite.games.memory.deal import Deal
from suite.games.memory.honours import SoloStanding
from suite.games.memory.options import SIZES
from suite.games.record import Record
from suite.storage import values
from suite.storage.database import Database
from suite.storage.values import LAST_DATE, MOST

_GAMES_IN_A_QUERY = 100

_log = logging.getLogger(__name__)


class BestSolo(NamedTuple):
    """A player's best solo game at one board size."""

    pairs: int
    turns: int
    seconds: float
    hinted: bool


class Recall(NamedTuple):
    """How well a player remembered in one game.

    A chance is a turn on which a match had been shown. It is either remembered or a lapse.
    """

    remembered: int
    chances: int
    plain: bool  # Whether the game had no hints and no variant.
    played_at: float


_SIDE = re.compile(r',"side":\d')  # Removed before cards are compared, as version 1 stored none.
# Keeps a damaged row from reaching code that expects numbers.
_UNDAMAGED = (
    f"s.turns BETWEEN 0 AND {MOST} AND s.lapses BETWEEN 0 AND {MOST} "
    f"AND s.recalled BETWEEN 0 AND {MOST} "
    f"AND typeof(s.pairs) = 'integer' AND s.pairs BETWEEN 0 AND {SIZES[-1]} "
    f"AND g.played_at BETWEEN 0 AND {LAST_DATE} AND g.seconds BETWEEN 0 AND {LAST_DATE}"
)


class MemoryHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def best_solos(self, player: str) -> list[BestSolo]:
        """Return the best plain game at each size: fewest turns, then no hints, then least time."""
        rows = self._memory_games(
            "s.pairs, s.turns, g.seconds, s.hints > 0 AS hinted",
            "AND s.outcome = 'solo' AND variants = '' ORDER BY s.pairs, s.turns, hinted, g.seconds",
            player,
        )
        return [BestSolo(*next(games)) for _, games in groupby(rows, key=lambda row: row[0])]

    def recall(self, player: str) -> list[Recall]:
        """Return the player's recall in each of their games, the oldest first."""
        columns = "s.recalled, s.recalled + s.lapses, s.hints = 0 AND variants = '', g.played_at"
        rows = self._memory_games(columns, "ORDER BY g.played_at", player)
        return list(map(Recall._make, rows))

    def solo_standing(self, record: Record[Deal]) -> SoloStanding:
        """Return what the player of a stored solo game had achieved when it ended."""
        rows = self._database.read(
            "SELECT max(played_at) FROM games WHERE seed = ?", (record.seed,)
        )
        ended_at = rows[0][0]
        ((fewest, days),) = self._memory_games(
            "min(CASE WHEN s.pairs = ?2 AND variants = '' AND played_at < ?3 THEN s.turns END), "
            "count(DISTINCT date(played_at, 'unixepoch', 'localtime'))",
            "AND s.outcome = 'solo' AND played_at <= ?3",
            record.seats[0].key,
            record.setup.pairs,
            ended_at,
        )
        return SoloStanding(fewest, days)

    def has_played(self, player: str, deal: Deal) -> bool:
        """Whether the player has turned a card of this very deal, finished or not."""
        rows = self._database.read(
            "SELECT setup FROM games JOIN seats ON id = game_id "
            "WHERE instr(setup, ?) AND moves != '[]' AND player = ?",
            (f'"number":{deal.number},', player),
        )
        cards = _SIDE.sub("", json.dumps(deal.to_json()["cards"], separators=(",", ":")))
        return any(cards in _SIDE.sub("", str(stored)) for (stored,) in rows)

    def latest_with(self, deck: MemoryDeck, most: int) -> Iterator[int | None]:
        """Yield the ids of each person's `most` latest finished games with a deck, newest first.

        A None follows each query, so that the caller can pause even where nothing is found.
        """
        finished = self._database.read(
            "SELECT id FROM games WHERE finished = 1 AND game = 'memory' AND round_id IS NULL "
            "ORDER BY played_at DESC"
        )
        games_of: Counter[str] = Counter()
        for start in range(0, len(finished), _GAMES_IN_A_QUERY):
            ids = [game_id for (game_id,) in finished[start : start + _GAMES_IN_A_QUERY]]
            seats = self._database.read(
                "SELECT g.id, player FROM json_each(?3) wanted "
                "CROSS JOIN games g ON g.id = wanted.value CROSS JOIN seats ON game_id = g.id "
                f"WHERE computer IS NULL AND player IS NOT NULL AND {_has_deck('setup')} "
                "ORDER BY wanted.key",
                (deck.id, deck.name, json.dumps(ids)),
            )
            for game_id, rows in groupby(seats, key=lambda row: row[0]):
                players = [player for _, player in rows]
                games_of.update(players)
                if any(games_of[player] <= most for player in players):
                    yield game_id
            yield None

    def pupils_games(self, deck: MemoryDeck, rounds: int) -> Iterator[tuple[Deal, list[int]]]:
        """Yield the deal and the moves of each game in the latest `rounds` rounds with a deck.

        Unfinished games come too. None is replayed, which would take ten times as long.
        """
        latest = self._database.read(
            f"SELECT id FROM rounds WHERE {_has_deck('deal')} ORDER BY started_at DESC LIMIT ?3",
            (deck.id, deck.name, rounds),
        )
        for round_id in latest:
            query = "SELECT id, setup, moves FROM games WHERE round_id = ? AND moves != '[]'"
            for game_id, setup, moves in self._database.read(query, round_id):
                try:
                    deal = Deal.from_json(dict(values.parsed(setup)))
                    last_place = len(deal.cards) - 1
                    yield deal, [values.count(move, last_place) for move in values.parsed(moves)]
                except (ValueError, TypeError) as error:
                    _log.warning("Passed over game %s, whose record is damaged: %s", game_id, error)

    def _memory_games(self, columns: str, rest: str, *given: object) -> list[Any]:
        """Select from a player's finished games. The first of `given` is the player's key."""
        return self._database.read(
            # Going by the index spares reading the games themselves, which are wide.
            f"SELECT {columns} FROM games g CROSS JOIN seats s ON id = game_id "
            f"WHERE finished = 1 AND player = ?1 AND {_UNDAMAGED} {rest}",
            given,
        )


def _has_deck(column: str) -> str:
    """Return the condition that a deal has the deck with id ?1. Version 1 stored only name ?2."""
    return (
        f"CASE WHEN json_valid({column}) THEN ifnull("
        f"json_extract({column}, '$.deck_id') = ?1, json_extract({column}, '$.deck') = ?2) END"
    )
