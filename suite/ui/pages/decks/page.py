"""The Decks page: every deck, its cards, and what can be done with it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QTabWidget

from suite.catalogue import MEMORY
from suite.decks.generated import is_built_in
from suite.decks.pairs import PLAYING_CARDS, MemoryDeck
from suite.ui.pages.decks.actions import DeckActions
from suite.ui.pages.decks.chooser import deck_icon
from suite.ui.pages.decks.hardest import HardestTab
from suite.ui.pages.decks.pair_table import PairTable
from suite.ui.pages.decks.units import UnitPicker
from suite.ui.pages.page import Context, Page
from suite.ui.routes import Decks, MemoryChoices, NewGame, NewLesson
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs, deck_name
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import Button, boxed, column, row, stack_when_upright
from suite.ui.widgets.flow import Flow


class DecksPage(Page[Decks]):
    topic = "decks"
    left_by_escape = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: A deck is a set of Memory cards, such as Animals.
        self.heading.setText(self.tr("Decks"))
        self._decks: list[MemoryDeck] = []
        actions = self._actions = DeckActions(self, context, lambda: self.chosen, self._part)
        actions.changed.connect(self._fill)
        add = Button(self.tr("Add…"))
        menu = QMenu(add)
        actions.offer_adding(menu)
        add.setMenu(menu)

        self._list = QListWidget()
        self._list.setAccessibleName(self.tr("Decks"))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._offer_units)
        self.units = UnitPicker(PLAYING_CARDS)
        self.units.changed.connect(self._show_deck)
        #: Pairs of matching cards, not couples.
        self.table = PairTable(context.look.art, self.tr("Pairs"))
        self.hardest = HardestTab(context)
        self.hardest.requested.connect(self.requested)
        self.tabs = QTabWidget()
        for tab, title in (
            (boxed(column(self.table)), self.tr("Cards")),
            #: The pairs of cards that are missed most often.
            (self.hardest, self.tr("Hardest Pairs")),
        ):
            tab.setContentsMargins(0, GAP, 0, 0)
            self.tabs.addTab(tab, title)
        self.tabs.currentChanged.connect(self._show_deck)

        self._edit = Button("", actions.edit)
        self._share = Button(self.tr("Share…"), actions.share)
        self._remove = Button(self.tr("Remove…"), actions.remove)
        self._csv = Button(self.tr("Save as CSV…"), actions.save_csv)
        #: A button: start a game with this deck.
        self._start = Button(self.tr("Play"), self._play, primary=True)
        self._with_class = Button(self.tr("Play with a Class"), self._play_with_class)
        buttons = Flow(
            self.units,
            self._start,
            self._with_class,
            self._edit,
            self._share,
            self._csv,
            Button(self.tr("Print…"), actions.print_cards),
            self._remove,
        )
        self._body = row(self._list, self.tabs, spacing=WIDE)
        self._body.setStretch(0, 2)
        self._body.setStretch(1, 3)
        back = Button(self.tr("Back to the Menu"), self.quit_requested)
        self.set_contents([add, self.help_button(), back], self._body, buttons)
        self._fill("")

    @property
    def chosen(self) -> MemoryDeck:
        return self._decks[self._list.currentRow()]

    def open(self, route: Decks) -> None:
        self._list.setFocus()
        if route.path:
            self._actions.open_path(route.path)

    def take_over(self, old: "DecksPage") -> None:
        self._fill(old.chosen.id)
        self.units.set_deck(self.chosen, old.units.chosen())
        self._show_deck()
        self.tabs.setCurrentIndex(old.tabs.currentIndex())
        self._list.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        stack_when_upright(self._body, self.size())

    def _fill(self, chosen: str) -> None:
        self._list.clear()
        self._decks = self.context.store.decks.all()
        for deck in self._decks:
            icon, size = deck_icon(self.context.look.art, deck, self.devicePixelRatioF())
            text = fill("{0}\n{1}", deck_name(deck), count_pairs(deck.size))
            self._list.addItem(QListWidgetItem(icon, text))
            self._list.setIconSize(size.expandedTo(self._list.iconSize()))
        ids = [deck.id for deck in self._decks]
        self._list.setCurrentRow(ids.index(chosen) if chosen in ids else 0)

    def _part(self) -> MemoryDeck:
        """Return the chosen units of the chosen deck."""
        return self.chosen.only_units(self.units.chosen())

    def _offer_units(self, row: int) -> None:
        if row >= 0:
            self.units.set_deck(self.chosen)
            self._show_deck()

    def _show_deck(self) -> None:
        if self._list.currentRow() < 0:
            return
        deck, part = self.chosen, self._part()
        units = [part.unit_of(front) for front, _ in part.pairs] if part.units else []
        self.table.show_pairs(part.pairs, {}, units)
        self.table.scrollToTop()
        if self.tabs.currentWidget() is self.hardest:
            self.hardest.show_deck(deck)
        self._edit.setText(self.tr("Edit a Copy…") if is_built_in(deck) else self.tr("Edit…"))
        self._edit.setHidden(deck is PLAYING_CARDS)
        for button in (self._share, self._csv, self._remove):
            button.setHidden(is_built_in(deck))
        has_enough = part is deck or part.is_playable  # A unit may hold a single pair.
        for button in (self._start, self._with_class, self._share):
            button.setEnabled(has_enough)

    def _play(self) -> None:
        choices = MemoryChoices(deck_id=self.chosen.id, units=self.units.chosen())
        self.requested.emit(NewGame(MEMORY.key, choices=choices))

    def _play_with_class(self) -> None:
        choices = MemoryChoices(deck_id=self.chosen.id, units=self.units.chosen())
        self.requested.emit(NewLesson(choices))
