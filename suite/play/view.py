"""What a device is told of a game: plain data, with nothing in it that its players may not see."""

from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from msgspec import Meta, Struct, structs

from suite.games.limits import Count, Places, SeatNumber, SeatNumbers
from suite.games.record import Record
from suite.games.result import Result, Tally
from suite.games.seats import MOST_SEATS, Seat

BoardT = TypeVar("BoardT")

Key = Annotated[str, Meta(pattern=r"^[a-z_]{1,30}\Z")]  # Of a game or a variant.
Reaction = Literal["wave", "clap", "laugh"]
RoundState = Literal["playing", "paused", "over"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)


class Company(Struct, frozen=True):
    """Where the players of a game are."""

    away: SeatNumbers = ()  # Guests who have lost their connection, or are fetching the cards.
    left: SeatNumbers = ()  # Guests who chose Quit.
    unready: SeatNumbers = ()  # People elsewhere whom the start of the game is waiting for.
    want_rematch: SeatNumbers = ()
    can_rematch: bool = True  # False if too few players are left.
    round_state: RoundState | None = None  # Of the class's round, in a pupil's view.
    # A guest's own device sets these two.
    cut_off: bool = False  # Whether it has lost the host, so that the view may be old.
    host_left: bool = False  # Whether that is because the host chose Quit.

    @property
    def missing(self) -> tuple[int, ...]:
        """The seats that the host may give to someone else."""
        return (*self.left, *self.away)


class View(Struct, Generic[BoardT], frozen=True):
    game: Key
    step: Count  # Grows with each move and each deal. A request names the step that it answers.
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MOST_SEATS)]
    mine: SeatNumbers  # The seats of the people at this device. Someone who watches has none.
    variants: Annotated[tuple[Key, ...], Meta(max_length=10)]  # Empty in a plain game.
    board: BoardT  # Each game has its own type.
    tally: Tally
    acting: SeatNumber  # The seat shown as playing. Through a pause, it is the one that moved.
    mover: SeatNumber  # The seat whose move comes next.
    playable: Places  # The moves that this device may make now.
    waits_for_click: bool
    offers_hints: bool
    can_hint: bool
    ended: bool  # Whether the game is over and its last move has been seen.
    result: Result | None  # Set from the last move on.
    record: Record[Any] | None  # Set with the result, because nothing is hidden any more.
    hosting: bool = False  # Whether this device holds the game.
    company: Company = Company()

    @property
    def held_up(self) -> bool:
        """Whether the game is unfinished, and stopped by a teacher or for the lack of someone."""
        company = self.company
        someone_is_missing = company.cut_off or company.missing or company.unready
        round_has_stopped = company.round_state in ("paused", "over")
        return bool(someone_is_missing or round_has_stopped) and self.result is None

    def without_host(self, host_left: bool) -> "View[BoardT]":
        """Return this view as a guest shows it once the host is out of reach."""
        company = structs.replace(
            self.company, cut_off=True, host_left=host_left, can_rematch=False
        )
        return structs.replace(
            self,
            company=company,
            playable=(),
            can_hint=False,
            waits_for_click=False,
            ended=self.result is not None,  # The host will not end the last pause now.
        )


class Opened(Struct, frozen=True, tag=True):
    """A game is put on the board. The view that comes with it owes nothing to earlier ones."""

    fresh: bool  # Whether it has just been dealt.


class Hinted(Struct, frozen=True, tag=True):
    pass


class Reacted(Struct, frozen=True, tag=True):
    seat: SeatNumber
    reaction: Reaction


class Finished(Struct, frozen=True, tag=True):
    result: Result


class Update(Struct, Generic[BoardT], frozen=True):
    view: View[BoardT]
    # What led to the view: the events above, and the game's own.
    events: Annotated[tuple[Any, ...], Meta(max_length=10)] = ()

    @property
    def opens(self) -> bool:
        return any(isinstance(event, Opened) for event in self.events)
