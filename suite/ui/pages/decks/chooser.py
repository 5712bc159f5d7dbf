"""The decks in the prompt, each with a preview, and the ways to add or change one."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QWidget

from suite.decks.generated import is_built_in
from suite.decks.pairs import PLAYING_CARDS, MemoryDeck
from suite.ui.pages.decks.actions import DeckActions
from suite.ui.pages.page import Context
from suite.ui.style.card_art import CardArt
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs, deck_name
from suite.ui.widgets.controls import Button
from suite.ui.widgets.flow import Flow

_CARD_WIDTH = 30
_ICON_CARDS = 3
_ICON_SEED = 5


def deck_icon(art: CardArt, deck: MemoryDeck, ratio: float) -> tuple[QIcon, QSize]:
    """Return an icon of a few of the deck's cards, always the same ones, and its size."""
    first_pair, *other_pairs = deck.select(_ICON_CARDS, seed=_ICON_SEED)
    cards = list(dict.fromkeys(first_pair))  # Both halves, if they differ.
    cards += [front for front, _ in other_pairs]
    return art.icon(cards[:_ICON_CARDS], _CARD_WIDTH, ratio)


class DeckChooser(QWidget):
    """A combo box of decks, beside a menu that adds, edits or removes one."""

    def __init__(self, context: Context, chosen: str) -> None:
        super().__init__()
        self._context = context
        self._decks: list[MemoryDeck] = []
        self.deck_actions = DeckActions(self, context, lambda: self.chosen)
        self.deck_actions.changed.connect(self._fill)

        manage = Button(self.tr("Your Decks…"))
        menu = QMenu(manage)
        self.deck_actions.offer_adding(menu)
        menu.addSeparator()
        self._edit = menu.addAction(self.tr("&Edit This Deck…"), self.deck_actions.edit)
        self._remove = menu.addAction(self.tr("Re&move This Deck…"), self.deck_actions.remove)
        manage.setMenu(menu)

        self._list = QComboBox(minimumContentsLength=16)
        self._list.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._list.setAccessibleName(self.tr("Deck"))
        self._list.currentIndexChanged.connect(self._enable_actions)
        manage.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setLayout(Flow(self._list, manage))
        context.look.changed.connect(self._redraw)
        self._fill(chosen)

    @property
    def chosen(self) -> MemoryDeck:
        return self._decks[self._list.currentIndex()]

    def choose(self, deck: MemoryDeck) -> None:
        self._fill(deck.id)

    def _fill(self, chosen: str) -> None:
        self._list.clear()
        self._decks = self._context.store.decks.all()
        for deck in self._decks:
            icon, size = deck_icon(self._context.look.art, deck, self.devicePixelRatioF())
            self._list.addItem(icon, fill("{0} · {1}", deck_name(deck), count_pairs(deck.size)))
            self._list.setIconSize(size.expandedTo(self._list.iconSize()))
        ids = [deck.id for deck in self._decks]
        self._list.setCurrentIndex(ids.index(chosen) if chosen in ids else 0)

    def _redraw(self) -> None:
        self._fill(self.chosen.id)

    def _enable_actions(self) -> None:
        self._edit.setEnabled(self.chosen is not PLAYING_CARDS)
        self._remove.setEnabled(not is_built_in(self.chosen))
