"""Who last played each game, for the prompt to offer again."""

from collections.abc import Sequence
from typing import Any

from suite.games.seats import Seat
from suite.storage import values
from suite.storage.settings import Settings

_SETTING = "seats"


class LastSeats:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def get(self, game: str) -> list[Seat]:
        try:
            return [
                Seat(values.text(name), values.optional_text(level))
                for name, level in self._stored().get(game, ())
            ]
        except (TypeError, ValueError):
            return []

    def set(self, game: str, seats: Sequence[Seat]) -> None:
        listed = [[seat.name, seat.level] for seat in seats]
        self._settings.set(_SETTING, self._stored() | {game: listed})

    def replace(self, player: str, name: str) -> None:
        """Follow a rename, or with an empty name a deletion, so that the next game keeps to it."""
        for game in self._stored():
            self.set(game, [Seat(name) if seat.key == player else seat for seat in self.get(game)])

    def _stored(self) -> dict[str, Any]:
        return self._settings.get(_SETTING, {})
