"""The next game of a room, while its guests are still arriving."""

from dataclasses import dataclass, replace

from suite.games.seats import Seat


@dataclass
class Plan:
    game: str
    seats: list[Seat]  # A guest's seat with no name is open.
    options: object

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.guest and not seat.name]

    def fill(self, guest: Seat, preferred: int | None) -> None:
        """Give a guest the seat that they were invited to, or else the first open one."""
        number = preferred if preferred in self.open_seats else self.open_seats[0]
        assert number is not None
        self.seats[number] = replace(self.seats[number], name=guest.name, portrait=guest.portrait)

    def vacate(self, number: int) -> None:
        self.seats[number] = replace(self.seats[number], name="")
