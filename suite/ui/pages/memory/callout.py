"""A ribbon over the board that calls out a run, with a star for each match in it."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from suite.games.memory.view import MemoryView
from suite.play.view import View
from suite.ui.pages.memory.words import run_text
from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import GOLD, TITLE, font

_MAX_STARS = 5
_RIBBON_LINES = 1.3  # The ribbon's height, in lines of text. A star is one line tall.


class Callout(QWidget):
    """Shows while a player's second or later match in a row is face up."""

    def __init__(self, look: Look, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._look = look
        self._run = self._seat = 0

    def show_view(self, view: View[MemoryView], cards: QRectF, pair: list[QRectF]) -> None:
        """Show or hide the ribbon. `cards` is the area of all cards, and `pair` of those up."""
        self._run = view.board.run if view.board.matched else 0
        self._seat = view.acting
        self.setVisible(self._run > 1)
        if self._run > 1:
            self.setGeometry(self._ribbon_rect(cards, pair).toRect())
            self.raise_()
            self.update()

    def _ribbon_rect(self, cards: QRectF, pair: list[QRectF]) -> QRectF:
        """Place the ribbon at the edge further from the pair, off the cards if there is room."""
        metrics = QFontMetrics(font(TITLE, bold=True))
        stars_and_ends = (min(self._run, _MAX_STARS) + _RIBBON_LINES) * metrics.height()
        width = metrics.horizontalAdvance(run_text(self._run)) + stars_and_ends
        ribbon = QRectF(cards.topLeft(), QSizeF(width, _RIBBON_LINES * metrics.height()))
        ribbon.moveCenter(cards.center())
        overhang = min(ribbon.height(), cards.top())
        pair_is_low = pair[0].united(pair[-1]).center().y() > cards.center().y()
        if not pair_is_low:
            ribbon.moveBottom(cards.bottom() + overhang)
        else:
            ribbon.moveTop(cards.top() - overhang)
        return ribbon

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        ribbon = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        star = self.height() / _RIBBON_LINES
        stars = min(self._run, _MAX_STARS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.players[self._seat]), 4))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(ribbon, ribbon.height() / 2, ribbon.height() / 2)
            for n in range(stars):
                svg.draw(
                    painter,
                    "controls/star",
                    QRectF((n + 0.4) * star, star * 0.13, star, star),
                    GOLD,
                )
            painter.setFont(font(TITLE, bold=True))
            words = ribbon.adjusted((stars + 0.3) * star, 0, -star / 3, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, run_text(self._run))
