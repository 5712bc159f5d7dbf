"""A row that wraps, so that large text and narrow windows never cut anything off."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from suite.ui.style.theme import GAP


class _Measured(NamedTuple):
    """A layout item with its sizes, which are slow to ask for."""

    item: QLayoutItem
    hint: QSize
    min_width: int
    expands: bool
    wraps: bool

    def height(self, width: int) -> int:
        return self.item.heightForWidth(width) if self.wraps else self.hint.height()


_Line = list[tuple[_Measured, int]]  # Each item with its width.


class Flow(QLayout):
    """Lays widgets out in lines. Expanding ones start at their minimum, and share spare width."""

    _measured: list[_Measured] | None = None  # Qt asks a layout the same things many times over.

    def __init__(self, *widgets: QWidget, centred: bool = False, spacing: int = GAP) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._centred = centred
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(spacing)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._measured = None
        return self._items.pop(index) if index < len(self._items) else None

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.y() + place.height() for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(part.hint.width() + self.spacing() for part in self._measured_items())
        return QSize(max(0, width - self.spacing()), self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(max((part.min_width for part in self._measured_items()), default=0), 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        owner = self.parentWidget()
        mirrored = owner is not None and owner.isRightToLeft()
        for item, place in self._places(rect.width()):
            if mirrored:
                place.moveLeft(rect.width() - place.x() - place.width())
            item.setGeometry(place.translated(rect.topLeft()))

    def _measured_items(self) -> list[_Measured]:
        if self._measured is None:
            self._measured = [_measure(item) for item in self._items if not item.isEmpty()]
        return self._measured

    def _wrap(self, room: int) -> list[_Line]:
        """Break the items into lines that are at most `room` wide."""
        lines: list[_Line] = []
        used = 0
        for part in self._measured_items():
            width = min(room, part.min_width if part.expands else part.hint.width())
            if not lines or used + width > room:
                lines.append([])
                used = 0
            lines[-1].append((part, width))
            used += width + self.spacing()
        return lines

    def _places(self, room: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        """Yield each item with its rectangle in a left-to-right layout `room` wide."""
        gap = self.spacing()
        top = 0
        for line in self._wrap(room):
            spare = room + gap - sum(width + gap for _, width in line)
            expanding = [part for part, _ in line if part.expands]
            left = 0
            if expanding:
                extra = spare // len(expanding)
                line = [(part, width + extra if part.expands else width) for part, width in line]
            elif self._centred:
                left = spare // 2
            height = max(part.height(width) for part, width in line)
            for part, width in line:
                yield part.item, QRect(left, top, width, height)
                left += width + gap
            top += height + gap


def _measure(item: QLayoutItem) -> _Measured:
    expands = Qt.Orientation.Horizontal in item.expandingDirections()
    return _Measured(
        item, item.sizeHint(), item.minimumSize().width(), expands, item.hasHeightForWidth()
    )
