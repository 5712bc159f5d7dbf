"""The games of the suite. A page's code is loaded only when the page is first opened."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, NamedTuple

from suite.base.messages import Message
from suite.games import tictactoe
from suite.games.memory import rules as memory
from suite.games.record import Rules
from suite.storage.games import GameStore, SavedGame
from suite.ui.pages.page import Context, Page
from suite.ui.style.language import translated

MENU = "menu"
STATISTICS = "statistics"


class GameEntry(NamedTuple):
    """A game's key also names its tile in `assets/tiles` and its page in `instructions`."""

    title: Message
    blurb: Message
    page: str
    rules: Rules[Any] | None = None  # For games that are saved.


GAMES = {
    "memory": GameEntry(
        Message("Memory"),
        Message("Find the pairs with friends, alone or against the computer."),
        "suite.ui.pages.memory.page.MemoryPage",
        memory.RULES,
    ),
    "shedding": GameEntry(
        Message("Shedding Game"),
        Message("Open a game file and watch it, with every card explained."),
        "suite.ui.pages.shedding.page.SheddingPage",
    ),
    "tictactoe": GameEntry(
        Message("Tic-Tac-Toe"),
        Message("Get three in a row before a friend or the computer does."),
        "suite.ui.pages.tictactoe.page.TicTacToePage",
        tictactoe.RULES,
    ),
}
_PAGES = {key: entry.page for key, entry in GAMES.items()} | {
    MENU: "suite.ui.pages.menu.page.MenuPage",
    STATISTICS: "suite.ui.pages.statistics.page.StatisticsPage",
}


def game_title(key: str) -> str:
    return GAMES[key].title.render(translated)


def make_page(key: str, context: Context) -> Page:
    module, _, name = _PAGES[key].rpartition(".")
    page: Page = getattr(import_module(module), name)(context)
    return page


def load_game(games: GameStore, game_id: int) -> SavedGame | None:
    """A stored game, if its rules accept every move of it."""
    saved = games.load(game_id)
    entry = GAMES.get(saved.record.game) if saved else None
    if saved is None or entry is None or entry.rules is None:
        return None
    try:
        entry.rules.states(saved.record)
    except ValueError:
        return None
    return saved


def games_in_progress(games: GameStore) -> Iterator[SavedGame]:
    """The games that can be continued, the last played first."""
    return filter(None, (load_game(games, game_id) for game_id in games.unfinished_ids()))
