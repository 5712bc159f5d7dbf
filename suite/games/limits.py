"""Number types for views and messages. The decoder refuses a value outside their limits."""

from typing import Annotated

from msgspec import Meta

from suite.games.seats import MOST_SEATS

MOST_CELLS = 52
MOST_COUNTED = 1_000_000

Place = Annotated[int, Meta(ge=0, lt=MOST_CELLS)]  # A cell of the board, in reading order.
Places = Annotated[tuple[Place, ...], Meta(max_length=MOST_CELLS)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
SeatNumbers = Annotated[tuple[SeatNumber, ...], Meta(max_length=MOST_SEATS)]
Count = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]
