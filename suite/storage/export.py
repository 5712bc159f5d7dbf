"""The history as JSON for programs, and as CSV for spreadsheets, a game at a time."""

import codecs
import csv
import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import fields
from datetime import UTC, datetime

from suite.base.spreadsheets import as_text
from suite.games.result import PlayerResult
from suite.storage.history import FinishedGame, History


class Export:
    """Writes the finished games, the oldest first, as a stream of chunks.

    `written` and `damaged` count the games as the chunks are consumed.
    """

    def __init__(self, history: History) -> None:
        self._history = history
        self._ids = history.game_ids(with_pupils=True)
        self.total = len(self._ids)
        self.written = 0
        self.damaged = 0

    def as_json(self) -> Iterator[bytes]:
        """Yield a JSON list with an object for each game."""
        for game in self._games():
            entry = {
                "id": game.id,
                "game": game.game,
                "finished": _local_time(game).isoformat(timespec="seconds"),
                "seconds": round(game.result.seconds, 1),
                "winner": game.result.winner,
                "players": [vars(player) for player in game.result.players],
                "deck": game.deck,
                "deal": game.deal,
                "variants": game.variants,
            }
            text = json.dumps(entry, indent=2, ensure_ascii=False).replace("\n", "\n  ")
            opening = "[" if self.written == 1 else ","
            yield f"{opening}\n  {text}".encode()
        yield b"\n]\n" if self.written else b"[]\n"

    def as_csv(self, separator: str = ",") -> Iterator[bytes]:
        """Yield a header, and then a row for each player of each game."""

        def lines(rows: Iterable[Iterable[object]]) -> bytes:
            text = io.StringIO()
            csv.writer(text, delimiter=separator).writerows(map(as_text, row) for row in rows)
            return text.getvalue().encode()

        figures = [field.name for field in fields(PlayerResult)]
        yield codecs.BOM_UTF8  # Without it, Excel garbles accents.
        yield lines([["id", "game", "finished", "seconds", *figures, "deck", "deal", "variants"]])
        for game in self._games():
            finished = f"{_local_time(game):%Y-%m-%d %H:%M:%S}"
            shared = [game.id, game.game, finished, round(game.result.seconds)]
            setup = [game.deck, game.deal, " ".join(game.variants)]
            players = game.result.players
            yield lines([*shared, *vars(player).values(), *setup] for player in players)

    def _games(self) -> Iterator[FinishedGame]:
        for game_id in reversed(self._ids):
            if game := self._history.game(game_id):
                self.written += 1
                yield game
            else:
                self.damaged += 1


def _local_time(game: FinishedGame) -> datetime:
    return datetime.fromtimestamp(game.played_at, UTC).astimezone()
