"""Each person's hardest pairs in a deck, and a game of just those."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from suite.catalogue import MEMORY
from suite.decks.pairs import PLAYING_CARDS, MemoryDeck
from suite.games.memory.options import Options
from suite.games.memory.practice import LATEST_GAMES, HardPair, hardest
from suite.games.seats import Seat
from suite.ui.pages.decks.pair_table import PairTable
from suite.ui.pages.page import Context
from suite.ui.routes import SoloGame
from suite.ui.style.direction import fill
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Button, Label, column, row


class HardestTab(QWidget):
    """Shows the pairs that the chosen person misses most, and offers to deal just those."""

    requested = Signal(object)  # A Route.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._deck = PLAYING_CARDS
        self._people: list[tuple[Seat, list[HardPair]]] = []
        self._player = QComboBox()
        self._player.setAccessibleName(self.tr("Player"))
        self._player.currentIndexChanged.connect(self._show_player)
        self._deal = Button(self.tr("Deal These"), self._practise)
        self.table = PairTable(context.look.art, self.tr("Hardest pairs"), self.tr("Missed"))
        self._empty = Label(
            self.tr("Play with this deck, and the pairs that slip away will show here."), wrap=True
        )
        self.setLayout(column(row(self._player, self._deal, STRETCH), self._empty, self.table))

    def show_deck(self, deck: MemoryDeck) -> None:
        self._player.clear()
        self._deck = deck
        store = self._context.store
        ids = store.memory_history.latest_with(deck.id, deck.name, LATEST_GAMES)
        records = (saved.record for saved in map(store.games.load, ids) if saved)
        self._people = list(hardest(records, deck).items())
        self._player.addItems([player_name(seat) for seat, _ in self._people])
        self._empty.setHidden(bool(self._people))
        for widget in (self._player, self._deal):
            widget.setVisible(bool(self._people))

    def _show_player(self, index: int) -> None:
        found = self._people[index][1] if index >= 0 else []
        notes = {
            row: fill(self.tr("in {missed} of %n game(s)", "", pair.dealt), missed=pair.missed)
            for row, pair in enumerate(found)
        }
        part = replace(self._deck, pairs=tuple(self._deck.pairs[pair.place] for pair in found))
        self.table.show_pairs(part.pairs, notes)
        self._deal.setEnabled(part.is_playable)

    def _practise(self) -> None:
        seat, found = self._people[self._player.currentIndex()]
        options = Options(len(found), self._deck.id, only=tuple(pair.place for pair in found))
        title = self.tr("Hardest pairs")
        self.requested.emit(SoloGame(MEMORY.key, title, options, seat))
