"""The next game, as far as it has been chosen."""

from dataclasses import dataclass, replace

from suite.catalogue import TURN_GAMES
from suite.games.seats import Seat, Seating


@dataclass(frozen=True)
class Draft:
    game: str
    seats: tuple[Seat, ...]
    options: object
    solo_title: str = ""  # Set for a SoloGame, whose options are not asked for or remembered.

    @property
    def seating(self) -> Seating:
        """Who may play it."""
        seating = TURN_GAMES[self.game].rules.seating
        return seating._replace(counts=range(1, 2), levels=()) if self.solo_title else seating

    def fitted(self) -> "Draft":
        """Return this draft without the players for whom the game has no seat."""
        seating = self.seating
        possible = [seat for seat in self.seats if seat.level in (None, *seating.levels)]
        return replace(self, seats=tuple(possible[: seating.counts[-1]]))
