"""A list's cells for a table view, with what became of each row."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont

from suite.base.names import truncated
from suite.decks.checks import clean
from suite.decks.pairs import MAX_CARD_TEXT
from suite.decks.reading.grid import Grid
from suite.decks.reading.pairing import Pairing
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import said
from suite.ui.style.theme import font
from suite.ui.widgets.listing import Index

Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class GridModel(QAbstractTableModel):
    """Column 0 says why a row is left out. The list's own columns follow."""

    mended = Signal(int, int, str)  # A row's number, a column and its new text.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._grid = Grid([])
        self._pairing: Pairing | None = None
        self._shown: list[int] = []
        self._width = 0

    def show_grid(self, grid: Grid, pairing: Pairing | None, only_left_out: bool) -> None:
        """Show `grid`. If its shape is unchanged, the scroll position and current cell are kept."""
        shown = [
            index
            for index, row in enumerate(grid.rows)
            if not (only_left_out and pairing and row.number in pairing.pairs)
        ]
        width = grid.width + 1 if grid.rows else 0
        reshaped = (shown, width) != (self._shown, self._width)
        if reshaped:
            self.beginResetModel()
        self._grid, self._pairing, self._shown, self._width = grid, pairing, shown, width
        if reshaped:
            self.endResetModel()
        elif shown:
            self.dataChanged.emit(self.index(0, 0), self.index(len(shown) - 1, width - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, width - 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QFont | None:
        row = self._grid.rows[self._shown[index.row()]]
        column, pairing = index.column(), self._pairing
        if role == Role.FontRole and pairing:
            is_used = row.number in pairing.pairs and column - 1 in pairing.columns
            return font(bold=is_used)
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if column:
            text = row.cell(column - 1)
            return text if role == Role.EditRole else isolated(truncated(text, MAX_CARD_TEXT))
        cause = pairing and (pairing.faults.get(row.number) or pairing.passed_over.get(row.number))
        return said(cause).partition(":")[0].strip() if cause else ""

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role == Role.EditRole and value != self.data(index, role):
            row = self._grid.rows[self._shown[index.row()]]
            self.mended.emit(row.number, index.column() - 1, clean(str(value)))
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self._grid.rows[self._shown[section]].number) if self._shown else None
        if section == 0:
            return self.tr("Left out as")
        front, back = self._pairing.columns if self._pairing else (-1, -1)
        names = {back: self.tr("{0}: Back"), front: self.tr("{0}: Front")}
        if front == back:
            names[front] = self.tr("{0}: Both cards")
        return fill(names.get(section - 1, "{0}"), section)
