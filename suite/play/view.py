"""What the host tells the seats: plain data, with nothing in it that they may not see."""

from typing import Generic, NamedTuple, TypeVar

from suite.games.record import Record
from suite.games.result import Result, Tally
from suite.games.seats import Seat

BoardT = TypeVar("BoardT")


class View(NamedTuple, Generic[BoardT]):
    step: int  # Grows with each move and each deal. A request names the step that it answers.
    seats: tuple[Seat, ...]
    options: object  # The game's own: what a rematch would be dealt with.
    variants: tuple[str, ...]  # Empty in a plain game.
    board: BoardT  # The game's own.
    tally: Tally
    acting: int  # The seat shown as playing: through a pause, still the one that moved.
    mover: int  # The seat whose move comes next.
    playable: tuple[int, ...]  # The moves that this link may make for the mover now.
    waits_for_click: bool
    offers_hints: bool
    can_hint: bool
    ended: bool  # The game is over, and its last move has been seen.
    result: Result | None  # From the last move on.
    record: Record | None  # Likewise, because nothing is hidden any more.
    mine: tuple[int, ...]  # The seats of the people at this link.
    away: tuple[int, ...]  # The guests that the game is waiting for.
    hosting: bool  # Whether this link is on the host's computer.
    cut_off: bool = False  # Whether it has lost the host, so that all of this may be old.

    @property
    def held_up(self) -> bool:
        return self.cut_off or bool(self.away)


class Opened(NamedTuple):
    """A game is on the board: a fresh deal, or one that was saved."""

    fresh: bool


class Hinted(NamedTuple):
    pass


class Finished(NamedTuple):
    result: Result


class Update(NamedTuple, Generic[BoardT]):
    view: View[BoardT]
    events: tuple[object, ...]  # Those above, and the game's own. They led to the view.

    @property
    def opens(self) -> bool:
        return any(isinstance(event, Opened) for event in self.events)
