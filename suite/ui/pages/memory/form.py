"""Memory's options for a new game: the size and the deck, and extras that start folded away."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSizePolicy, QSpinBox, QWidget

from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.games.memory.options import EASY, HARD, LITTLE, NUMBERS, SIZES, Options
from suite.ui.pages.decks.chooser import DeckChooser
from suite.ui.pages.memory.pace_box import PaceBox, seconds_text
from suite.ui.pages.page import Context
from suite.ui.pages.turns.interface import OptionsForm
from suite.ui.style.language import count_pairs
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import Button, Label, boxed, check_box, column
from suite.ui.widgets.flow import Flow

_PEEKS = (3, 5, 10, 20)  # Seconds.


class MemoryForm(OptionsForm):
    def __init__(self, context: Context, options: Options) -> None:
        super().__init__()
        self._preferences = context.preferences
        self.decks = DeckChooser(context, options.deck)
        little = self.tr("%n picture pair(s)", "", LITTLE)
        self._presets = {
            self._preset(self.tr("Little ones"), little): LITTLE,
            self._preset(self.tr("Easy"), count_pairs(EASY)): EASY,
            self._preset(self.tr("Hard"), count_pairs(HARD)): HARD,
        }
        # Whether choosing "Little ones" swapped the playing cards for pictures, to be undone later.
        self._swapped_in_pictures = False
        heading = Label(self.tr("How big a game?"), "heading")
        self.setLayout(column(heading, Flow(*self._presets), self.decks))

        self._make_extra_fields(context, options)
        self.extras = self._lay_out_extras()
        usual = [
            Options(pairs, options.deck, hints=options.hints) for pairs in self._presets.values()
        ]
        self.unusual = options not in usual
        self._show_size()

    def _make_extra_fields(self, context: Context, options: Options) -> None:
        self._pairs = QSpinBox(minimum=SIZES[0], maximum=SIZES[-1], value=options.pairs)
        self._pairs.valueChanged.connect(self._show_size)
        self._pace = PaceBox(context.preferences.pace)
        self._number = QLineEdit("" if options.number is None else str(options.number))
        self._number.setPlaceholderText(self.tr("any"))
        most_digits = len(str(NUMBERS[-1]))
        digits = QRegularExpression(f"[0-9]{{0,{most_digits}}}")
        self._number.setValidator(QRegularExpressionValidator(digits, self))
        self._peek = QComboBox()
        peeks = sorted({0, *_PEEKS, options.peek})
        for seconds in peeks:
            self._peek.addItem(seconds_text(seconds) if seconds else self.tr("no peek"), seconds)
        self._peek.setCurrentIndex(peeks.index(options.peek))
        self._one_pair = check_box(self.tr("One pair a turn"), options.one_pair_a_turn)
        self._hints = check_box(self.tr("Allow hints"), options.hints)
        self._speech = context.sounds.speech
        self._speak = check_box(self.tr("Speak the cards"), context.preferences.speak)
        self._speak.clicked.connect(self._try_speech)
        self._speech.unavailable.connect(self._untick_speech)

    def _lay_out_extras(self) -> QWidget:
        left = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        right = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        left.addRow(self.tr("&Pairs"), self._pairs)
        left.addRow(self.tr("&Deal number"), self._number)
        left.addRow(self._hints)
        right.addRow(self.tr("A &miss stays up"), self._pace)
        right.addRow(self.tr("A pee&k at the start"), self._peek)
        right.addRow(self._one_pair)
        right.addRow(self._speak)
        for form in (left, right):
            form.setContentsMargins(0, 0, 0, 0)
        return boxed(Flow(boxed(left), boxed(right), spacing=WIDE))

    def open_path(self, path: str) -> None:
        self.decks.deck_actions.open_path(path)

    def submit(self) -> None:
        self._preferences.update(pace=self._pace.pace, speak=self._speak.isChecked())

    def options(self) -> Options:
        return Options(
            pairs=self._pairs.value(),
            deck=self.decks.chosen.id,
            number=int(self._number.text()) if self._number.text() else None,
            hints=self._hints.isChecked(),
            one_pair_a_turn=self._one_pair.isChecked(),
            peek=self._peek.currentData(),
        )

    def _try_speech(self, wanted: bool) -> None:
        if wanted:
            self._speech.check()

    def _untick_speech(self) -> None:
        self._speak.setChecked(False)

    def _preset(self, name: str, size: str) -> Button:
        button = Button(f"{name}\n{size}", self._preset_clicked)
        button.setCheckable(True)
        button.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        return button

    def _preset_clicked(self) -> None:
        """Set the preset's size. "Little ones" also switches to a deck with pictures."""
        pairs = next(size for button, size in self._presets.items() if button is self.sender())
        self._pairs.setValue(pairs)
        chosen = self.decks.chosen
        if pairs == LITTLE and not chosen.cards[0].picture:
            self._swapped_in_pictures = chosen is PLAYING_CARDS
            self.decks.choose(PICTURES)
        elif pairs != LITTLE and self._swapped_in_pictures and chosen is PICTURES:
            self._swapped_in_pictures = False
            self.decks.choose(PLAYING_CARDS)
        self._show_size()

    def _show_size(self) -> None:
        """Check the preset button that has the chosen number of pairs, if one has."""
        for button, pairs in self._presets.items():
            button.setChecked(pairs == self._pairs.value())
