"""A row that wraps, so that large text and narrow windows never cut anything off."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from suite.ui.style.theme import GAP


class _Part(NamedTuple):
    item: QLayoutItem
    hint: QSize
    least: int
    expands: bool
    wraps: bool

    def height(self, width: int) -> int:
        return self.item.heightForWidth(width) if self.wraps else self.hint.height()


class Flow(QLayout):
    """Widgets that expand need only their least width, and share what is left of their line."""

    _measured: list[_Part] | None = None  # Qt asks a layout the same things many times over.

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
        return max((top + height for _, _, top, _, height in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(part.hint.width() + self.spacing() for part in self._parts())
        return QSize(max(0, width - self.spacing()), self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(max((part.least for part in self._parts()), default=0), 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        mirrored = (owner := self.parentWidget()) and owner.isRightToLeft()
        for item, left, top, width, height in self._places(rect.width()):
            left = rect.width() - left - width if mirrored else left
            item.setGeometry(QRect(rect.x() + left, rect.y() + top, width, height))

    def _parts(self) -> list[_Part]:
        if self._measured is None:
            self._measured = [_measure(item) for item in self._items if not item.isEmpty()]
        return self._measured

    def _places(self, room: int) -> Iterator[tuple[QLayoutItem, int, int, int, int]]:
        gap, top, used = self.spacing(), 0, 0
        lines: list[list[tuple[_Part, int]]] = []
        for part in self._parts():
            width = min(room, part.least if part.expands else part.hint.width())
            if not lines or used + width > room:
                lines.append([])
                used = 0
            lines[-1].append((part, width))
            used += width + gap
        for line in lines:
            spare = room + gap - sum(width + gap for _, width in line)
            sharing = sum(part.expands for part, _ in line)
            line = [
                (part, width + (spare // sharing if part.expands else 0)) for part, width in line
            ]
            height = max(part.height(width) for part, width in line)
            left = spare // 2 if self._centred and not sharing else 0
            for part, width in line:
                yield part.item, left, top, width, height
                left += width + gap
            top += height + gap


def _measure(item: QLayoutItem) -> _Part:
    expands = Qt.Orientation.Horizontal in item.expandingDirections()
    return _Part(
        item, item.sizeHint(), item.minimumSize().width(), expands, item.hasHeightForWidth()
    )
