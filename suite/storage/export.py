"""The history as JSON for programs, and as CSV for spreadsheets."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime

from suite.games.result import PlayerResult
from suite.storage.history import FinishedGame, History

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def finished_games(history: History) -> tuple[list[FinishedGame], int]:
    """The games that can be read, the oldest first, and the number that cannot."""
    found = [history.game(game_id) for game_id in reversed(history.game_ids())]
    return [game for game in found if game], found.count(None)


def as_json(games: Sequence[FinishedGame]) -> bytes:
    listed = [
        {
            "id": game.id,
            "game": game.game,
            "finished": _local_time(game).isoformat(timespec="seconds"),
            "seconds": round(game.result.seconds, 1),
            "winner": game.result.winner,
            "players": [asdict(player) for player in game.result.players],
        }
        for game in games
    ]
    return (json.dumps(listed, indent=2, ensure_ascii=False) + "\n").encode()


def as_csv(games: Sequence[FinishedGame]) -> bytes:
    """A row for each player of each game."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["id", "game", "finished", "seconds", *(f.name for f in fields(PlayerResult))])
    for game in games:
        finished = f"{_local_time(game):%Y-%m-%d %H:%M:%S}"
        shared = [game.id, game.game, finished, round(game.result.seconds)]
        for player in game.result.players:
            writer.writerow(map(_inert, [*shared, *asdict(player).values()]))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _local_time(game: FinishedGame) -> datetime:
    return datetime.fromtimestamp(game.played_at, UTC).astimezone()


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS) else cell
