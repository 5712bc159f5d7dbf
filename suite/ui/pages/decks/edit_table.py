"""The editor's table: typing, pasting, clearing and dropping pictures."""

from PySide6.QtCore import Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from suite.ui.pages.decks.pair_table import NOTE, PairTable
from suite.ui.style.card_art import CardArt
from suite.ui.widgets.controls import local_paths


class EditTable(PairTable):
    """A pair table that can be edited. It signals each edit, and changes no pair itself."""

    pasted = Signal(str)
    clear_requested = Signal()
    dropped = Signal(list)  # Paths, for the current cell and those below it.

    def __init__(self, art: CardArt) -> None:
        super().__init__(art, "")
        #: Pairs of matching cards, not couples.
        self.setAccessibleName(self.tr("Pairs"))
        triggers = QTableView.EditTrigger
        self.setEditTriggers(
            triggers.DoubleClicked | triggers.EditKeyPressed | triggers.AnyKeyPressed
        )
        self.setAcceptDrops(True)
        self.viewport().setAcceptDrops(True)

    @property
    def cell(self) -> tuple[int, int]:
        """The current row and side: 0 for the front, and 1 for the back."""
        current = self.currentIndex()
        return max(0, current.row()), max(0, min(current.column(), NOTE - 1))

    @property
    def chosen_cells(self) -> set[tuple[int, int]]:
        return {(index.row(), index.column()) for index in self.selectedIndexes()}

    def go_to(self, row: int, side: int) -> None:
        self.setCurrentIndex(self.model().index(min(row, self.model().rowCount() - 1), side))

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Move on to the next half after Enter, so that a list can be typed straight through."""
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            row, side = self.cell
            if side == 0:
                self.go_to(row, 1)
            else:
                self.go_to(row + 1, 0)
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = QKeySequence.StandardKey
        if event.matches(keys.Paste):
            self.pasted.emit(QGuiApplication.clipboard().text())
        elif event.matches(keys.Delete) or event.text() == "\b":
            self.clear_requested.emit()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_paths(event.mimeData())))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._point_at(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._point_at(event)
        self.dropped.emit(local_paths(event.mimeData()))

    def _point_at(self, event: QDropEvent) -> None:
        """Make the cell under a drag the current one, or the last row if it is below them."""
        point = event.position().toPoint()
        row = self.rowAt(point.y())
        self.go_to(self.model().rowCount() if row < 0 else row, min(self.columnAt(point.x()), 1))
        event.acceptProposedAction()
