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
from suite.ui.widgets.controls import plain_tip
from suite.ui.widgets.listing import Index

Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class GridModel(QAbstractTableModel):
    """Shows a grid from column 1 on. Column 0 says why a row is left out."""

    edited = Signal(int, int, str)  # A row's number, a column and its new text.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._grid = Grid([])
        self._pairing: Pairing | None = None
        self._shown: list[int] = []
        self._width = 0

    def show_grid(self, grid: Grid, pairing: Pairing | None, only_left_out: bool) -> None:
        """Show `grid`. If its shape is unchanged, the scroll position and current cell are kept."""
        hidden = pairing.pairs if pairing and only_left_out else {}
        shown = [index for index, row in enumerate(grid.rows) if row.number not in hidden]
        width = grid.width + 1 if grid.rows else 0
        reshaped = (shown, width) != (self._shown, self._width)
        if reshaped:
            self.beginResetModel()
        self._grid = grid
        self._pairing = pairing
        self._shown = shown
        self._width = width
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
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() > 0 else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QFont | None:
        row = self._grid.rows[self._shown[index.row()]]
        column = index.column()
        pairing = self._pairing
        if role == Role.FontRole and pairing:
            is_used = row.number in pairing.pairs and column - 1 in pairing.columns
            return font(bold=is_used)
        if role == Role.AccessibleTextRole and column > 0:
            return fill(
                self.tr("Row {row}, column {column}: {contents}"),
                row=row.number,
                column=column,
                contents=self.data(index) if row.cell(column - 1) else self.tr("empty", "a cell"),
            )
        if role == Role.ToolTipRole and column == 0:
            return plain_tip(self._why_left_out(row.number))
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if column > 0:
            text = row.cell(column - 1)
            return text if role == Role.EditRole else isolated(truncated(text, MAX_CARD_TEXT))
        return self._why_left_out(row.number)

    def _why_left_out(self, number: int) -> str:
        if self._pairing is None:
            return ""
        cause = self._pairing.faults.get(number) or self._pairing.passed_over.get(number)
        if not cause:
            return ""
        summary, _, _details = said(cause).partition(":")
        return summary.strip()

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role == Role.EditRole and value != self.data(index, role):
            row = self._grid.rows[self._shown[index.row()]]
            self.edited.emit(row.number, index.column() - 1, clean(str(value)))
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role not in (Role.DisplayRole, Role.ToolTipRole):  # A narrow column cuts its heading.
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self._grid.rows[self._shown[section]].number) if self._shown else None
        if section == 0:
            return self.tr("Why it is left out")
        front, back = self._pairing.columns if self._pairing else (-1, -1)
        #: Back and Front are the two cards of a pair, as on a flash card.
        names = {back: self.tr("{0}: Back"), front: self.tr("{0}: Front")}
        if front == back:
            names[front] = self.tr("{0}: Both cards")
        return fill(names.get(section - 1, "{0}"), section)
