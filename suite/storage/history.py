"""Finished games, and the statistics drawn from them."""

import logging
import sqlite3
from typing import Any, NamedTuple, get_args

from suite.base.messages import InputError
from suite.games.result import Outcome, PlayerResult, Result
from suite.games.seats import FORMER_PLAYER, person
from suite.storage import values
from suite.storage.database import Change, Database
from suite.storage.games import FIGURES

_log = logging.getLogger(__name__)

_NAME = "substr(CAST(name AS TEXT), 1, 99)"  # A short text, whatever a damaged row holds.
_DECK_AND_DEAL = ", ".join(
    f"CASE WHEN json_valid(setup) THEN json_extract(setup, '$.{key}') END"
    for key in ("deck", "number")
)


class FinishedGame(NamedTuple):
    id: int
    game: str
    played_at: float
    result: Result
    deck: str | None  # These two are None in a game with no cards.
    deal: int | None
    variants: tuple[str, ...]  # Empty for a plain game.


class Standing(NamedTuple):
    """One player's totals over all finished games."""

    player: str  # The key that joins a player's games; see Seat.key.
    name: str
    computer: str | None
    games: int
    wins: int
    draws: int
    losses: int
    solos: int


class Rivalry(NamedTuple):
    """One player's results against the named opponent."""

    name: str
    computer: str | None
    wins: int
    draws: int
    losses: int


class History:
    """Queries on finished games, and renaming or deleting the players in them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def game_ids(self, with_pupils: bool = False) -> list[int]:
        """Return the finished games, the newest first. Pupils' games come only on request."""
        rows = self._database.read(
            "SELECT id FROM games WHERE finished = 1 AND (? OR round_id IS NULL) "
            "ORDER BY played_at DESC",
            (with_pupils,),
        )
        return [game_id for (game_id,) in rows]

    def game(self, game_id: int) -> FinishedGame | None:
        """Return the game, or None if it is gone or its rows are damaged."""
        figures = ", ".join(f"s.{figure}" for figure in FIGURES)
        rows = self._database.read(
            f"SELECT game, played_at, seconds, {_DECK_AND_DEAL}, variants, "
            f"name, computer, {figures} "
            "FROM games g JOIN seats s ON game_id = id WHERE id = ? ORDER BY seat",
            (game_id,),
        )
        try:
            game, played_at, seconds, deck, deal, variants = rows[0][:6]
            deck = values.optional_text(deck)
            deal = None if deal is None else values.count(deal, 2**31)
            players = tuple(_player(*row[6:]) for row in rows)
            result = Result(players=players, seconds=values.seconds(seconds))
            return FinishedGame(
                game_id,
                values.text(game),
                values.seconds(played_at),
                result,
                deck,
                deal,
                tuple(values.text(variants).split()),
            )
        except (IndexError, ValueError, TypeError) as error:
            _log.info("Game %s is left out, because it is gone or damaged: %r", game_id, error)
            return None

    def standings(self) -> list[Standing]:
        """Return every player, under the name they first used, the busiest first."""
        # With min(game_id), SQLite takes the name from that game's row. The column is then dropped.
        rows = self._database.read(
            f"SELECT player, {_NAME}, computer, count(*) AS games, sum(outcome = 'win'), "
            "sum(outcome = 'draw'), sum(outcome = 'loss'), sum(outcome = 'solo'), min(game_id) "
            "FROM seats "
            "WHERE typeof(player) = 'text' AND outcome IS NOT NULL "
            "GROUP BY player ORDER BY games DESC, player"
        )
        return [Standing(*row[:-1]) for row in rows]

    def rivalries(self, player: str) -> list[Rivalry]:
        """Return a player's results against each opponent. In Memory, more pairs is a win."""
        rows = self._database.read(
            f"SELECT {_NAME}, computer, sum(lead > 0), sum(lead = 0), sum(lead < 0), min(game_id) "
            "FROM (SELECT b.player, b.name, b.computer, b.game_id, coalesce(a.pairs - b.pairs, "
            "      (a.outcome = 'win') - (b.outcome = 'win'), 0) AS lead "
            "    FROM seats a JOIN seats b ON b.game_id = a.game_id AND b.player != a.player "
            "    WHERE a.player = ? AND a.outcome IS NOT NULL) "
            "GROUP BY player ORDER BY count(*) DESC, player",
            (player,),
        )
        return [Rivalry(*row[:-1]) for row in rows]

    def would_merge(self, player: str, name: str) -> bool:
        """Whether another player already has `name`. Raises InputError if it cannot be taken."""
        target = person(name)
        if target.key == player:
            return False
        if self._database.read(
            "SELECT 1 FROM seats a JOIN seats b USING (game_id) "
            "WHERE a.player = ? AND b.player = ? LIMIT 1",
            (player, target.key),
        ):
            raise InputError(
                'this player has played against "{name}", so the two cannot be one player',
                name=target.name,
            )
        return bool(self._database.read("SELECT 1 FROM seats WHERE player = ?", (target.key,)))

    def rename(self, player: str, name: str) -> None:
        """Give a person a new name, which merges them with whoever has it."""
        self.would_merge(player, name)  # Raises InputError if the name cannot be taken.
        target = person(name)
        self._database.delete(
            "UPDATE seats SET player = ?, name = ? WHERE player IN (?, ?)",
            (target.key, target.name, player, target.key),
        )

    def delete_player(self, player: str) -> None:
        """Forget a player. Finished games with other people stay, without the name."""

        def change(connection: sqlite3.Connection) -> None:
            connection.execute(
                "DELETE FROM games WHERE id IN (SELECT game_id FROM seats WHERE player = :player) "
                "AND (finished = 0 OR NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id "
                "    AND player != :player AND computer IS NULL))",
                {"player": player},
            )
            connection.execute(
                "UPDATE seats SET player = NULL, name = ? || ' ' || (seat + 1) WHERE player = ?",
                (FORMER_PLAYER, player),
            )

        self._database.write(Change(change, deletes=True))


def _player(name: str, computer: str | None, outcome: Outcome, *numbers: Any) -> PlayerResult:
    """Make a player's result from a row of `seats`. Raises ValueError or TypeError if damaged."""
    if outcome not in get_args(Outcome):
        raise ValueError(f"{outcome!r} is not an outcome")
    figures: dict[str, Any] = {
        figure: values.count(number)
        for figure, number in zip(FIGURES[1:], numbers, strict=True)
        if number is not None
    }
    level = values.optional_text(computer)
    return PlayerResult(name=values.text(name), computer=level, outcome=outcome, **figures)
