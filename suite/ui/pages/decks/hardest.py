"""The hardest pairs in a deck, for everyone or for one person, and a game of just those."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from suite.catalogue import MEMORY
from suite.decks.pairs import PLAYING_CARDS, MemoryDeck
from suite.games.memory.options import Options
from suite.games.memory.practice import LATEST_GAMES, LATEST_ROUNDS, HardestPairs, HardPair
from suite.games.seats import Seat
from suite.ui.pages.decks.pair_table import PairTable
from suite.ui.pages.page import Context
from suite.ui.routes import SoloGame
from suite.ui.style.direction import fill
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Button, Label, column, row

_STEPS_AT_ONCE = 10


class HardestTab(QWidget):
    """Shows the pairs that the chosen person misses most, and offers to deal just those."""

    requested = Signal(object)  # A Route.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._deck = PLAYING_CARDS
        self._people: list[tuple[Seat | None, list[HardPair]]] = []  # None is everyone.
        self._hardest = HardestPairs(self._deck)
        self._steps: Iterator[None] = iter(())
        # A long history is read a little at a time, so that the window stays responsive.
        self._reader = QTimer(self)
        self._reader.timeout.connect(self._read_on)
        self._player = QComboBox()
        self._player.setAccessibleName(self.tr("Player"))
        self._player.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._player.currentIndexChanged.connect(self._show_player)
        self._deal = Button(self.tr("Practise These"), self._practise)
        #: The pairs of cards that are missed most often.
        self.table = PairTable(
            context.look.art,
            self.tr("Hardest pairs"),
            #: A pair that the player had seen, and failed to take.
            self.tr("Missed"),
        )
        self._status = Label(wrap=True)
        self.setLayout(column(row(self._player, self._deal, STRETCH), self._status, self.table))

    def show_deck(self, deck: MemoryDeck) -> None:
        self._player.clear()
        self._deck = deck
        self._hardest = HardestPairs(deck)
        self._steps = self._count_games()
        self._show_status(self.tr("Looking through the games…"))
        self._reader.start()
        self._read_on()

    def _count_games(self) -> Iterator[None]:
        """Count the deck's games, and yield after each short step."""
        store = self._context.store
        for game_id in store.memory_history.latest_with(self._deck, LATEST_GAMES):
            if game_id is not None and (saved := store.games.load(game_id)):
                self._hardest.add_game(saved.record)
            yield
        for deal, moves in store.memory_history.pupils_games(self._deck, LATEST_ROUNDS):
            self._hardest.add_pupils_game(deal, moves)
            yield

    def _read_on(self) -> None:
        try:
            for _ in range(_STEPS_AT_ONCE):
                next(self._steps)
        except StopIteration:
            self._reader.stop()
            self._show_people()

    def _show_people(self) -> None:
        if everyones := self._hardest.for_everyone():
            people = self._hardest.by_person()
            self._people = [(None, everyones), *people.items()]
            self._player.addItems([self.tr("Everyone"), *map(player_name, people)])
            if list(people.values()) == [everyones]:  # Only one person has played.
                self._player.setCurrentIndex(1)
            self._show_status("")
        else:
            self._show_status(
                self.tr("Play with this deck, and the pairs that slip away will show here.")
            )

    def _show_status(self, text: str) -> None:
        """Show a text in place of the controls, or with no text, the controls."""
        self._status.setText(text)
        self._status.setVisible(bool(text))
        for widget in (self._player, self._deal):
            widget.setHidden(bool(text))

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
