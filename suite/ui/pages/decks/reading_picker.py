"""Shows the likely readings of a list as sample cards, to pick with one click."""

from collections.abc import Sequence
from pathlib import PurePath

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QWidget

from suite.base.messages import Message
from suite.decks.pairs import DRAWN, Face, MemoryDeck
from suite.decks.reading import ONE_COLUMN, Choices
from suite.decks.reading.readings import SAMPLE_PAIRS, Sample
from suite.ui.pages.decks.boxes import SeparatorBox
from suite.ui.style.direction import fill
from suite.ui.style.language import sentence
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT
from suite.ui.widgets.controls import Label, announce, column
from suite.ui.widgets.picture_button import PictureButton
from suite.ui.widgets.shelf import Shelf

_SIDE = 150  # The height of a sample, in pixels.
_CARD_SHAPE = 7 / 5  # The cards lie on their side, which suits words.


class _SampleButton(PictureButton):
    """A few pairs, one above the other."""

    shape = 2 * _CARD_SHAPE / SAMPLE_PAIRS

    def __init__(self, look: Look, sample: Sample, caption: str) -> None:
        words = "; ".join(f"{front.text} – {back.text}" for front, back in sample.pairs)
        super().__init__(look, f"{caption}: {words}", captioned=True)
        self.setCheckable(True)
        self.set_caption(caption)
        faces = [(_stand_in(front), _stand_in(back)) for front, back in sample.pairs]
        self._pairs = MemoryDeck.of("", "", faces).pairs

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        width = (rect.width() - GAP) / 2 - TIGHT
        height = width / _CARD_SHAPE
        for line, pair in enumerate(self._pairs):
            top = rect.top() + TIGHT / 2 + line * (height + GAP)
            for place, card in enumerate(pair[::-1] if self.isRightToLeft() else pair):
                left = rect.left() + TIGHT + place * (width + GAP)
                self.look.art.draw(painter, QRectF(left, top, width, height), card)


def _stand_in(face: Face) -> Face:
    """Show a picture file by its name, since it is not read until the deck is added."""
    if face.picture and not face.picture.startswith(DRAWN):
        return Face(PurePath(face.text).name)
    return face


class ReadingPicker(QWidget):
    """Says why a reading is in doubt, and offers the others. It is hidden while there is none."""

    picked = Signal(object)  # The Choices of a sample.

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._samples: Sequence[Sample] = ()
        self._question = Label(wrap=True)
        self._shelf = Shelf(look, self.tr("Ways to read the list"), page_limit=6)
        self._shelf.set_side(_SIDE)
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self._pick)
        self.setLayout(column(self._question, self._shelf))
        self.hide()

    def ask(self, causes: Sequence[Message], samples: Sequence[Sample]) -> None:
        """Show these doubts, and the samples, of which the first is the reading in use."""
        self._samples = samples if len(samples) > 1 else ()
        sentences = [sentence(cause) for cause in causes]
        if self._samples:
            sentences.insert(0, self.tr("Which cards look right?"))
        question = " ".join(sentences)
        is_new = question != self._question.text()
        self._question.setText(question)
        buttons = [
            _SampleButton(self._look, sample, self._caption(sample.choices, samples[0].choices))
            for sample in self._samples
        ]
        for old in self._group.buttons():
            self._group.removeButton(old)
        for index, button in enumerate(buttons):
            self._group.addButton(button, index)
            button.setChecked(index == 0)
        self._shelf.set_buttons(buttons)
        self._shelf.setVisible(bool(buttons))
        self.setVisible(bool(causes))
        if causes and is_new:
            announce(self, question)

    def _pick(self, index: int) -> None:
        self.picked.emit(self._samples[index].choices)

    def _caption(self, choices: Choices, first: Choices) -> str:
        """Say how a sample's choices differ from those of the first."""
        if choices.sheet != first.sheet:
            return choices.sheet
        if choices.separator != first.separator:
            if choices.separator == ONE_COLUMN:
                return self.tr("One column")
            return fill(self.tr("Split at: {0}"), SeparatorBox.name_of(choices.separator))
        if choices.columns != first.columns:
            if len(choices.columns) == 1:
                return fill(self.tr("Only column {0}"), choices.columns[0] + 1)
            return fill(self.tr("Columns {0} and {1}"), *(n + 1 for n in choices.columns))
        if choices.header != first.header:
            return self.tr("With a header") if choices.header else self.tr("With no header")
        if choices.keep_markup != first.keep_markup:
            return (
                self.tr("As written")
                if choices.keep_markup
                else self.tr("Without formatting codes")
            )
        return self.tr("Best guess")
