"""A board of cells in fixed rows and columns, played by mouse or keyboard."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from suite.ui.style.direction import fill
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.widgets.controls import PRESS_KEYS, PaintedButton, discard

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_WORTHWHILE_GAIN = 1.2  # How much larger cells must get to be worth a less usual arrangement.


class Arrangement(NamedTuple):
    """How a grid is drawn. In each arrangement, a cell has the same neighbours and name."""

    turned: bool = False  # Whether rows run down the screen, and columns across it.
    sideways: bool = False  # Whether each cell lies on its side.

    def on_screen(self, row: int, column: int) -> tuple[int, int]:
        """Return how far down and how far across a row and a column are drawn."""
        return (column, row) if self.turned else (row, column)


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


def place_name(index: int, count: int, columns: int) -> str:
    """Say where one of `count` cells lies, for the middle of a sentence."""
    row, column = row_and_column(index, count, columns)
    return fill(translate("Memory", "row {row}, column {column}"), row=row + 1, column=column + 1)


class Cell(PaintedButton):
    """One place on a board: a button that knows its row and column, and draws a focus ring."""

    focused = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.place = (0, 0)
        self.pending = False  # Whether it was clicked and the host has yet to answer.
        self.sideways = False
        self._contents = ""
        self._shows_ring = False  # Until the keyboard is used, a ring would look like a hint.

    def describe(self, contents: str) -> None:
        """Set what a screen reader says is in the cell.

        It would speak a new name of the focused cell, over the game's own sentence. So that cell
        keeps its name until the focus leaves.
        """
        if contents != self._contents:
            self._contents = contents
            keeps_name = self.look.screen_reader.is_on and self.hasFocus() and self.accessibleName()
            if not keeps_name:
                self._rename()

    def _rename(self) -> None:
        self.setAccessibleName(cell_name(self.place, self._contents))

    def set_pending(self, pending: bool) -> None:
        if pending != self.pending:
            self.pending = pending
            self.update()

    def show_ring(self, shown: bool = True) -> None:
        if shown != self._shows_ring:
            self._shows_ring = shown
            self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt also gives Tab as the reason when the widget that had the focus is hidden.
        tab_was_used = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if tab_was_used and event.reason() in _TAB_REASONS:
            self.show_ring()
        self.focused.emit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        QTimer.singleShot(0, self, self._rename)  # By then a screen reader knows of the move.
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Click on the press, so that it counts even if the pointer slips off before release."""
        self.show_ring(False)
        if event.button() == Qt.MouseButton.LeftButton:
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click. The first has acted, perhaps on a button that has gone."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()  # The grid moves the focus; a button would move it in tab order.

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Show the ring after Space or Enter, which may have been what started the game."""
        if event.key() in PRESS_KEYS:
            self.show_ring()
        super().keyReleaseEvent(event)

    def paint_ring(self, painter: QPainter, around: QRectF, radius: float) -> None:
        if self._shows_ring and self.hasFocus():
            width = max(3.0, min(around.width(), around.height()) * 0.035)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self.look.theme.accent), width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            outset = min(width, around.left() - width / 2, around.top() - width / 2)
            painter.drawRoundedRect(
                around.adjusted(-outset, -outset, outset, outset), radius + outset, radius + outset
            )


CellT = TypeVar("CellT", bound=Cell)


class CellGrid(QWidget, Generic[CellT]):
    """Lays cells out in a grid that is one stop for Tab. Arrows, Home and End move within it."""

    activated = Signal(int)
    arranged = Signal()  # The cells have been given their places on the screen.

    def __init__(self, look: Look, cell_shape: float) -> None:
        super().__init__()
        self.look = look
        look.changed.connect(self._arrange)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.cells: list[CellT] = []
        self.arrangement = Arrangement()
        self._shape = cell_shape
        self._needs_width = False
        self._rows = self._columns = 1

    def set_cells(self, cells: Sequence[CellT], columns: int, needs_width: bool = False) -> None:
        """Replace the cells. With `needs_width`, wide cells are preferred to large ones."""
        self._needs_width = needs_width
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
        down, across = self.arrangement.on_screen(self._rows, self._columns)
        cell = self._cell_size(self.arrangement)
        width, height = cell.width() * across, cell.height() * down
        left = (self.width() - width) // 2
        top = (self.height() - height) // 2
        return QRectF(left, top, width, height)

    def headroom(self) -> float:
        """Return the share of each cell's height that is added above its usual shape."""
        return 0

    def in_reading_order(self) -> list[CellT]:
        """Return the cells line by line as they lie on the screen, in the language's direction."""

        def order(cell: Cell) -> tuple[int, int]:
            down, across = self._position(cell)
            return down, -across if self.isRightToLeft() else across

        return sorted(self.cells, key=order)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.cells or event.isAutoRepeat():
            event.ignore()
            return
        row, column = self._position(self._current)
        if event.key() in _STEPS:
            down, across = _STEPS[event.key()]
            row, column = row + down, column + across
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            column = 0 if event.key() == Qt.Key.Key_Home else len(self.cells)
        else:
            event.ignore()
            return
        # Go to the nearest cell in that row of the screen, or stay if there is no such row.
        in_row = [cell for cell in self.cells if self._position(cell)[0] == row] or [self._current]
        target = min(in_row, key=lambda cell: abs(self._position(cell)[1] - column))
        target.setFocus()
        target.show_ring()

    def _position(self, cell: Cell) -> tuple[int, int]:
        return self.arrangement.on_screen(*cell.place)

    def _cell_size(self, arrangement: Arrangement) -> QSize:
        down, across = arrangement.on_screen(self._rows, self._columns)
        shape = 1 / self._shape if arrangement.sideways else self._shape
        shape *= 1 - self.headroom()
        width = max(1, int(min(self.width() / across, self.height() / down * shape)))
        return QSize(width, int(width / shape))

    def _best_arrangement(self) -> Arrangement:
        """Return the usual arrangement, unless another makes the cells clearly larger."""
        upright = self.window().height() > self.window().width()
        others = []
        if upright or self._needs_width:
            others.append(Arrangement(sideways=True))
        # With a screen reader, the arrow keys must follow the rows and columns that it speaks.
        if upright and not QAccessible.isActive():
            others += [Arrangement(turned=True), Arrangement(turned=True, sideways=True)]

        def merit(arrangement: Arrangement) -> float:
            cell = self._cell_size(arrangement)
            height = cell.height() * (1 - self.headroom())
            return cell.width() if self._needs_width else max(cell.width(), height)

        best = Arrangement()
        for other in others:
            if merit(other) > merit(best) * _WORTHWHILE_GAIN:
                best = other
        return best

    def _arrange(self) -> None:
        self.update()
        self.arrangement = self._best_arrangement()
        area = self.area().toRect()
        size = self._cell_size(self.arrangement)
        for cell in self.cells:
            down, across = self._position(cell)
            cell.sideways = self.arrangement.sideways
            corner = area.topLeft() + QPoint(across * size.width(), down * size.height())
            cell.setGeometry(QRect(corner, size))
        self.arranged.emit()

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
