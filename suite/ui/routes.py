"""The places that the window can go: one small type for each. This module needs no Qt."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, get_args

from suite.catalogue import MEMORY, SHEDDING
from suite.decks.reading import Choices
from suite.games.memory import journey
from suite.games.memory.lesson import SavedLesson
from suite.games.memory.options import Options
from suite.games.pace import Pace
from suite.games.rejoin import Bookmark
from suite.games.seats import Seat

if TYPE_CHECKING:
    from suite.play.visit import Visit
    from suite.storage.store import Unfinished


@dataclass(frozen=True)
class MemoryChoices:
    """What a command, a program or another page asks of a game of Memory. None is left open."""

    pairs: int | None = None
    deck_id: str | None = None
    deck: str | None = None  # A deck's name, or the path of a file or folder.
    reading: Choices = field(default_factory=Choices)  # For a `deck` that is a list.
    number: int | None = None
    hints: bool | None = None
    one_pair_a_turn: bool | None = None
    peek: float | None = None
    pace: Pace | None = None
    face_up: bool | None = None
    units: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        self.laid_over(Options())  # Raises InputError for a value that is out of range.

    def laid_over(self, options: Options) -> Options:
        """Return `options`, changed wherever a choice was made."""
        return replace(
            options,
            pairs=options.pairs if self.pairs is None else self.pairs,
            deck=options.deck if self.deck_id is None else self.deck_id,
            number=options.number if self.number is None else self.number,
            hints=options.hints if self.hints is None else self.hints,
            one_pair_a_turn=(
                options.one_pair_a_turn if self.one_pair_a_turn is None else self.one_pair_a_turn
            ),
            peek=options.peek if self.peek is None else self.peek,
            face_up=options.face_up if self.face_up is None else self.face_up,
            units=options.units if self.units is None else self.units,
        )


@dataclass(frozen=True)
class Hosting:
    """Where a command says that guests are to be met."""

    mailbox: str = ""  # The one server to use, with no choice.
    listen: str = ""  # The one address to serve on this network.
    nearby: bool = False  # Whether to start on this network, whatever was chosen last.


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class Statistics:
    over_game: bool = False  # Set by the window: whether a game waits behind the page.


@dataclass(frozen=True)
class Decks:
    path: str = ""  # A file or folder to add as a deck.


@dataclass(frozen=True)
class Shedding:
    path: str = ""  # A game file to watch.


JourneyTab = Literal["map", "album", "calendar"]
JOURNEY_TABS: tuple[JourneyTab, ...] = get_args(JourneyTab)


@dataclass(frozen=True)
class Journey:
    player: Seat | None = None  # Whoever played last, if None.
    tab: JourneyTab = "map"


@dataclass(frozen=True)
class NewGame:
    game: str
    seats: tuple[Seat, ...] = ()  # The last players, if empty.
    ask: bool = True  # Whether the prompt opens first.
    choices: object = None  # Of the game's own type, such as MemoryChoices.
    hosting: Hosting = Hosting()


@dataclass(frozen=True)
class SoloGame:
    """A set game for one, such as today's deal. Its options are not asked for or remembered."""

    game: str
    title: str  # For the prompt.
    options: object
    player: Seat | None = None  # The prompt asks, if None.
    opponent: str = ""  # The level of a computer to play against.


@dataclass(frozen=True)
class GameWithFile:
    """The prompt of a game, with a dropped file or folder as its deck."""

    game: str
    path: str


@dataclass(frozen=True)
class StoredGame:
    id: int
    from_the_start: bool = False  # Whether to deal it again.
    hosting: Hosting = Hosting()


@dataclass(frozen=True)
class Join:
    """The form for joining a friend. With both a code and a name, it joins at once."""

    code: str = ""
    name: str = ""
    mailbox: str = ""  # The one server to use, if that is not to be chosen.


@dataclass(frozen=True)
class Rejoin:
    bookmark: Bookmark


@dataclass(frozen=True)
class FriendsGame:
    """The game in a friend's room, once they have let this computer in."""

    visit: "Visit"


@dataclass(frozen=True)
class NewLesson:
    """The teacher's page. A recent, unfinished lesson may go on instead: see `lesson_for`."""

    choices: MemoryChoices = field(default_factory=MemoryChoices)
    start_at: int | None = None  # The first round begins once this many pupils have joined.
    listen: str = ""  # The one address to serve on this network.


@dataclass(frozen=True)
class StoredLesson:
    class_id: int
    listen: str = ""


@dataclass(frozen=True)
class Resume:
    """The unfinished game that was played last."""

    hosting: Hosting = Hosting()


@dataclass(frozen=True)
class OpenFile:
    """Whichever page a drop of this file or folder leads to."""

    path: str


GameRoute = NewGame | SoloGame | GameWithFile | StoredGame | FriendsGame
ClassRoute = NewLesson | StoredLesson
PageRoute = Menu | Statistics | Decks | Shedding | Journey | Join | Rejoin | GameRoute | ClassRoute
Route = PageRoute | Resume | OpenFile


def to_game(key: str) -> NewGame | Shedding:
    """Return where a game's tile leads."""
    return Shedding() if key == SHEDDING.key else NewGame(key)


def to_journey_board(number: int, player: Seat) -> SoloGame:
    options, opponent = journey.options_for(number), journey.board(number).opponent
    return SoloGame(MEMORY.key, "", options, player, opponent)


def to_unfinished(
    saved: "Unfinished", hosting: Hosting | None = None
) -> StoredGame | StoredLesson | Rejoin:
    """Return where Continue leads."""
    hosting = hosting or Hosting()
    if isinstance(saved, Bookmark):
        return Rejoin(saved)
    if isinstance(saved, SavedLesson):
        return StoredLesson(saved.lesson.school_class.id, hosting.listen)
    return StoredGame(saved.id, hosting=hosting)
