"""The tiles, in one row or two."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.ui.pages.menu.tile import Tile
from suite.ui.style.theme import WIDE


class Shelf(QWidget):
    """Lays the tiles out in one centred row or two, whichever shows them best."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        super().__init__()
        self._tiles = tiles
        for tile in tiles:
            tile.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        count = len(self._tiles)
        columns = max((count, ceil(count / 2)), key=self._layout_score)  # One row wins a tie.
        size = self._tile_size(columns)
        column_width, row_height = size.width() + WIDE, size.height() + WIDE
        top = (self.height() + WIDE - ceil(count / columns) * row_height) // 2
        for index, tile in enumerate(self._tiles):
            row, column = divmod(index, columns)
            tiles_in_row = min(columns, count - row * columns)
            row_left = (self.width() + WIDE - tiles_in_row * column_width) // 2
            left = row_left + column * column_width
            if self.isRightToLeft():
                left = self.width() - left - size.width()
            tile.setGeometry(left, top + row * row_height, size.width(), size.height())

    def _layout_score(self, columns: int) -> float:
        return self._tiles[0].size_score(self._tile_size(columns))

    def _tile_size(self, columns: int) -> QSize:
        rows = ceil(len(self._tiles) / columns)
        room = QSize((self.width() + WIDE) // columns - WIDE, (self.height() + WIDE) // rows - WIDE)
        return self._tiles[0].size_within(room)
