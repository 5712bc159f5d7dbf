"""A board of cells in fixed rows and columns, played by mouse or keyboard."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from suite.ui.style.direction import fill
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.style.theme import HEADING, font
from suite.ui.widgets.controls import PRESS_KEYS, PaintedButton, discard

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


def row_and_column(index: int, count: int, columns: int) -> tuple[int, int]:
    """Return where one of `count` cells lies, counting from 0. A short last row is centred."""
    row, column = divmod(index, columns)
    last_row = (count - 1) // columns
    if row == last_row:
        empty_places = (last_row + 1) * columns - count
        column += empty_places // 2
    return row, column


def cell_name(place: tuple[int, int], contents: str) -> str:
    """Return the accessible name of the cell at `place`."""
    text = translate("Cell", "Row {row}, column {column}: {contents}")
    return fill(text, row=place[0] + 1, column=place[1] + 1, contents=contents)


class Cell(PaintedButton):
    """One place on a board: a button that knows its row and column, and draws a focus ring."""

    focused = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.place = (0, 0)
        self.pending = False  # Whether it was clicked and the host has yet to answer.
        self._contents = ""
        self._shows_ring = True  # Unless the focus came from the mouse.

    def describe(self, contents: str) -> None:
        """Set what a screen reader says is in the cell."""
        if contents != self._contents:
            self._contents = contents
            self.setAccessibleName(cell_name(self.place, contents))

    def set_pending(self, pending: bool) -> None:
        if pending != self.pending:
            self.pending = pending
            self.update()

    def show_ring(self) -> None:
        self._shows_ring = True
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self._shows_ring = event.reason() != Qt.FocusReason.MouseFocusReason
        self.focused.emit()
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Click on the press, so that it counts even if the pointer slips off before release."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click. The first has acted, perhaps on a button that has gone."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()  # The grid moves the focus; a button would move it in tab order.

    def paint_ring(self, painter: QPainter, around: QRectF, radius: float) -> None:
        if self._shows_ring and self.hasFocus():
            width = max(3.0, around.width() * 0.035)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self.look.theme.accent), width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            outset = min(width, around.left() - width / 2)
            painter.drawRoundedRect(
                around.adjusted(-outset, -outset, outset, outset), radius + outset, radius + outset
            )


CellT = TypeVar("CellT", bound=Cell)


class CellGrid(QWidget, Generic[CellT]):
    """Lays cells out in a grid that is one stop for Tab. Arrows, Home and End move within it."""

    activated = Signal(int)

    def __init__(self, look: Look, cell_shape: float) -> None:
        super().__init__()
        self.look = look
        look.changed.connect(self._arrange)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.cells: list[CellT] = []
        self._shape = cell_shape
        self._rows = self._columns = 1

    def set_cells(self, cells: Sequence[CellT], columns: int) -> None:
        for old in self.cells:
            discard(old)
        self.cells = list(cells)
        self._rows = ceil(len(cells) / columns)
        self._columns = columns
        for index, cell in enumerate(cells):
            cell.place = row_and_column(index, len(cells), columns)
            cell.setParent(self)
            cell.setFocusPolicy(
                Qt.FocusPolicy.StrongFocus if index == 0 else Qt.FocusPolicy.ClickFocus
            )
            cell.clicked.connect(self._cell_clicked)
            cell.focused.connect(self._cell_focused)
        self._current = cells[0]
        self._arrange()
        for cell in cells:
            cell.show()

    def take_focus(self) -> None:
        if self.cells:
            self._current.setFocus()

    def area(self) -> QRectF:
        """Return the part of the widget that the cells cover."""
        margin = self._label_margin()
        room = self.size() - QSize(margin, margin)
        widest = min(room.width() / self._columns, room.height() / self._rows * self._shape)
        cell_width = max(1, int(widest))
        cell_height = int(cell_width / self._shape)
        width, height = cell_width * self._columns, cell_height * self._rows
        left = margin + (room.width() - width) // 2
        top = margin + (room.height() - height) // 2
        return QRectF(left, top, width, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Number the rows and columns, as hints and screen readers do."""
        if room := self._label_margin():
            area = self.area()
            centre = Qt.AlignmentFlag.AlignCenter
            width, height = area.width() / self._columns, area.height() / self._rows
            with QPainter(self) as painter:
                painter.setFont(font(HEADING, bold=True))
                painter.setPen(QColor(self.look.theme.text))
                for n in range(self._columns):
                    above = QRectF(area.left() + n * width, area.top() - room, width, room)
                    painter.drawText(above, centre, str(n + 1))
                for n in range(self._rows):
                    beside = QRectF(area.left() - room, area.top() + n * height, room, height)
                    painter.drawText(beside, centre, str(n + 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.cells or event.isAutoRepeat():
            event.ignore()
            return
        row, column = self._current.place
        if event.key() in _STEPS:
            down, across = _STEPS[event.key()]
            row, column = row + down, column + across
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            column = 0 if event.key() == Qt.Key.Key_Home else self._columns
        else:
            event.ignore()
            return
        # Go to the nearest cell in that row, or stay if there is no such row.
        in_row = [cell for cell in self.cells if cell.place[0] == row] or [self._current]
        target = min(in_row, key=lambda cell: abs(cell.place[1] - column))
        target.setFocus()
        target.show_ring()

    def _label_margin(self) -> int:
        return round(QFontMetrics(font(HEADING)).height() * 1.2) if self.look.grid_labels else 0

    def _arrange(self) -> None:
        self.update()
        area = self.area().toRect()
        width, height = area.width() // self._columns, area.height() // self._rows
        for cell in self.cells:
            row, column = cell.place
            cell.setGeometry(area.x() + column * width, area.y() + row * height, width, height)

    def _sender_index(self) -> int | None:
        return next((i for i, cell in enumerate(self.cells) if cell is self.sender()), None)

    def _cell_clicked(self) -> None:
        if (index := self._sender_index()) is not None:
            self.activated.emit(index)

    def _cell_focused(self) -> None:
        if (index := self._sender_index()) is not None:
            self._current.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self._current = self.cells[index]
            self._current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
