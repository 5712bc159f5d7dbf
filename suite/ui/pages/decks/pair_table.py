"""A deck's pairs in a table, each half beside its card."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QTableView

from suite.base.names import truncated
from suite.cards.card import Card
from suite.decks.pairs import MAX_CARD_TEXT, Pair
from suite.ui.style.card_art import SHAPE, CardArt
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import card_name
from suite.ui.style.theme import GAP
from suite.ui.widgets.listing import CellTable, Index

Role = Qt.ItemDataRole
NOTE = 2  # The column after the two halves.
UNIT = 3

_ROOT = QModelIndex()
_CARD_WIDTH = 46


class _Model(QAbstractTableModel):
    """A row for each pair: front, back, note and unit. An edit is signalled, and not stored."""

    typed = Signal(int, int, str)

    def __init__(self, table: QTableView, art: CardArt, note_heading: str) -> None:
        super().__init__(table)
        self._table = table
        self._art = art
        self._headings = (
            #: The first card of a pair, as on a flash card.
            self.tr("Front"),
            #: The second card of a pair, not the patterned side or a way back.
            self.tr("Back"),
            note_heading,
            #: A unit is a lesson or chapter of a word list.
            self.tr("Unit"),
        )
        self._pairs: Sequence[Pair] = ()
        self._notes: Mapping[int, str] = {}
        self._units: Sequence[str] = ()
        self._count = 0

    def show_pairs(
        self, pairs: Sequence[Pair], notes: Mapping[int, str], units: Sequence[str]
    ) -> None:
        """Add or remove rows only at the end, to keep the current cell and the scroll position."""
        count = len(pairs)
        if count < self._count:
            self.beginRemoveRows(_ROOT, count, self._count - 1)
            self._count = count
            self.endRemoveRows()
        self._pairs = pairs
        self._notes = notes
        self._show_units(units)
        if count > self._count:
            self.beginInsertRows(_ROOT, self._count, count - 1)
            self._count = count
            self.endInsertRows()
        if count:
            self.dataChanged.emit(self.index(0, 0), self.index(count - 1, self.columnCount() - 1))

    def _show_units(self, units: Sequence[str]) -> None:
        """Take the units, whose column is there only while there are any."""
        if units and not self._units:
            self.beginInsertColumns(_ROOT, UNIT, UNIT)
            self._units = units
            self.endInsertColumns()
        elif self._units and not units:
            self.beginRemoveColumns(_ROOT, UNIT, UNIT)
            self._units = units
            self.endRemoveColumns()
        else:
            self._units = units

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        last = UNIT if self._units else NOTE
        return 0 if parent.isValid() else last + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() >= NOTE else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QIcon | None:
        is_text = role in (Role.DisplayRole, Role.EditRole)
        if index.column() == NOTE:
            return self._notes.get(index.row()) if is_text else None
        if index.column() == UNIT:
            return isolated(self._units[index.row()]) if is_text else None
        card = self._pairs[index.row()][index.column()]
        if role == Role.AccessibleTextRole:
            return fill(
                self.tr("Row {row}, {side}: {card}", "the side is Front or Back"),
                row=index.row() + 1,
                side=self._headings[index.column()],
                card=card_name(card) if _shows_something(card) else self.tr("empty", "a cell"),
            )
        if not _shows_something(card):
            return None
        if role == Role.EditRole:
            return card_name(card)
        card = replace(card, text=truncated(card.text, MAX_CARD_TEXT))  # More is slow to draw.
        if role == Role.DecorationRole:
            return self._art.icon([card], _CARD_WIDTH, self._table.devicePixelRatioF())[0]
        return isolated(card_name(card)) if role == Role.DisplayRole else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if role == Role.EditRole and (value or "") != (self.data(index, role) or ""):
            self.typed.emit(index.row(), index.column(), str(value))
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole:
            return None
        is_column = orientation == Qt.Orientation.Horizontal
        return self._headings[section] if is_column else str(section + 1)


class PairTable(CellTable):
    def __init__(self, art: CardArt, name: str, note_heading: str = "") -> None:
        super().__init__(name)
        self._model = _Model(self, art, note_heading)
        self.typed = self._model.typed  # A row, a side and the text.
        self.setModel(self._model)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        size = QSize(_CARD_WIDTH, round(_CARD_WIDTH / SHAPE)) * 1.1  # With room for the shadow.
        self.setIconSize(size)
        self.verticalHeader().setDefaultSectionSize(size.height() + GAP // 2)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def show_pairs(
        self, pairs: Sequence[Pair], notes: Mapping[int, str], units: Sequence[str] = ()
    ) -> None:
        """Show `pairs`, each with the note and the unit that are at its index."""
        self._model.show_pairs(pairs, notes, units)
        self.setColumnHidden(NOTE, not notes)


def _shows_something(card: Card) -> bool:
    return bool(card.text or card.picture or card.suit)
