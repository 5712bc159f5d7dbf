"""The inked part of a number card. It is opaque, so a new number repaints nothing under it."""

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from suite.cards.card import Card
from suite.ui.style.card_painter import CANVAS, STRIP, Badge
from suite.ui.style.look import Look
from suite.ui.style.theme import PAPER

# On the painter's canvas: clear of the card's edge, and of the next card's shadow.
_MARGIN = 22


class CardFigures(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._look = look
        self._shown: tuple[QRectF, Card, Badge | None, bool] | None = None

    def show_card(
        self, card: Card, badge: Badge | None, paper: QRectF, covered: bool = False
    ) -> None:
        """`paper` is where the parent draws the blank card."""
        if self._shown != (paper, card, badge, covered):
            self._shown, scale = (paper, card, badge, covered), paper.width() / CANVAS.width()
            inked = QRectF(paper)
            if covered:
                inked.setHeight((STRIP + _MARGIN / 3) * scale)
            self.setGeometry(inked.marginsRemoved(QMarginsF() + _MARGIN * scale).toAlignedRect())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(PAPER))
            painter.translate(-self.pos())
            if self._shown:
                self._look.art.draw_figures(painter, *self._shown)
