"""The games of the suite."""

from collections.abc import Callable
from typing import Any, NamedTuple

from suite.base.messages import Message
from suite.play.opening import DECKS, HOST, JOIN, MENU, STATISTICS
from suite.ui.deferred import deferred
from suite.ui.pages.page import Context, Page
from suite.ui.style.language import said


class GameEntry(NamedTuple):
    """A game's key also names its tile in `assets/tiles` and its page in `instructions`."""

    title: Message
    blurb: Message
    page: Callable[[Context], Page]
    reviewed: bool = False  # Whether a finished game can be gone through, or dealt again.
    progress: Callable[[Context], Any] | None = None  # Its panel in Statistics.


GAMES = {
    "memory": GameEntry(
        Message("Memory"),
        Message("Find the pairs with friends, alone or against the computer."),
        deferred("pages.memory.page:make_page"),
        reviewed=True,
        progress=deferred("pages.memory.progress:MemoryProgress"),
    ),
    "shedding": GameEntry(
        Message("Shedding Game"),
        Message("Open a game file and watch it, with every card explained."),
        deferred("pages.shedding.page:SheddingPage"),
    ),
    "tictactoe": GameEntry(
        Message("Tic-Tac-Toe"),
        Message("Get three in a row before a friend or the computer does."),
        deferred("pages.tictactoe.page:make_page"),
    ),
}
PAGES = {key: entry.page for key, entry in GAMES.items()} | {
    DECKS: deferred("pages.decks.page:DecksPage"),
    HOST: deferred("pages.friends.host:HostPage"),
    JOIN: deferred("pages.friends.join:JoinPage"),
    MENU: deferred("pages.menu.page:MenuPage"),
    STATISTICS: deferred("pages.statistics.page:StatisticsPage"),
}


def game_title(key: str) -> str:
    return said(GAMES[key].title)
