"""What a game hands to the turn page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from suite.base.deferred import load
from suite.catalogue import TURN_GAMES
from suite.play.view import View
from suite.ui.pages.page import AnyPage, Context
from suite.ui.pages.turns.board import Board
from suite.ui.pages.turns.words import Words
from suite.ui.style.look import Look


class OptionsForm(QWidget):
    """The game's half of the prompt, under the players. `extras` stay folded until asked for."""

    extras: QWidget

    def fit(self, side: int, upright: bool) -> None:
        """Size the pictures to go with portraits `side` pixels high. `upright` stacks them."""

    def is_unusual(self) -> bool:
        """Tell whether something among the extras is set that people should know of."""
        return False

    def options(self) -> object:
        raise NotImplementedError

    def submit(self) -> None:
        """The game is starting."""

    def open_path(self, path: str) -> None:
        """Use a file or folder that was dropped on the window."""


class Review(QWidget):
    """A way through a finished game."""

    changed = Signal()
    closed = Signal()

    def heading(self) -> str:
        raise NotImplementedError

    def take_focus(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)


class OptionsSource:
    """Where a game's options come from. This one is for a game that has none."""

    def choose(
        self, page: AnyPage, choices: object, remembered: bool, use: Callable[[object], object]
    ) -> None:
        """Lay a route's `choices` over the defaults or the `remembered` options; pass on to `use`.

        That may take a dialog over `page`. Raises InputError for a choice that cannot be had.
        """
        use(None)

    def remember(self, options: object) -> None:
        """Make these the options last used."""


@dataclass(frozen=True)
class GameInterface:
    board: type[Board[Any, Any]]
    words: Words[Any]
    options: OptionsSource = field(default_factory=OptionsSource)
    form: Callable[[Context, Any], OptionsForm] | None = None  # Made from the options to show.
    review: Callable[[Look, View[Any]], Review] | None = None  # Made from the last view.


def interface_of(game: str, context: Context) -> GameInterface:
    interface: GameInterface = load(TURN_GAMES[game].interface)(context)
    return interface
