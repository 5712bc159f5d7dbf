"""Choosing a card by typing its number."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from suite.games.memory.view import MemoryView
from suite.play.view import View
from suite.ui.style.direction import fill
from suite.ui.style.look import Look
from suite.ui.style.theme import RADIUS, TITLE, font
from suite.ui.widgets.card_widget import CardWidget
from suite.ui.widgets.controls import PRESS_KEYS, announce
from suite.ui.widgets.grid import CellGrid
from suite.ui.widgets.key_positions import digit_of

_MOST_DIGITS = 3  # One more than any card has, so that a slip is refused and not cut short.
_REFUSAL_MS = 3000


class NumberEntry(QWidget):
    """Filters the cards' keys, and shows what has been typed in place of the caption.

    Every number ends with Enter or Space. If 7 acted at once while 1 had to wait for 12, an Enter
    from habit would turn another card, or take away a pair that the class has yet to read.
    """

    chosen = Signal(int)  # A card's place.

    def __init__(self, look: Look, board: CellGrid[CardWidget], stage: QWidget) -> None:
        super().__init__(stage)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._look = look
        self._board = board
        self._view: View[MemoryView] | None = None
        self._digits = ""
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(self.clear)
        board.activated.connect(self.clear)
        board.arranged.connect(self._follow_board)

    def follow(self, view: View[MemoryView]) -> None:
        self._view = view
        if view.result:
            self.clear()

    def clear(self) -> None:
        self._set_digits("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            view = self._view
            if self._look.card_numbers and view and not view.result and not event.isAutoRepeat():
                return self._take_key(event, view)
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent), 4))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), RADIUS, RADIUS)
            painter.setPen(QColor(theme.text))
            painter.setFont(self._font())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.accessibleName())

    def _take_key(self, event: QKeyEvent, view: View[MemoryView]) -> bool:
        """Act on a key, and return whether it belonged to a number."""
        if digit := digit_of(event):
            if view.waits_for_click:  # Choosing a card that is already up goes on.
                self.chosen.emit(view.board.up[0])
            self._set_digits((self._digits + digit)[:_MOST_DIGITS])
        elif not self._digits:
            return False
        elif event.key() in PRESS_KEYS:
            self._enter(view)
        elif event.key() == Qt.Key.Key_Backspace:
            self._set_digits(self._digits[:-1])
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            return False
        return True

    def _enter(self, view: View[MemoryView]) -> None:
        number, place = int(self._digits), self._typed_place()
        self.clear()
        if place is not None and place in view.playable:
            self._board.cells[place].setFocus()
            self.chosen.emit(place)
        else:
            self._show(fill(self._refusal(view, place), number=number))
            announce(self._board, self.accessibleName())
            self._refusal_timer.start()

    def _refusal(self, view: View[MemoryView], place: int | None) -> str:
        if place is None:
            return self.tr("There is no card {number}.")
        if view.board.owners[place] is not None:
            return self.tr("Card {number} has been taken.")
        if place in view.board.up:
            return self.tr("Card {number} is already chosen.")
        return self.tr("Wait, then type {number} again.")

    def _typed_place(self) -> int | None:
        places = {cell.number: place for place, cell in enumerate(self._board.cells)}
        return places.get(int(self._digits)) if self._digits else None

    def _set_digits(self, digits: str) -> None:
        self._digits = digits
        self._refusal_timer.stop()
        typed = self._typed_place()
        for place, cell in enumerate(self._board.cells):
            cell.set_typed(place == typed)
        self._show(fill(self.tr("{number} – press Enter"), number=digits) if digits else "")

    def _follow_board(self) -> None:
        """Follow a change of the board's size or numbers. A refusal is dropped."""
        self._set_digits(self._digits if self._look.card_numbers else "")

    def _show(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setVisible(bool(text))
        if text and (stage := self.parentWidget()):
            board, height = self._board.geometry(), QFontMetrics(self._font()).height() + 8
            self.setGeometry(board.left(), stage.height() - height, board.width(), height)
            self.raise_()
            self.update()

    def _font(self) -> QFont:
        return font(TITLE, bold=True)
