"""What the web side needs of the interface, which has the words and the painter."""

from collections.abc import Callable
from typing import Any, Protocol

from suite.base.messages import Message
from suite.cards.card import Card
from suite.net.web.messages import CardSize, Frame, Screen
from suite.play.view import Update, View


class Presenter(Protocol):
    def frame(self) -> Frame: ...

    def sentence(self, message: Message) -> str:
        """Return a message in the host's language."""

    def welcome(self, game: str) -> str:
        """Return what a guest reads while the others arrive."""

    def screen(
        self, update: Update[Any], before: View[Any] | None, image_of: Callable[[Card | None], int]
    ) -> Screen:
        """Describe an update to a page that shows the view `before`, if any.

        `image_of` gives the number of a card's image; None is the back.
        """

    def draw_card(self, card: Card | None, size: CardSize) -> bytes:
        """Return a card as a JPEG file."""
