"""The people who have played here, remembered so that a new game can offer them."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from suite.base.messages import InputError
from suite.catalogue import TURN_GAMES
from suite.games.seats import PORTRAITS, Seat, with_portraits
from suite.storage import values
from suite.storage.history import History
from suite.storage.settings import Settings

_log = logging.getLogger(__name__)

# The names of two settings.
_KNOWN = "people"
_LAST = "seats"

_MOST_KNOWN = 60
_Last = dict[str, Sequence[Seat]]  # By game.


class People:
    """The known people, and who sat where in the last game of each kind."""

    def __init__(self, settings: Settings, history: History) -> None:
        self._settings = settings
        self._history = history

    def known(self) -> list[Seat]:
        """Return the people, each with a portrait and their help, the most recent player first."""
        stored = self._stored_people()
        lacking = [seat for seat in stored if seat.portrait not in PORTRAITS]
        given = {seat.key: seat for seat in with_portraits(lacking, stored)}
        return [given.get(seat.key, seat) for seat in stored]

    def with_portraits(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Give each person their usual portrait, or else one that few people here have."""
        return with_portraits(seats, self.known())

    def last_seats(self, game: str) -> tuple[Seat, ...]:
        """Return who played `game` last, or nobody if they can no longer make up a game."""
        known = {seat.key: seat for seat in self._stored_people()}
        last: dict[str, Any] = self._settings.shared(_LAST, {})
        seats = [known.get(seat.key, seat) for seat in _seats(last.get(game, ()))]
        try:
            return TURN_GAMES[game].rules.seating.seat(seats)
        except InputError:  # Nobody has played it yet, or its players have been deleted.
            return ()

    def set_last_seats(self, game: str, seats: Sequence[Seat]) -> None:
        self._change_last(lambda last: last | {game: seats})

    def remember(self, seats: Sequence[Seat], keep_help: bool = False) -> None:
        """Put these people first. With `keep_help`, whoever has had the helping hand keeps it."""
        helped = {seat.key for seat in self._stored_people() if seat.helped and keep_help}
        people = {
            seat.key: replace(seat, helped=seat.helped or seat.key in helped)
            for seat in seats
            if seat.at_host
        }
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

    def _stored_people(self) -> list[Seat]:
        if stored := _seats(self._settings.shared(_KNOWN, [])):
            return stored
        standings = self._history.standings()  # Version 1 kept no such list.
        return [Seat(each.name) for each in standings if not each.computer][:_MOST_KNOWN]

    def _change_known(
        self, change: Callable[[list[Seat]], list[Seat]], deletes: bool = False
    ) -> None:
        fallback = self._stored_people()  # From the history, if no list is stored yet.

        def modified(stored: list[Any]) -> list[Any]:
            seats = change(_seats(stored) or fallback)[:_MOST_KNOWN]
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
    """Read a stored list of seats. A damaged one reads as empty."""
    try:
        return [values.seat(*fields) for fields in stored]
    except (TypeError, ValueError) as error:
        _log.info("A stored list of players is damaged, and is ignored: %s", error)
        return []
