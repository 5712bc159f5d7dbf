"""Where the window should go. The commands, the API, the menus and the pages all say it so."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from suite.games.seats import Seat
from suite.play.link import Link

MENU = "menu"
STATISTICS = "statistics"
HOST, JOIN = "host", "join"  # Before a game across computers.
RESUME = "resume"  # Whichever page holds the unfinished game that was played last.


class Opening(NamedTuple):
    page: str = MENU
    path: str = ""  # A file or folder for the page to use.
    over_game: bool = False  # Set by the window: a game waits behind this page.

    saved: int | None = None  # A stored game to show,
    from_the_start: bool = False  # or to deal again.

    seats: tuple[Seat, ...] = ()  # For a new game; the last players if empty.
    choices: Mapping[str, Any] = MappingProxyType({})  # Some of the game's options.
    ask: bool = True  # Whether the prompt opens first, with these filled in.
    one_off: str = (
        ""  # The title of a solo game whose options are neither asked for nor remembered.
    )

    link: Link | None = None  # A game that is going already.
    game: str = ""  # For HOST: what is to be played,
    options: object = None  # and how.
    mailbox: str = ""  # The one server to use for HOST or JOIN, if that is not to be chosen.
    code: str = ""  # For JOIN.
    on_code: Callable[[str], object] | None = None  # Is told each code that HOST makes.

    preferences: Mapping[str, Any] = MappingProxyType({})  # To set before anything else.
