"""What a game hands to the turn page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from suite.play.opening import Opening
from suite.play.view import View
from suite.ui.pages.page import Context, Page
from suite.ui.pages.turns.stage import BoardMaker
from suite.ui.pages.turns.words import Words
from suite.ui.style.look import Look


class OptionsForm(QWidget):
    """The game's half of the prompt, under the players. `extras` stay folded until asked for."""

    extras: QWidget
    unusual = False  # Whether something among the extras is set that people should see.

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


class Parts(NamedTuple):
    game: str
    board: BoardMaker
    words: Words[Any]
    form: Callable[[Context, Any], OptionsForm] | None = None  # From the options to show.
    review: Callable[[Look, View[Any]], Review] | None = None
    # Gets the choices of an opening ready, which may take a dialog, and then hands it on.
    prepare: Callable[[Page, Opening, Callable[[Opening], object]], object] | None = None
