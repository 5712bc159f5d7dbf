"""Where the window should go. The commands, the API, the menus and the pages all say it so."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from suite.decks.reading import Choices
from suite.games.seats import Seat
from suite.play.link import Link

MENU = "menu"
STATISTICS = "statistics"
DECKS = "decks"
HOST, JOIN = "host", "join"  # Before a game across computers.
RESUME = "resume"  # Whichever page holds the unfinished game that was played last.
ANY_FILE = "open"  # Whichever page a drop of `path` would lead to.


class Opening(NamedTuple):
    page: str = MENU
    path: str = ""  # A file or folder for the page to use.
    over_game: bool = False  # Set by the window: a game waits behind this page.

    saved: int | None = None  # A stored game to show,
    from_the_start: bool = False  # or to deal again.

    seats: tuple[Seat, ...] = ()  # For a new game; the last players if empty.
    choices: Mapping[str, Any] = MappingProxyType({})  # Some of the game's options.
    reading: Choices = Choices()  # For a deck among them that is a list.
    ask: bool = True  # Whether the prompt opens first, with these filled in.
    options: object = None  # All of them, in place of `choices`.
    one_off: str = ""  # The title of a solo game whose options are not asked for or remembered.

    link: Link | None = None  # A game that is going already.
    handed_on: Any = None  # Where a page of this kind stood, in that page's own terms.
    game: str = ""  # For HOST: what is to be played.
    mailbox: str = ""  # The one server to use for HOST or JOIN, if that is not to be chosen.
    code: str = ""  # For JOIN.
    on_code: Callable[[str], object] | None = None  # Is told each code that HOST makes.

    preferences: Mapping[str, Any] = MappingProxyType({})  # To set before anything else.
