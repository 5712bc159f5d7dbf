"""A row that wraps, so that large text and narrow windows never cut anything off."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QLayout, QLayoutItem, QStyle, QWidget

from suite.ui.style.theme import GAP


class Flow(QLayout):
    """Widgets that expand need only their least width, and share what is left of their line."""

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

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((rect.bottom() + 1 for _, rect in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self.spacing() for item in self._shown())
        return QSize(max(0, width - self.spacing()), self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(max((item.minimumSize().width() for item in self._shown()), default=0), 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        direction = (self.parentWidget() or QApplication).layoutDirection()
        for item, place in self._places(rect.width()):
            item.setGeometry(QStyle.visualRect(direction, rect, place.translated(rect.topLeft())))

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _places(self, room: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        gap, top = self.spacing(), 0
        lines: list[list[tuple[QLayoutItem, int]]] = []
        for item in self._shown():
            width = min(room, (item.minimumSize() if _expands(item) else item.sizeHint()).width())
            if not lines or sum(each + gap for _, each in lines[-1]) + width > room:
                lines.append([])
            lines[-1].append((item, width))
        for line in lines:
            spare = room + gap - sum(width + gap for _, width in line)
            sharing = sum(_expands(item) for item, _ in line)
            line = [
                (item, width + (spare // sharing if _expands(item) else 0)) for item, width in line
            ]
            height = max(_height(item, width) for item, width in line)
            left = spare // 2 if self._centred and not sharing else 0
            for item, width in line:
                yield item, QRect(left, top, width, height)
                left += width + gap
            top += height + gap


def _expands(item: QLayoutItem) -> bool:
    return bool(item.expandingDirections() & Qt.Orientation.Horizontal)


def _height(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
