"""Memory's prompt: the shared one, with the size, the pace, the deal and the deck."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox, QWidget

from suite.games.memory.deal import EASY, HARD, NUMBERS, SIZES, Options
from suite.games.record import Rules
from suite.games.seats import Seat
from suite.ui.pages.decks.chooser import DeckChooser
from suite.ui.pages.memory.pace_box import PaceBox
from suite.ui.pages.page import Context
from suite.ui.pages.turns.prompt import Prompt
from suite.ui.style.language import count_cards, count_pairs
from suite.ui.style.theme import GAP
from suite.ui.widgets.controls import STRETCH, Button, Label, check_box, column, row


class MemoryPrompt(Prompt):
    options_chosen = Signal(object)

    def __init__(
        self, context: Context, rules: Rules[Any], seats: Sequence[Seat], options: Options
    ) -> None:
        form, decks = _OptionsForm(context, options), DeckChooser(context, options.deck)
        super().__init__(context.look, rules, seats, beside=form, below=decks)
        self._context = context
        self._form = form
        self.decks = decks

    def accept(self, seats: Sequence[Seat]) -> None:
        self._context.preferences.update(pace=self._form.pace.pace)
        self.options_chosen.emit(self._form.options(self.decks.chosen.name))
        super().accept(seats)


class _OptionsForm(QWidget):
    def __init__(self, context: Context, options: Options) -> None:
        super().__init__()
        self._presets = {
            EASY: self._preset(self.tr("Easy"), EASY),
            HARD: self._preset(self.tr("Hard"), HARD),
        }
        self._pairs = QSpinBox(minimum=SIZES[0], maximum=SIZES[-1], value=options.pairs)
        self._pairs.valueChanged.connect(self._show_size)
        self.pace = PaceBox(context.preferences.current.pace)
        self._number = QLineEdit("" if options.number is None else str(options.number))
        self._number.setPlaceholderText(self.tr("any"))
        digits = QRegularExpression(f"[0-9]{{0,{len(str(NUMBERS[-1]))}}}")
        self._number.setValidator(QRegularExpressionValidator(digits, self))
        self._hints = check_box(self.tr("Allow hints"), options.hints)

        form = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        form.addRow(self.tr("&Pairs"), self._pairs)
        form.addRow(self.tr("A &miss stays up"), self.pace)
        deal = Label(self.tr("&Deal number"))
        deal.setBuddy(self._number)
        form.addRow(deal, row(self._number, self._hints))
        heading = Label(self.tr("How big a game?"), "heading")
        self.setLayout(column(heading, row(*self._presets.values()), form, STRETCH))
        self._show_size()

    def options(self, deck: str) -> Options:
        number = int(self._number.text()) if self._number.text() else None
        return Options(self._pairs.value(), deck, number, self._hints.isChecked())

    def _preset(self, name: str, pairs: int) -> Button:
        text = self.tr("{name}\n{pairs} ({cards})")
        button = Button(
            text.format(name=name, pairs=count_pairs(pairs), cards=count_cards(2 * pairs))
        )
        button.setCheckable(True)
        button.clicked.connect(self._preset_clicked)
        return button

    def _preset_clicked(self) -> None:
        self._pairs.setValue(EASY if self.sender() is self._presets[EASY] else HARD)
        self._show_size()

    def _show_size(self) -> None:
        for pairs, button in self._presets.items():
            button.setChecked(pairs == self._pairs.value())
