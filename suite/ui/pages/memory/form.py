"""Memory's options for a new game: the size and the deck, and extras that start folded away."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from suite.decks.picture_words import has_pictures_to_name
from suite.games.memory.options import EASY, HARD, LITTLE, NUMBERS, SIZES, Options
from suite.ui.pages.decks.chooser import DeckChooser
from suite.ui.pages.decks.units import UnitPicker
from suite.ui.pages.memory.pace_box import PaceBox, seconds_text
from suite.ui.pages.memory.size_button import SizeButton
from suite.ui.pages.page import Context
from suite.ui.pages.turns.interface import OptionsForm
from suite.ui.style.direction import fill
from suite.ui.style.theme import GAP, WIDE
from suite.ui.style.translations import LANGUAGES
from suite.ui.widgets.controls import STRETCH, boxed, check_box, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.shelf import tray

_PEEKS = (3, 5, 10, 20)  # Seconds.
_PICTURE = 0.9  # The height of a board or a fan, over a portrait's.


class MemoryForm(OptionsForm):
    def __init__(self, context: Context, options: Options) -> None:
        super().__init__()
        self._preferences = context.preferences
        self.decks = DeckChooser(context, options.deck)
        look = context.look
        self._presets = [
            SizeButton(look, self.tr("Little ones"), LITTLE),
            SizeButton(look, self.tr("Easy"), EASY),
            SizeButton(look, self.tr("Hard"), HARD),
        ]
        for button in self._presets:
            button.set_caption(button.accessibleName())
            button.keep_room_for(button.caption)
        self._own_size = SizeButton(look, self.tr("Your own size"), options.pairs)
        self._sizes = [*self._presets, self._own_size]
        for button in self._sizes:
            button.clicked.connect(self._choose_size)
        self._trays = row(tray(STRETCH, *self._sizes, STRETCH), tray(self.decks))
        self._trays.setStretch(1, 1)
        self.setLayout(self._trays)

        self._make_extra_fields(context, options)
        self.extras = self._lay_out_extras()
        self.decks.changed.connect(self._offer_words)
        self.decks.changed.connect(self._offer_units)
        self._offer_words()
        self._show_size()

    def fit(self, side: int, upright: bool) -> None:
        for button in self._sizes:
            button.set_side(side * _PICTURE)
        self.decks.set_side(side * _PICTURE)
        direction = QBoxLayout.Direction
        self._trays.setDirection(direction.TopToBottom if upright else direction.LeftToRight)

    def is_unusual(self) -> bool:
        options = self.options()
        return options != Options(options.pairs, options.deck, hints=options.hints)

    def _make_extra_fields(self, context: Context, options: Options) -> None:
        self._pairs = QSpinBox(minimum=SIZES[0], maximum=SIZES[-1], value=options.pairs)
        self._pairs.valueChanged.connect(self._show_size)
        self._pace = PaceBox(context.preferences.pace)
        self._number = QLineEdit("" if options.number is None else str(options.number))
        self._number.setPlaceholderText(self.tr("random"))
        most_digits = len(str(NUMBERS[-1]))
        digits = QRegularExpression(f"[0-9]{{0,{most_digits}}}")
        self._number.setValidator(QRegularExpressionValidator(digits, self))
        self._peek = QComboBox()
        peeks = sorted({0, *_PEEKS, options.peek})
        for seconds in peeks:
            self._peek.addItem(seconds_text(seconds) if seconds else self.tr("no peek"), seconds)
        self._peek.setCurrentIndex(peeks.index(options.peek))
        self._words = QComboBox()
        self._words.addItem(self.tr("the same picture"), "")
        for code, language in LANGUAGES.items():
            self._words.addItem(fill(self.tr("its word: {language}"), language=language), code)
        self._words.setCurrentIndex(max(0, self._words.findData(options.words)))
        #: A turn is one player's go, not a round of a class.
        self._one_pair = check_box(self.tr("One pair a turn"), options.one_pair_a_turn)
        self._face_up = check_box(self.tr("All cards face up"), options.face_up)
        self._face_up.toggled.connect(self._peek.setDisabled)
        self._peek.setDisabled(options.face_up)
        self._units = UnitPicker(self.decks.chosen, options.units)
        self._hints = check_box(self.tr("Allow hints"), options.hints)
        self._speech = context.sounds.speech
        self._speak = check_box(self.tr("Speak the cards"), context.preferences.speak)
        self._speak.clicked.connect(self._try_speech)
        self._speech.unavailable.connect(self._untick_speech)

    def _lay_out_extras(self) -> QWidget:
        left = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        right = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        for form in (left, right):
            form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        #: Pairs of matching cards, not couples.
        left.addRow(self.tr("&Pairs"), self._pairs)
        #: A deal is one fixed layout of the cards, not a bargain.
        left.addRow(self.tr("&Deal number"), self._number)
        left.addRow(self.tr("A picture matches"), self._words)
        left.addRow(self._units)
        left.addRow(self.decks.manage)
        right.addRow(self.tr("Time to look at a &wrong pair"), self._pace)
        #: A peek shows every card for a few seconds.
        right.addRow(self.tr("A pee&k at the start"), self._peek)
        right.addRow(self._face_up)
        right.addRow(self._hints)
        right.addRow(self._one_pair)
        right.addRow(self._speak)
        for form in (left, right):
            form.setContentsMargins(0, 0, 0, 0)
            form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        halves = [boxed(left), boxed(right)]
        for half in halves:
            half.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        return boxed(Flow(*halves, centred=True, spacing=WIDE))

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
            words=self._words.currentData() if has_pictures_to_name(self.decks.chosen) else "",
            face_up=self._face_up.isChecked(),
            units=self._units.chosen(),
        )

    def _try_speech(self, wanted: bool) -> None:
        if wanted:
            self._speech.check()

    def _untick_speech(self) -> None:
        self._speak.setChecked(False)

    def _offer_words(self) -> None:
        self._words.setEnabled(has_pictures_to_name(self.decks.chosen))

    def _offer_units(self) -> None:
        self._units.set_deck(self.decks.chosen)

    def _choose_size(self) -> None:
        button = self.sender()
        assert isinstance(button, SizeButton)
        self._pairs.setValue(button.pairs)
        self._show_size()

    def _show_size(self) -> None:
        """Check the board of the chosen size. A size that is no preset gets a board of its own."""
        pairs = self._pairs.value()
        is_preset = any(button.pairs == pairs for button in self._presets)
        self._own_size.set_pairs(pairs)
        self._own_size.set_caption(str(pairs))
        self._own_size.setVisible(not is_preset)
        for button in self._sizes:
            button.setChecked(button.pairs == pairs)
