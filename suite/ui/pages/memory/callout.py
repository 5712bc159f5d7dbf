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

_MOST_STARS = 5


class Callout(QWidget):
    def __init__(self, look: Look, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._look = look
        self._run = self._seat = 0

    def show_view(self, view: View[MemoryView], cards: QRectF) -> None:
        board = view.board
        self._run, self._seat = board.run if board.matched else 0, view.acting
        self.setVisible(self._run > 1)
        if self._run > 1:
            metrics = QFontMetrics(font(TITLE, bold=True))
            stars = (min(self._run, _MOST_STARS) + 1.3) * metrics.height()
            size = QSizeF(
                metrics.horizontalAdvance(run_text(self._run)) + stars, 1.3 * metrics.height()
            )
            place = QRectF(cards.topLeft(), size)
            place.moveCenter(cards.center())
            # At the edge of the board that is further from the pair.
            low = min(board.up) + max(board.up) >= len(board.faces)
            clear = min(size.height(), cards.top())  # Of the cards, as far as there is room.
            clear *= not (low and self._look.grid_labels)
            place.moveTop(cards.top() - clear) if low else place.moveBottom(cards.bottom() + clear)
            self.setGeometry(place.toRect())
            self.raise_()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, ribbon = self._look.theme, QRectF(self.rect()).adjusted(2, 2, -2, -2)
        star, stars = self.height() / 1.3, min(self._run, _MOST_STARS)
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
