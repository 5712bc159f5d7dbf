"""Cards as cached pixmaps, because drawing a face takes far longer than a frame allows."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QTransform

from suite.cards.card import Card
from suite.ui.style import svg
from suite.ui.style.card_painter import CANVAS, CORNER, Badge, CardPainter, CardStyle
from suite.ui.style.theme import PAPER

SHAPE = CANVAS.width() / CANVAS.height()

_SHADOW = 0.05  # The margin around a card that holds its shadow, in card widths.
_BUDGET = 6_000_000  # Pixels, at scale 1.


class Laid(NamedTuple):
    paper: QRectF
    card: Card
    badge: Badge | None


def card_rect(space: QRectF) -> QRectF:
    """The largest card that fits the middle of `space`."""
    width = max(1, int(min(space.width(), space.height() * SHAPE)))
    rect = QRectF(0, 0, width, width / SHAPE)
    rect.moveCenter(space.center())
    return rect


def corner_radius(card: QRectF) -> float:
    return card.width() * CORNER / CANVAS.width()


def with_shadow(card: QRectF) -> QRectF:
    across, down = card.width() * _SHADOW, card.height() * SHAPE * _SHADOW
    return card.adjusted(-across, -down, across, down)


def stretch(painter: QPainter, card: QRectF, pixmap: QPixmap) -> None:
    """Draw a card's pixmap at any size: quick but coarse, for cards in motion."""
    painter.drawPixmap(with_shadow(card), pixmap, QRectF(pixmap.rect()))


class CardArt:
    def __init__(self, load_picture: Callable[[str], bytes]) -> None:
        self._load_picture = load_picture
        # For each face, the last used last: its pixmaps by width and device pixel ratio.
        self._faces: OrderedDict[object, dict[tuple[int, float], QPixmap]] = OrderedDict()
        self._blank = lru_cache(maxsize=6)(_blank_card)
        self.reset(CardStyle())

    def reset(self, style: CardStyle) -> None:
        self.style = style
        self.stretching = False
        self._faces.clear()
        self._pixels = 0

    def draw(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        """Draw a card at rest; None is the back."""
        pixmap = self.pixmap(card, rect.width(), painter.device().devicePixelRatioF())
        if self.stretching:
            stretch(painter, rect, pixmap)
        else:
            painter.drawPixmap(with_shadow(rect).topLeft(), pixmap)

    def draw_paper(self, painter: QPainter, rect: QRectF) -> None:
        paper = self._blank(round(rect.width()), painter.device().devicePixelRatioF())
        painter.drawPixmap(with_shadow(rect).topLeft(), paper)

    def draw_figures(self, painter: QPainter, fan: Sequence[Laid]) -> None:
        """Draw the ink of a fan of number cards. These are too many and too brief to cache."""
        pen, outside = CardPainter(painter, self.style, self._load_picture), painter.transform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (rect, card, badge) in enumerate(fan, 1):
            scale = rect.width() / CANVAS.width()
            painter.setTransform(QTransform(scale, 0, 0, scale, rect.x(), rect.y()) * outside)
            (pen.paint if number == len(fan) else pen.paint_strip)(card, badge)
        painter.setTransform(outside)

    def pixmap(
        self, card: Card | None, width: float, ratio: float, badge: Badge | None = None
    ) -> QPixmap:
        face, size = (card, badge), (round(width), ratio)
        sizes = self._faces.setdefault(face, {})
        self._faces.move_to_end(face)
        if size in sizes:
            return sizes[size]
        if self.stretching and sizes:
            return sizes[min(sizes, key=lambda other: abs(other[0] - width))]
        pixmap = sizes[size] = self._render(card, badge, *size)
        self._pixels += _area(pixmap)
        while self._pixels > _BUDGET * ratio**2 and len(self._faces) > 1:
            self._pixels -= sum(map(_area, self._faces.popitem(last=False)[1].values()))
        return pixmap

    def icon(self, cards: Sequence[Card | None], width: int, ratio: float) -> tuple[QIcon, QSize]:
        """Cards side by side, and the size that they take."""
        step, first = round(width * (1 + _SHADOW)), QRectF(0, 0, width, width / SHAPE)
        first.translate(-with_shadow(first).topLeft())
        size = with_shadow(first).size().toSize() + QSize(step * (len(cards) - 1), 0)
        pixmap = svg.blank(size, ratio)
        with QPainter(pixmap) as painter:
            for index, card in enumerate(cards):
                self.draw(painter, first.translated(index * step, 0), card)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt tints the cards of a chosen item.
        return icon, size

    def _render(self, card: Card | None, badge: Badge | None, width: int, ratio: float) -> QPixmap:
        pixmap = self._blank(width, ratio).copy()
        with QPainter(pixmap) as painter:
            _use_canvas(painter, width)
            CardPainter(painter, self.style, self._load_picture).paint(card, badge)
        return pixmap


def _blank_card(width: int, ratio: float) -> QPixmap:
    """The paper and its shadow, which take longer to draw than most faces."""
    size = with_shadow(QRectF(0, 0, width, width / SHAPE)).size() * ratio
    pixmap = QPixmap(max(1, ceil(size.width())), max(1, ceil(size.height())))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _use_canvas(painter, width)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 22))
        for spread in (4, 8, 12, 16):
            shadow = CANVAS.adjusted(-spread, 8 - spread, spread, 8 + spread)
            painter.drawRoundedRect(shadow, CORNER + spread, CORNER + spread)
        # A hairline keeps overlapping cards apart.
        painter.setPen(QPen(QColor(0, 0, 0, 70), CANVAS.width() / max(width, 1)))
        painter.setBrush(QColor(PAPER))
        painter.drawRoundedRect(CANVAS, CORNER, CORNER)
    return pixmap


def _use_canvas(painter: QPainter, width: int) -> None:
    scale = max(width, 1) / CANVAS.width()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    painter.translate(-with_shadow(CANVAS).topLeft())


def _area(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height()
