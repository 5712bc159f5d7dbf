"""Read-only rows of text, which are worked out only when they come into view."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QAccessible,
    QAccessibleTableModelChangeEvent,
    QFontMetrics,
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QTableView,
)

from suite.ui.style.direction import fill, isolated
from suite.ui.style.theme import GAP, ROOMY, SMALL, TIGHT, WIDE, font
from suite.ui.widgets.controls import PRESS_KEYS, plain_tip

Index = QModelIndex | QPersistentModelIndex
RowMaker = Callable[[int], Sequence[object]]

_CELL_ALIGNMENT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()
# Text estimated at less than this share of its column is not measured, because that is slow.
_SURE_TO_FIT = 0.8
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_TIP = Qt.ItemDataRole.ToolTipRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value


class _Rows(QAbstractTableModel):
    """A table model that makes each row when it is first asked for."""

    def __init__(self, headings: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._headings = headings
        self.reset_rows(0, lambda row: ())

    def reset_rows(self, count: int, make_row: RowMaker) -> None:
        self.beginResetModel()
        self._count = count
        self.row = cache(make_row)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role not in (_DISPLAY, _TIP, _SPOKEN):
            return None
        text = str(self.row(index.row())[index.column()])
        if role == _SPOKEN and text and index.column() > 0:  # Orca reads a row without headings.
            return fill("{0}: {1}", self._headings[index.column()], text)
        return plain_tip(text) if role == _TIP else text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        wanted = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None


class CellTable(QTableView):
    """A table with numbered rows, whose cells are chosen one by one."""

    def __init__(self, name: str) -> None:
        super().__init__(cornerButtonEnabled=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setProperty("role", "cells")
        self.horizontalHeader().setDefaultAlignment(_CELL_ALIGNMENT)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def commit_before(self, *buttons: QAbstractButton) -> None:
        """Commit the open cell when one of `buttons` is pressed, since they take no focus."""
        for button in buttons:
            button.pressed.connect(self.commit)

    def commit(self) -> None:
        """Store the text of the cell that is being edited, and close its editor."""
        if field := self.indexWidget(self.currentIndex()):
            self.commitData(field)
            self.closeEditor(field, QStyledItemDelegate.EndEditHint.NoHint)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Tell a screen reader too, which would go on saying what the cells held before."""
        super().dataChanged(first, last, roles)
        if not QAccessible.isActive():
            return
        reset = QAccessibleTableModelChangeEvent.ModelChangeType.ModelReset
        QAccessible.updateAccessibility(QAccessibleTableModelChangeEvent(self, reset))
        if self.hasFocus() and self.state() != QTableView.State.EditingState:
            cell = self.currentIndex()
            self.currentChanged(cell, cell)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Begin an edit with text from a dead key or an input method, which Qt would drop."""
        cell = self.currentIndex()
        opens_on_typing = QTableView.EditTrigger.AnyKeyPressed in self.editTriggers()
        is_editable = Qt.ItemFlag.ItemIsEditable in cell.flags()
        if event.commitString() and opens_on_typing and is_editable and not self.indexWidget(cell):
            self.edit(cell)
            QApplication.sendEvent(self.indexWidget(cell), event)
        else:
            super().inputMethodEvent(event)


class Listing(QTableView):
    """A read-only table whose rows are chosen whole.

    Each column fits its heading or its text in `samples`, and the `wide` ones share the spare room.
    """

    row_changed = Signal(int)

    _minimum_size = QSize()
    _least_widths: Sequence[int] = ()
    _may_be_low = False

    def __init__(
        self,
        name: str,
        headings: Sequence[str],
        wide: Sequence[int] = (0,),
        samples: dict[int, str] | None = None,
        when_empty: str = "",
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self._when_empty = when_empty
        self._headings = headings
        self._samples = samples or {}
        self._rows = _Rows(headings, self)
        self.setModel(self._rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(_CELL_ALIGNMENT)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setVisible(len(headings) > 1)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._wide = wide
        self._fit_text()
        self.selectionModel().currentRowChanged.connect(self._current_changed)

    @property
    def current_row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def set_rows(self, rows: Sequence[Sequence[object]]) -> None:
        self.set_lazy_rows(len(rows), rows.__getitem__)

    def set_lazy_rows(self, count: int, make_row: RowMaker) -> None:
        """Show `count` rows, calling `make_row` for each when it comes into view."""
        self._rows.reset_rows(count, make_row)
        self.setAccessibleDescription("" if count else self._when_empty)

    def go_to_row(self, row: int) -> None:
        self.setCurrentIndex(self._rows.index(min(row, self._rows.rowCount() - 1), 0))

    def allow_narrow(self) -> None:
        """Scroll sideways when short of room, instead of widening the page or the dialog."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def allow_low(self) -> None:
        """Ask for only a few rows' height, so that a scroll area around it need not scroll."""
        self._may_be_low = True

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        if self._may_be_low:
            hint.setHeight(self._minimum_size.height())
        return hint

    def minimumSizeHint(self) -> QSize:
        return self._minimum_size

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.isAutoRepeat() and event.key() in PRESS_KEYS):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint all cells in one pass. Qt's painting calls Python a dozen times for each."""
        total = self._rows.rowCount()
        area = event.rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, QApplication.palette().base())
            if total == 0:
                space = self.viewport().rect().adjusted(WIDE, 0, -WIDE, 0)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(space, flags, self._when_empty)
            elif (first := self.rowAt(area.top())) >= 0:
                last = self.rowAt(area.bottom())
                self._paint_rows(painter, range(first, total if last < 0 else last + 1))

    def _text_columns(self) -> list[tuple[int, int, int]]:
        """Return each visible column's index, and the left edge and the width of its text."""
        leading, trailing = GAP + 1, TIGHT
        left_padding = trailing if self.isRightToLeft() else leading
        columns = []
        for column in range(len(self._headings)):
            if not self.isColumnHidden(column):
                left = self.columnViewportPosition(column) + left_padding
                columns.append((column, left, self.columnWidth(column) - leading - trailing))
        return columns

    def _paint_rows(self, painter: QPainter, rows: range) -> None:
        palette = QApplication.palette()
        ink = palette.text().color()
        metrics = painter.fontMetrics()
        letter_width = metrics.averageCharWidth()
        height = self.rowHeight(0)
        chosen = {index.row() for index in self.selectionModel().selectedRows()}
        mirrored = self.isRightToLeft()
        columns = self._text_columns()
        baseline = (height - metrics.height()) // 2 + metrics.ascent()
        painter.setLayoutDirection(self.layoutDirection())
        painter.setPen(ink)
        for row, top in zip(rows, count(self.rowViewportPosition(rows[0]), height)):
            if row in chosen:
                painter.fillRect(0, top, self.viewport().width(), height, palette.highlight())
                painter.setPen(palette.highlightedText().color())
            for column, left, width in columns:
                text = isolated(str(self._rows.row(row)[column]))
                if len(text) * letter_width > width * _SURE_TO_FIT:
                    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
                spare = width - metrics.horizontalAdvance(text) if mirrored else 0
                painter.drawText(left + spare, top + baseline, text)
            if row in chosen:
                painter.setPen(ink)

    def _fit_text(self) -> None:
        """Size the rows and columns for the current font."""
        body, bold = QFontMetrics(font()), QFontMetrics(font(SMALL, bold=True))
        self.verticalHeader().setDefaultSectionSize(body.height() + GAP + 2)
        widths = []
        for index, heading in enumerate(self._headings):
            sample = self._samples.get(index, "0" * (8 if index in self._wide else 4))
            width = max(bold.horizontalAdvance(heading), body.horizontalAdvance(sample)) + ROOMY
            widths.append(width)
        self._least_widths = widths
        self._minimum_size = QSize(sum(widths) + ROOMY, 3 * (body.height() + GAP) + ROOMY)
        self._fit_columns()
        self.updateGeometry()

    def _fit_columns(self) -> None:
        spare = self.viewport().width() - sum(self._least_widths)
        must_scroll = spare < 0 and len(self._headings) > 1  # A lone column is cut short.
        modes = QHeaderView.ResizeMode
        # Qt gives one column whatever the others leave, also as a scroll bar comes and goes.
        mode = modes.Interactive if must_scroll else modes.Stretch
        self.horizontalHeader().setSectionResizeMode(self._wide[0], mode)
        for index, width in enumerate(self._least_widths):
            extra = max(0, spare) // len(self._wide) if index in self._wide else 0
            if must_scroll or index != self._wide[0]:
                self.setColumnWidth(index, width + extra)

    def _current_changed(self, current: QModelIndex) -> None:
        if current.isValid():
            self.row_changed.emit(current.row())
