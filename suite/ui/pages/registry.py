"""The games of the suite. A page's code is loaded only when the page is first opened."""

from pkgutil import resolve_name
from typing import Any, NamedTuple

from suite.base.messages import Message
from suite.play.opening import MENU, STATISTICS
from suite.ui.pages.page import Context, Page
from suite.ui.style.language import translated


class GameEntry(NamedTuple):
    """A game's key also names its tile in `assets/tiles` and its page in `instructions`."""

    title: Message
    blurb: Message
    page: str  # What makes its page from a Context, as `module:name` under `suite.ui.pages`.
    reviewed: bool = False  # Whether a finished game can be gone through, or dealt again.
    progress: str = ""  # Likewise, what makes its panel of one player's progress in Statistics.


GAMES = {
    "memory": GameEntry(
        Message("Memory"),
        Message("Find the pairs with friends, alone or against the computer."),
        "memory.page:make_page",
        reviewed=True,
        progress="memory.progress:MemoryProgress",
    ),
    "shedding": GameEntry(
        Message("Shedding Game"),
        Message("Open a game file and watch it, with every card explained."),
        "shedding.page:SheddingPage",
    ),
    "tictactoe": GameEntry(
        Message("Tic-Tac-Toe"),
        Message("Get three in a row before a friend or the computer does."),
        "tictactoe.page:make_page",
    ),
}
_PAGES = {key: entry.page for key, entry in GAMES.items()} | {
    MENU: "menu.page:MenuPage",
    STATISTICS: "statistics.page:StatisticsPage",
}


def game_title(key: str) -> str:
    return GAMES[key].title.render(translated)


def make_page(key: str, context: Context) -> Page:
    page: Page = load(_PAGES[key])(context)
    return page


def load(name: str) -> Any:
    return resolve_name(f"suite.ui.pages.{name}")
