"""The nine squares, and the winning line."""

from PySide6.QtCore import QEasingCurve, QLineF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.games.tictactoe.rules import SIDE
from suite.games.tictactoe.view import TicTacToeView
from suite.play.view import View
from suite.ui.pages.tictactoe.words import MARKS, contents
from suite.ui.pages.turns.board import Board
from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import faded
from suite.ui.widgets.grid import Cell

_MARK_MS = 180


class Square(Cell):
    """One square, in which a player's mark grows when it is played."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.seat: int | None = None
        self._grow = QVariantAnimation(self, startValue=0.4, endValue=1.0)
        self._grow.setEasingCurve(QEasingCurve.Type.OutBack)
        self._grow.valueChanged.connect(self._repaint)

    def mark(self, seat: int | None) -> None:
        if seat != self.seat:
            self.seat = seat
            self._grow.stop()
            self._grow.setDuration(self.look.duration(_MARK_MS))
            self._grow.start()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.look.theme
        margin = self.width() * 0.05
        rect = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.border), 1.5))
            painter.setBrush(self._background())
            painter.drawRoundedRect(rect, 2 * margin, 2 * margin)
            if self.seat is not None:
                mark = QRectF(rect.topLeft(), rect.size() * 0.6 * self._grow.currentValue())
                mark.moveCenter(rect.center())
                svg.draw(painter, MARKS[self.seat], mark, theme.players[self.seat])
            self.paint_ring(painter, rect, 2 * margin)

    def _background(self) -> QColor:
        theme = self.look.theme
        if self.pending:
            return QColor(theme.border)
        is_playable = self.seat is None and self.isEnabled()
        if is_playable and self.underMouse():
            return QColor(theme.hover)
        return faded(theme.surface, 0.75)

    def _repaint(self) -> None:
        self.update()


class TicTacToeBoard(Board[Square, TicTacToeView]):
    result_beside = True
    tokens = MARKS

    def __init__(self, look: Look, stage: QWidget) -> None:
        super().__init__(look, stage)
        #: The grid of nine squares.
        self.setAccessibleName(self.tr("Board"))
        self.set_cells([Square(look) for _ in range(SIDE * SIDE)], SIDE)
        self.line = _WinningLine(look, self)

    def show_view(self, view: View[TicTacToeView]) -> None:
        for place, square in enumerate(self.cells):
            square.mark(view.board.marks[place])
            square.describe(contents(view, place))
        self.line.strike_through([self.cells[place] for place in view.board.line])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.line.resize(self.size())


class _WinningLine(QWidget):
    """A transparent overlay that draws a line through the winning squares."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._look = look
        self._squares: list[Square] = []

    def strike_through(self, squares: list[Square]) -> None:
        self._squares = squares
        self.setVisible(bool(squares))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._squares:
            return
        start, end = (QRectF(self._squares[index].geometry()).center() for index in (0, -1))
        overshoot = (end - start) * 0.17
        theme = self._look.theme
        width = self._squares[0].width() * 0.025
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, thickness in ((theme.surface, width * 1.7), (theme.text, width)):
                painter.setPen(QPen(QColor(colour), thickness, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QLineF(start - overshoot, end + overshoot))
