"""The one declaration of each game.

The parts above this layer are named as `module:attribute` and loaded on first use, so that the
menu starts without any game's referee, computer players or board.
"""

from dataclasses import dataclass
from typing import Any

from suite.base.messages import Message
from suite.games.memory.rules import MemoryRules
from suite.games.rules import Rules
from suite.games.tictactoe.rules import TicTacToeRules


@dataclass(frozen=True, kw_only=True)
class Game:
    """A tile on the menu."""

    key: str  # Also names its drawing in `assets/tiles` and its page in `instructions`.
    title: Message
    blurb: Message


@dataclass(frozen=True, kw_only=True)
class TurnGame(Game):
    """A game in which players take turns."""

    rules: Rules[Any, Any]
    playbook: str  # Its Playbook.
    interface: str  # The function that makes its GameInterface from a Context.
    progress_panel: str | None = None  # Its panel in Statistics.
    has_review: bool = False  # Whether a finished game can be gone through, or dealt again.


MEMORY = TurnGame(
    key="memory",
    #: The name of the game of finding pairs, not a computer's memory.
    title=Message("Memory"),
    blurb=Message("Find the pairs with friends, alone or against the computer."),
    rules=MemoryRules(),
    playbook="suite.play.memory:MemoryPlaybook",
    interface="suite.ui.pages.memory.interface:make_interface",
    progress_panel="suite.ui.pages.memory.progress:MemoryProgress",
    has_review=True,
)
SHEDDING = Game(
    key="shedding",
    #: A card game whose players try to get rid of their cards.
    title=Message("Shedding Game"),
    blurb=Message("Open a game file and watch it, with every card explained."),
)
TICTACTOE = TurnGame(
    key="tictactoe",
    title=Message("Tic-Tac-Toe"),
    #: A row is a line of three marks.
    blurb=Message("Get three in a row before a friend or the computer does."),
    rules=TicTacToeRules(),
    playbook="suite.play.tictactoe:TicTacToePlaybook",
    interface="suite.ui.pages.tictactoe.interface:make_interface",
)

GAMES = {game.key: game for game in (MEMORY, SHEDDING, TICTACTOE)}  # In the menu's order.
TURN_GAMES = {key: game for key, game in GAMES.items() if isinstance(game, TurnGame)}
