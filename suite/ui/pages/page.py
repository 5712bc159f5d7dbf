"""What a page of the main window is, and what it is given."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Self, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.play.clock import Scheduler
from suite.storage.store import Store
from suite.ui.audio.sounds import Sounds
from suite.ui.style import translations
from suite.ui.style.look import Look
from suite.ui.style.preferences import Preferences
from suite.ui.style.theme import GAP
from suite.ui.widgets.controls import Button, ElidedLabel, Item, Ticker, column, padded
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.notices import NoticeBar

RouteT = TypeVar("RouteT")


class Context(NamedTuple):
    """The services of one window."""

    store: Store
    scheduler: Scheduler
    preferences: Preferences
    look: Look
    sounds: Sounds
    notices: NoticeBar


class Page(QWidget, Generic[RouteT]):
    """A page is made when it is opened, and deleted when it is left. It emits its requests."""

    quit_requested = Signal()
    back_requested = Signal()  # To the game that waits behind this page, or else to the menu.
    players_edited = Signal()  # A game that waits behind this page would undo that.
    help_requested = Signal()
    settings_requested = Signal()
    requested = Signal(object)  # A Route.
    game_finished = Signal(object)  # The Result.

    code_made = Signal(str)  # For a guest to join by.
    link_made = Signal(str)  # For a browser to join by.
    topic_changed = Signal()

    topic = ""  # What the page shows: a game's key, or its own name. Its notices go under it.
    help_topic = ""  # The page of the instructions that F1 opens, if it is not `topic`.
    left_by_escape = False

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.language = translations.in_use()
        self.heading = ElidedLabel(role="title")
        self.heading.least_letters = 9

    def set_topic(self, topic: str, help_topic: str = "") -> None:
        if (topic, help_topic) != (self.topic, self.help_topic):
            if topic != self.topic:
                self.context.notices.withdraw(self.topic)
            self.topic, self.help_topic = topic, help_topic
            self.topic_changed.emit()

    def open(self, route: RouteT) -> None:
        """Show what `route` asks for. The page is on screen by now."""

    def new_game(self) -> None:
        """New Game was chosen."""

    def set_on_screen(self, on_screen: bool) -> None:
        """The window was minimised or covered by a dialog, or has come back."""

    def reread(self) -> None:
        """An outage is over, and the games that waited through it have other ids now."""

    def take_focus(self) -> None:
        """The page is back in front."""
        if widget := self.focusWidget():
            widget.setFocus()

    def take_over(self, old: Self) -> None:
        """Go on where `old` stands, in the language now in use. It is called in place of `open`."""
        raise NotImplementedError

    def may_leave(self, retry: Callable[[], object]) -> bool:
        """Return whether nothing would be lost. Otherwise ask, and call `retry` after a yes."""
        return True

    def leave(self) -> None:
        """The page is about to go: stop everything, and save."""

    def set_heading_role(self, role: str) -> None:
        """Give the heading another of the style sheet's type sizes."""
        if role != self.heading.property("role"):
            self.heading.setProperty("role", role)
            self.style().unpolish(self.heading)
            self.style().polish(self.heading)
            self._heading_holder.updateGeometry()

    def help_button(self) -> Button:
        return Button(self.tr("How to Play"), self.help_requested)

    def quit_button(self) -> Button:
        #: Leaves the game for the menu. The program stays open.
        return Button(self.tr("Quit"), self.quit_requested)

    def set_contents(self, buttons: Sequence[QWidget], *body: Item) -> None:
        """Lay out the heading and `buttons` in a row, with `body` below."""
        self._heading_holder = Ticker(self.heading)
        layout = column(Flow(self._heading_holder, *buttons), *body)
        layout.setStretch(1, 1)
        self.setLayout(padded(layout, GAP))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.left_by_escape and event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        sides = GAP if self.width() > self.height() else 0  # An upright window has none to spare.
        self.setContentsMargins(sides, 0, sides, 0)


AnyPage = Page[Any]
