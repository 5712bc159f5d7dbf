"""Memory's half of the prompt: the size, the pace, the deal and the deck."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox

from suite.games.memory.options import EASY, HARD, NUMBERS, SIZES, Options
from suite.ui.pages.decks.chooser import DeckChooser
from suite.ui.pages.memory.pace_box import PaceBox
from suite.ui.pages.page import Context
from suite.ui.pages.turns.parts import OptionsForm
from suite.ui.style.language import count_cards, count_pairs
from suite.ui.style.theme import GAP
from suite.ui.widgets.controls import STRETCH, Button, Label, check_box, column, row


class MemoryForm(OptionsForm):
    def __init__(self, context: Context, options: Options) -> None:
        super().__init__()
        self.below = self.decks = DeckChooser(context, options.deck)
        self._preferences = context.preferences
        self._presets = {
            EASY: self._preset(self.tr("Easy"), EASY),
            HARD: self._preset(self.tr("Hard"), HARD),
        }
        self._pairs = QSpinBox(minimum=SIZES[0], maximum=SIZES[-1], value=options.pairs)
        self._pairs.valueChanged.connect(self._show_size)
        self._pace = PaceBox(context.preferences.pace)
        self._number = QLineEdit("" if options.number is None else str(options.number))
        self._number.setPlaceholderText(self.tr("any"))
        digits = QRegularExpression(f"[0-9]{{0,{len(str(NUMBERS[-1]))}}}")
        self._number.setValidator(QRegularExpressionValidator(digits, self))
        self._hints = check_box(self.tr("Allow hints"), options.hints)

        form = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        form.addRow(self.tr("&Pairs"), self._pairs)
        form.addRow(self.tr("A &miss stays up"), self._pace)
        deal = Label(self.tr("&Deal number"))
        deal.setBuddy(self._number)
        form.addRow(deal, row(self._number, self._hints))
        heading = Label(self.tr("How big a game?"), "heading")
        self.setLayout(column(heading, row(*self._presets.values()), form, STRETCH))
        self._show_size()

    def open_path(self, path: str) -> None:
        self.decks.import_path(path)

    def submit(self) -> Options:
        self._preferences.update(pace=self._pace.pace)
        number = int(self._number.text()) if self._number.text() else None
        return Options(self._pairs.value(), self.decks.chosen.id, number, self._hints.isChecked())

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
