"""Card Suite. The public API is what `__all__` lists; everything else may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from suite.api import Memory, TicTacToe
    from suite.cards.card import Card
    from suite.cards.deck import Deck
    from suite.games.result import PlayerResult, Result

__version__ = "1.1.0"
__all__ = ["Card", "Deck", "Memory", "PlayerResult", "Result", "TicTacToe"]

_HOMES = {
    "Card": "suite.cards.card",
    "Deck": "suite.cards.deck",
    "Memory": "suite.api",
    "PlayerResult": "suite.games.result",
    "Result": "suite.games.result",
    "TicTacToe": "suite.api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return list(__all__)
