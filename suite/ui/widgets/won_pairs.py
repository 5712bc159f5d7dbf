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

_ACROSS = 4
_STACK = 10  # The room in which the oldest cards show their edges.


class WonPairs(PaintedButton):
    """The newest cards lie side by side, so each can be read. Older ones go under the first."""

    def __init__(self, look: Look, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(self.tr("Click to see the pairs"))
        self.setEnabled(False)
        self.pairs: Sequence[Pair] = ()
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
        room = self.width() - _STACK - TIGHT
        width = max(1, int(min(room / _ACROSS - TIGHT, (self.height() - GAP) * SHAPE)))
        across, down = width + TIGHT, round(width / SHAPE) + TIGHT
        columns, rows = max(1, room // across), max(1, (self.height() - TIGHT) // down)
        buried = max(0, len(self.pairs) - columns * rows)
        row, column = divmod(max(0, index - buried), columns)
        left = TIGHT + min(2 * min(index, buried), _STACK) + column * across
        left = self.width() - left - width if self.isRightToLeft() else left
        return QRectF(left, TIGHT + row * down, width, width / SHAPE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, pair in enumerate(self.pairs[: -1 if self._arriving else None]):
                self._look.art.draw(painter, self.card_rect(index), pair[0])
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for colour, width in ((self._look.theme.surface, 4), (self._look.theme.accent, 2)):
                    painter.setPen(QPen(QColor(colour), width))
                    painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), GAP, GAP)
