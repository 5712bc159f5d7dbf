"""A size of game, drawn as a little board."""

from math import ceil, sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.ui.style.card_art import SHAPE
from suite.ui.style.language import count_pairs
from suite.ui.style.look import Look
from suite.ui.widgets.picture_button import PictureButton

_CARD_SHARE = 0.86  # How much of its cell a card fills.


class SizeButton(PictureButton):
    shape = 1.1

    def __init__(self, look: Look, name: str, pairs: int) -> None:
        super().__init__(look, name, captioned=True)
        self.setCheckable(True)
        self.set_pairs(pairs)

    def set_pairs(self, pairs: int) -> None:
        self.pairs = pairs
        self.setAccessibleDescription(count_pairs(pairs))
        self.setToolTip(count_pairs(pairs))
        self.update()

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        cards = 2 * self.pairs
        rows = round(sqrt(cards * SHAPE / self.shape) + 0.2)
        columns = ceil(cards / rows)
        width = min(rect.width() / columns, rect.height() / rows * SHAPE)
        height = width / SHAPE
        left = rect.center().x() - columns * width / 2
        top = rect.center().y() - rows * height / 2
        for index in range(cards):
            row, column = divmod(index, columns)
            card = QRectF(0, 0, width * _CARD_SHARE, height * _CARD_SHARE)
            card.moveCenter(
                QRectF(left + column * width, top + row * height, width, height).center()
            )
            self.look.art.draw(painter, card, None)
