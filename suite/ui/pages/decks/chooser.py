"""The decks in the prompt, each as a fan of its cards, and the ways to add or change one."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from suite.cards.card import Card
from suite.decks.generated import is_built_in
from suite.decks.pairs import PLAYING_CARDS, MemoryDeck
from suite.ui.pages.decks.actions import DeckActions
from suite.ui.pages.page import Context
from suite.ui.style.card_art import SHAPE, CardArt, stretch
from suite.ui.style.language import count_pairs, deck_name
from suite.ui.style.look import Look
from suite.ui.widgets.controls import Button, Label, column
from suite.ui.widgets.picture_button import PictureButton
from suite.ui.widgets.shelf import Shelf

_CARD_WIDTH = 30
_SAMPLE_CARDS = 3
_SAMPLE_SEED = 5
_DECKS_ON_A_PAGE = 7
_MOST_WORDS = 3  # Of the chosen deck's name.
_FAN_ANGLES = (0, -17, 17)  # In degrees, from the top card down.
_FAN_CARD = 0.86  # A card's height, over the fan's.
_FAN_PIVOT = 1.1  # How far below its centre a card turns, in card heights.


def deck_icon(art: CardArt, deck: MemoryDeck, ratio: float) -> tuple[QIcon, QSize]:
    """Return an icon of a few of the deck's cards, always the same ones, and its size."""
    return art.icon(_sample(deck), _CARD_WIDTH, ratio)


def _sample(deck: MemoryDeck) -> list[Card]:
    first_pair, *other_pairs = deck.select(_SAMPLE_CARDS, seed=_SAMPLE_SEED)
    cards = list(dict.fromkeys(first_pair))  # Both halves, if they differ.
    cards += [front for front, _ in other_pairs]
    return cards[:_SAMPLE_CARDS]


class _Fan(PictureButton):
    shape = 1.4

    def __init__(self, look: Look, deck: MemoryDeck) -> None:
        super().__init__(look, deck_name(deck))
        self.deck = deck
        self.setCheckable(True)
        self.setAccessibleDescription(count_pairs(deck.size))

    @cached_property
    def _cards(self) -> list[Card]:
        """The cards to show. A picture is shown without its word."""
        return [replace(card, text="") if card.picture else card for card in _sample(self.deck)]

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height() * _FAN_CARD
        width, pivot = height * SHAPE, height * _FAN_PIVOT
        place = QRectF(-width / 2, -pivot - height / 2, width, height)
        ratio = 2 * self.devicePixelRatioF()  # A turned card blurs at its own resolution.
        for card, angle in reversed(list(zip(self._cards, _FAN_ANGLES, strict=False))):
            painter.save()
            painter.translate(rect.center().x(), rect.top() + height / 2 + pivot + 1)
            painter.rotate(angle)
            stretch(painter, place, self.look.art.pixmap(card, width, ratio))
            painter.restore()


class DeckChooser(QWidget):
    """A shelf of decks over the chosen one's name. Its owner finds a place for `manage`."""

    changed = Signal()

    def __init__(self, context: Context, chosen: str) -> None:
        super().__init__()
        self._context = context
        self._fans: list[_Fan] = []
        self.chosen = PLAYING_CARDS
        self.deck_actions = DeckActions(self, context, lambda: self.chosen)
        self.deck_actions.changed.connect(self._fill)

        self.manage = Button(self.tr("Your Decks…"))
        menu = QMenu(self.manage)
        self.deck_actions.offer_adding(menu)
        menu.addSeparator()
        self._edit = menu.addAction(self.tr("&Edit This Deck…"), self.deck_actions.edit)
        self._remove = menu.addAction(self.tr("Re&move This Deck…"), self.deck_actions.remove)
        self.manage.setMenu(menu)

        #: A deck is a set of Memory cards, such as Animals.
        self._shelf = Shelf(context.look, self.tr("Deck"), _DECKS_ON_A_PAGE)
        self._shelf.paged.connect(self._place_name)
        name_line = Label(role="caption")  # Keeps a line free for the name to move along.
        self._name = Label(role="caption")
        self._name.setParent(self)
        self.setLayout(column(self._shelf, name_line, spacing=0))
        context.look.settled.connect(self.update)
        self._fill(chosen)

    def set_side(self, side: float) -> None:
        """Ask for fans `side` pixels high."""
        self._shelf.set_side(side)

    def _fill(self, chosen: str) -> None:
        self._fans = [_Fan(self._context.look, deck) for deck in self._context.store.decks.all()]
        self._shelf.set_buttons(self._fans)
        for fan in self._fans:
            fan.clicked.connect(self._choose_clicked)
        fan = next((fan for fan in self._fans if fan.deck.id == chosen), self._fans[0])
        self._choose(fan)
        self._shelf.turn_to(fan)

    def _choose_clicked(self) -> None:
        fan = self.sender()
        assert isinstance(fan, _Fan)
        self._choose(fan)

    def _choose(self, chosen: _Fan) -> None:
        self.chosen = chosen.deck
        for fan in self._fans:
            fan.setChecked(fan is chosen)
        words = deck_name(self.chosen).split()
        self._name.setText(" ".join(words[:_MOST_WORDS]) + ("…" if words[_MOST_WORDS:] else ""))
        self._edit.setEnabled(self.chosen is not PLAYING_CARDS)
        self._remove.setEnabled(not is_built_in(self.chosen))
        self._place_name()
        self.changed.emit()

    def _place_name(self) -> None:
        """Put the name under the chosen fan, while that is on the page."""
        on_show = [fan for fan in self._fans if fan.isChecked() and not fan.isHidden()]
        self._name.setVisible(bool(on_show))
        for fan in on_show:
            self._name.adjustSize()
            left = fan.geometry().center().x() - self._name.width() // 2
            left = max(0, min(left, self._shelf.width() - self._name.width()))
            self._name.move(left, self._shelf.height())
