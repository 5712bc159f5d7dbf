"""The ways into the window that the command line and the Python API share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from suite.games.memory.deal import Options
from suite.games.memory.pace import Pace
from suite.games.seats import Seat
from suite.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from suite.ui.pages.memory.page import MemoryPage
    from suite.ui.pages.turns.page import TurnPage


def open_game(window: MainWindow, game: str, seats: Sequence[Seat], ask: bool) -> "TurnPage[Any]":
    """Start a game with `seats`, or with `ask` open its prompt with them filled in."""
    page = cast("TurnPage[Any]", window.open_page(game))
    if ask:
        page.ask(seats)
    else:
        page.begin(seats)
    return page


def open_memory(
    window: MainWindow, seats: Sequence[Seat], ask: bool, pace: Pace | None, **choices: Any
) -> "MemoryPage":
    """`choices` are fields of Options. Raises InputError for a deck that cannot be used."""
    if pace is not None:
        window.context.preferences.update(pace=pace)
    page = cast("MemoryPage", window.open_page("memory"))
    if ask:
        page.options = replace(page.options, **choices)
        page.ask(seats)
    else:
        # Nothing remembered applies, so that one command gives everyone the same game.
        page.start_with(seats or page.remembered_seats(), Options(**choices))
    return page
