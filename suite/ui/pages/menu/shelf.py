"""The tiles, in as many rows as shows them best."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.ui.pages.menu.tile import Tile
from suite.ui.style.theme import WIDE


class Shelf(QWidget):
    def __init__(self, tiles: Sequence[Tile]) -> None:
        super().__init__()
        self._tiles = tiles
        for tile in tiles:
            tile.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        count = len(self._tiles)
        columns = max(range(count, 0, -1), key=lambda n: self._tiles[0].merit(self._tile_size(n)))
        size = self._tile_size(columns)
        across, down = size.width() + WIDE, size.height() + WIDE
        top = (self.height() + WIDE - ceil(count / columns) * down) // 2
        for index, tile in enumerate(self._tiles):
            row, column = divmod(index, columns)
            left = (self.width() + WIDE - min(columns, count - row * columns) * across) // 2
            left += column * across
            left = self.width() - left - size.width() if self.isRightToLeft() else left
            tile.setGeometry(left, top + row * down, size.width(), size.height())

    def _tile_size(self, columns: int) -> QSize:
        rows = ceil(len(self._tiles) / columns)
        room = QSize((self.width() + WIDE) // columns - WIDE, (self.height() + WIDE) // rows - WIDE)
        return self._tiles[0].size_within(room)
