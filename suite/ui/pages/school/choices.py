"""What the teacher chooses for the next round."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from suite.decks.pairs import MemoryDeck
from suite.games.memory.lesson import TEAM_COUNTS, RoundChoices
from suite.games.memory.options import SIZES
from suite.ui.pages.decks.units import UnitPicker
from suite.ui.style.language import count_pairs, deck_name
from suite.ui.widgets.flow import Flow

_TIME_LIMITS = (1, 2, 3, 5, 10, 15, 20)  # Minutes.
_DECK_LETTERS = 12


class ChoicesBar(QWidget):
    """A row of lists, each of which says what it is, so that it needs no label."""

    changed = Signal(object)  # The RoundChoices.

    def __init__(self, decks: list[MemoryDeck], choices: RoundChoices) -> None:
        super().__init__()
        self._decks = decks
        self._options = options = choices.options
        deck_names = {deck.id: deck_name(deck) for deck in decks}
        #: A deck is a set of Memory cards, such as Animals.
        self.deck = _choice_box(self.tr("Deck"), deck_names, options.deck)
        self.deck.setMinimumContentsLength(_DECK_LETTERS)
        self.deck.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.units = UnitPicker(decks[self.deck.currentIndex()], options.units)
        sizes = {pairs: count_pairs(pairs) for pairs in SIZES}
        #: Pairs of matching cards, not couples.
        self.pairs = _choice_box(self.tr("Pairs"), sizes, options.pairs)
        faces = {False: self.tr("Face down"), True: self.tr("Face up")}
        #: Whether the cards lie face down or face up.
        self.faces = _choice_box(self.tr("Cards"), faces, options.face_up)
        limits = {0: self.tr("No time limit")}
        limits |= {60 * minutes: self.tr("%n minute(s)", "", minutes) for minutes in _TIME_LIMITS}
        self.time_limit = _choice_box(self.tr("Time limit"), limits, choices.time_limit or 0)
        teams = {
            count: self.tr("%n team(s)", "", count) if count else self.tr("No teams")
            for count in TEAM_COUNTS
        }
        self.teams = _choice_box(self.tr("Teams"), teams, choices.teams)

        boxes = self.pairs, self.faces, self.time_limit, self.teams
        self.setLayout(Flow(self.deck, self.units, *boxes, centred=True))
        self.deck.currentIndexChanged.connect(self._offer_units)
        self.units.changed.connect(self._emit_choices)
        for box in (self.deck, *boxes):
            box.currentIndexChanged.connect(self._emit_choices)

    def _offer_units(self, index: int) -> None:
        self.units.set_deck(self._decks[index])

    def _emit_choices(self) -> None:
        options = replace(
            self._options,
            deck=self.deck.currentData(),
            units=self.units.chosen(),
            pairs=self.pairs.currentData(),
            face_up=self.faces.currentData(),
        )
        time_limit = self.time_limit.currentData() or None
        self.changed.emit(RoundChoices(options, time_limit, self.teams.currentData()))


def _choice_box(name: str, texts: Mapping[Any, str], chosen: object) -> QComboBox:
    """Return a list of `texts`, each with its key as its data."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in texts.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box
