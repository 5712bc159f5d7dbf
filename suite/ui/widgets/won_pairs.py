"""The pile of pairs that a player has won."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from suite.decks.pairs import Pair
from suite.ui.style.card_art import SHAPE
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT
from suite.ui.widgets.controls import PaintedButton

_CARDS_PER_ROW = 4
_STACK_WIDTH = 10  # The room in which the oldest cards show their edges.
_STACK_STEP = 2


class WonPairs(PaintedButton):
    """Shows a card for each pair won: the newest side by side, older ones under the first."""

    def __init__(self, look: Look, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(self.tr("Click to see the pairs"))
        self.setEnabled(False)
        self.pairs: Sequence[Pair] = ()
        self.in_one_row = False  # Whether the cards take the whole height, however few then fit.
        self._look = look
        self._name = name
        self._arriving = False

    def show_pairs(self, pairs: Sequence[Pair]) -> None:
        if pairs != self.pairs or not self.accessibleName():
            self.pairs = pairs
            text = self.tr("Won by {name}: {pairs}")
            self.setAccessibleName(fill(text, name=self._name, pairs=count_pairs(len(pairs))))
            self.setEnabled(bool(pairs))
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """Leave out the newest card while it is still flying here."""
        self._arriving = arriving
        self.update()

    def card_rect(self, index: int) -> QRectF:
        """Return where the card of the pair at `index` lies."""
        room = self.width() - _STACK_WIDTH - TIGHT
        per_row = 1 if self.in_one_row else _CARDS_PER_ROW
        width = max(1, int(min(room / per_row - TIGHT, (self.height() - GAP) * SHAPE)))
        column_width = width + TIGHT
        row_height = round(width / SHAPE) + TIGHT
        columns = max(1, room // column_width)
        rows = max(1, (self.height() - TIGHT) // row_height)
        buried = max(0, len(self.pairs) - columns * rows)
        row, column = divmod(max(0, index - buried), columns)
        stack_offset = min(_STACK_STEP * min(index, buried), _STACK_WIDTH)
        left = TIGHT + stack_offset + column * column_width
        if self.isRightToLeft():
            left = self.width() - left - width
        return QRectF(left, TIGHT + row * row_height, width, width / SHAPE)

    def paintEvent(self, event: QPaintEvent) -> None:
        landed = self.pairs[:-1] if self._arriving else self.pairs
        with QPainter(self) as painter:
            for index, pair in enumerate(landed):
                self._look.art.draw(painter, self.card_rect(index), pair[0])
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for colour, width in ((self._look.theme.surface, 4), (self._look.theme.accent, 2)):
                    painter.setPen(QPen(QColor(colour), width))
                    painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), GAP, GAP)
