"""Who has played here, for the prompt to offer again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from suite.games.seats import Seat
from suite.storage import values
from suite.storage.history import History
from suite.storage.settings import Settings

_KNOWN, _LAST = "people", "seats"
_MOST_KNOWN = 60
_Last = dict[str, Sequence[Seat]]  # By game.


class People:
    def __init__(self, settings: Settings, history: History) -> None:
        self._settings = settings
        self._history = history

    def known(self) -> list[Seat]:
        """Return the people, with their portraits and help, the most recent player first."""
        if stored := _seats(self._settings.shared(_KNOWN, [])):
            return stored
        standings = self._history.standings()  # Version 1 kept no such list.
        return [Seat(each.name) for each in standings if not each.computer][:_MOST_KNOWN]

    def last_seats(self, game: str) -> list[Seat]:
        known = {seat.key: seat for seat in self.known()}
        last: dict[str, Any] = self._settings.shared(_LAST, {})
        return [known.get(seat.key, seat) for seat in _seats(last.get(game, ()))]

    def set_last_seats(self, game: str, seats: Sequence[Seat]) -> None:
        self._change_last(lambda last: last | {game: seats})

    def remember(self, seats: Sequence[Seat]) -> None:
        people = {seat.key: seat for seat in seats if seat.at_host}
        self._change_known(
            lambda known: [*people.values(), *(s for s in known if s.key not in people)]
        )

    def rename(self, player: str, name: str) -> None:
        """Rename a player in the remembered lists. An empty name removes the player."""

        def renamed(seats: Sequence[Seat]) -> list[Seat]:
            return [replace(seat, name=name) if seat.key == player else seat for seat in seats]

        def renamed_last(last: _Last) -> _Last:
            return {game: renamed(seats) for game, seats in last.items()}

        def renamed_known(known: list[Seat]) -> list[Seat]:
            merged = {seat.key: seat for seat in renamed(known) if seat.name}
            return list(merged.values())

        self._change_last(renamed_last, deletes=True)
        self._change_known(renamed_known, deletes=True)

    def _change_known(
        self, change: Callable[[list[Seat]], list[Seat]], deletes: bool = False
    ) -> None:
        at_first = self.known()

        def modified(stored: list[Any]) -> list[Any]:
            seats = change(_seats(stored) or at_first)[:_MOST_KNOWN]
            return [[seat.name, None, seat.helped, seat.portrait] for seat in seats]

        self._settings.modify(_KNOWN, [], modified, deletes)

    def _change_last(self, change: Callable[[_Last], _Last], deletes: bool = False) -> None:
        def modified(stored: dict[str, Any]) -> dict[str, Any]:
            last = change({game: _seats(seats) for game, seats in stored.items()})
            return {
                game: [[seat.name, seat.level] for seat in seats] for game, seats in last.items()
            }

        self._settings.modify(_LAST, dict[str, Any](), modified, deletes)


def _seats(stored: Any) -> list[Seat]:
    try:
        return [values.seat(*fields) for fields in stored]
    except (TypeError, ValueError):
        return []
