"""The pupils' animals and names, and what the teacher can do with each pupil."""

from functools import partial
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from suite.games.seats import Seat
from suite.play.classroom import Classroom
from suite.play.desk import Desk
from suite.ui.pages.turns.board import portrait_of
from suite.ui.style.direction import fill, isolated
from suite.ui.style.look import Look
from suite.ui.style.names import player_name, stored_name
from suite.ui.style.theme import GAP, TIGHT, fit_line, font
from suite.ui.widgets.controls import PRESS_KEYS, STRETCH, Label, plain_tip, row
from suite.ui.widgets.dialogs import Dialog, NameDialog

_PORTRAIT, _IS_HERE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_FEWEST_PLACES = 12  # So that the first pupil does not fill the screen.
_SHAPE = 1.25  # A place's width, over its height.
_LOWEST_PLACE = 44
_NAME_SHARE = 0.32  # Of a place's height.
_SMALLEST_NAME = 0.75  # Of the usual size.
_AWAY_OPACITY = 0.4


class PupilGrid(QListWidget):
    """Fits every pupil into its space, in order of arrival. It never shows who is helped."""

    def __init__(self, look: Look, classroom: Classroom) -> None:
        super().__init__()
        self._classroom = classroom
        self._desks: list[Desk] = []
        self.setAccessibleName(self.tr("Pupils"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_PupilPainter(self, look))
        self.itemClicked.connect(self._open_menu)

    def refresh(self) -> None:
        self._desks = list(self._classroom.desks)
        while self.count() > len(self._desks):
            self.takeItem(self.count() - 1)
        while self.count() < len(self._desks):
            self.addItem("")
        away = self.tr("{name} (away)")
        for index, desk in enumerate(self._desks):  # Qt repaints only the items that change.
            item, name = self.item(index), player_name(desk.seat)
            description = name if desk.is_here else fill(away, name=name)
            item.setText(name)
            item.setToolTip(plain_tip(description))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, description)
            item.setData(_PORTRAIT, desk.seat.portrait)
            item.setData(_IS_HERE, desk.is_here)
        self._fit_places()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_places()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.count() == 0:
            with QPainter(self.viewport()) as painter:
                space = self.viewport().rect().adjusted(GAP, 0, -GAP, 0)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(space, flags, self.tr("Pupils will show here as they join."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS and self.currentItem():
            self._open_menu(self.currentItem())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.currentItem():
            self._open_menu(self.currentItem())

    def _fit_places(self) -> None:
        """Choose the number of columns that makes the places largest."""
        places = max(self.count(), _FEWEST_PLACES)
        # Qt keeps room for a scroll bar when it wraps the items.
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * GAP
        height = self.height() - 2 * GAP

        def place_height(columns: int) -> float:
            fitted = max(_LOWEST_PLACE, height / ceil(places / columns))
            return min(fitted, width / columns / _SHAPE)

        columns = max(range(places, 0, -1), key=place_height)
        size = QSize(width // columns, int(place_height(columns)))
        if size != self.gridSize():
            self.setGridSize(size)

    def _open_menu(self, item: QListWidgetItem) -> None:
        desk = self._desks[self.row(item)]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("Rename…"), partial(self._ask_name, desk))
        remove = fill(self.tr("Remove {name}"), name=item.text().replace("&", "&&"))
        menu.addAction(remove, partial(self._remove, desk))
        menu.popup(self.viewport().mapToGlobal(self.visualItemRect(item).center()))

    def _ask_name(self, desk: Desk) -> None:
        about = self.tr("The pupil's earlier rounds in this class get the new name too.")
        rename = partial(self._rename, desk)
        NameDialog(self, self.tr("Rename"), about, player_name(desk.seat), rename).open()

    # A pupil may leave while their menu or dialog is open.

    def _rename(self, desk: Desk, name: str) -> None:
        if desk in self._classroom.desks:
            self._classroom.rename(desk, stored_name(name))

    def _remove(self, desk: Desk) -> None:
        if desk in self._classroom.desks:
            self._classroom.remove(desk)


class PupilsDialog(Dialog):
    """Shows the pupils while a round or its podium has the screen."""

    def __init__(self, parent: QWidget, look: Look, classroom: Classroom) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Pupils"))
        self.pupils = PupilGrid(look, classroom)
        about = Label(self.tr("Choose a pupil to rename or remove."), wrap=True)
        buttons = row(STRETCH, self.close_button())
        self.set_contents(about, self.pupils, buttons, stretched=self.pupils)
        self.fit(QSize(820, 640))
        self.pupils.refresh()


class _PupilPainter(QStyledItemDelegate):
    def __init__(self, grid: PupilGrid, look: Look) -> None:
        super().__init__(grid)
        self._grid = grid
        self._look = look

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._grid.gridSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        theme, place = self._look.theme, option.rect.adjusted(1, 1, -1, -1)
        painter.save()
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.drawRoundedRect(place, TIGHT, TIGHT)
        painter.setOpacity(1 if index.data(_IS_HERE) else _AWAY_OPACITY)
        name_height = round(place.height() * _NAME_SHARE)
        side = place.height() - name_height - 2
        disc = QRect(place.center().x() - side // 2, place.top() + 2, side, side)
        portrait = portrait_of(Seat("", portrait=index.data(_PORTRAIT)), None)
        draw = partial(portrait.draw, rect=QRectF(0, 0, side, side), theme=theme)
        self._look.stamp(painter, disc, f"pupil {portrait.drawing}", draw)

        typeface = font(bold=True)
        pixels = max(1, min(name_height * 3 // 4, place.width() // 5))
        typeface.setPixelSize(pixels)
        needed = QFontMetrics(typeface).horizontalAdvance(index.data()) + GAP
        if needed > place.width():  # A long name shrinks a little before it is cut short.
            scale = max(_SMALLEST_NAME, place.width() / needed)
            typeface.setPixelSize(max(1, int(pixels * scale)))
        painter.setFont(typeface)
        painter.setPen(QColor(theme.text))
        name = fit_line(painter, isolated(index.data()), place.width() - TIGHT)
        line = place.adjusted(0, place.height() - name_height, 0, 0)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, name)
        painter.restore()
