"""Who has played here, for the prompt to offer again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from suite.games.seats import Seat
from suite.storage import values
from suite.storage.history import History
from suite.storage.settings import Settings

_KNOWN, _LAST = "people", "seats"
_MOST_KNOWN = 60


class People:
    def __init__(self, settings: Settings, history: History) -> None:
        self._settings = settings
        self._history = history

    def known(self) -> list[Seat]:
        """With their portraits and their help, whoever played last first."""
        if stored := _seats(self._settings.get(_KNOWN, [])):
            return stored
        standings = self._history.standings()  # Version 1 kept no such list.
        return [Seat(each.name) for each in standings if not each.computer][:_MOST_KNOWN]

    def last_seats(self, game: str) -> list[Seat]:
        known = {seat.key: seat for seat in self.known()}
        return [known.get(seat.key, seat) for seat in _seats(self._last().get(game, ()))]

    def set_last_seats(self, game: str, seats: Sequence[Seat]) -> None:
        listed = [[seat.name, seat.level] for seat in seats]
        self._settings.set(_LAST, self._last() | {game: listed})

    def remember(self, seats: Sequence[Seat]) -> None:
        keys = {seat.key for seat in seats if not seat.guest}
        others = [seat for seat in self.known() if seat.key not in keys]
        self._set_known([seat for seat in seats if not (seat.level or seat.guest)] + others)

    def rename(self, player: str, name: str) -> None:
        """Follow a rename, or with an empty name a deletion, so that the next game keeps to it."""

        def renamed(seats: Sequence[Seat]) -> list[Seat]:
            return [replace(seat, name=name) if seat.key == player else seat for seat in seats]

        for game, seats in self._last().items():
            self.set_last_seats(game, renamed(_seats(seats)))
        self._set_known(list({s.key: s for s in renamed(self.known()) if s.name}.values()))

    def _set_known(self, seats: Sequence[Seat]) -> None:
        self._settings.set(
            _KNOWN, [[s.name, None, s.helped, s.portrait] for s in seats[:_MOST_KNOWN]]
        )

    def _last(self) -> dict[str, Any]:
        return self._settings.get(_LAST, {})


def _seats(stored: Any) -> list[Seat]:
    try:
        return [values.seat(*fields) for fields in stored]
    except (TypeError, ValueError):
        return []
