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
from suite.ui.style.card_painter import (
    CANVAS,
    CORNER,
    SIDEWAYS_CANVAS,
    Badge,
    CardPainter,
    CardStyle,
)
from suite.ui.style.theme import PAPER

SHAPE = CANVAS.width() / CANVAS.height()  # A card's aspect ratio.

_SHADOW = 0.05  # The margin around a card that holds its shadow, in card widths.
_CACHE_LIMIT = 6_000_000  # Pixels, at scale 1.


class PlacedCard(NamedTuple):
    rect: QRectF
    card: Card
    badge: Badge | None


def card_rect(space: QRectF, sideways: bool = False) -> QRectF:
    """Return the largest card that fits in `space`, centred."""
    shape = 1 / SHAPE if sideways else SHAPE
    width = max(1, int(min(space.width(), space.height() * shape)))
    rect = QRectF(0, 0, width, width / shape)
    rect.moveCenter(space.center())
    return rect


def short_side(card: QRectF) -> float:
    return min(card.width(), card.height())


def corner_radius(card: QRectF) -> float:
    return short_side(card) * CORNER / CANVAS.width()


def with_shadow(card: QRectF) -> QRectF:
    """Return `card` with the margin that holds its shadow."""
    across, down = card.width() * _SHADOW, card.height() * SHAPE * _SHADOW
    return card.adjusted(-across, -down, across, down)


def stretch(painter: QPainter, card: QRectF, pixmap: QPixmap) -> None:
    """Draw a card's pixmap at any size: quick but coarse, for cards in motion."""
    painter.drawPixmap(with_shadow(card), pixmap, QRectF(pixmap.rect()))


class CardArt:
    """Draws cards from a cache of pixmaps, which drops the least recently used faces."""

    def __init__(self, load_picture: Callable[[str], bytes]) -> None:
        self._load_picture = load_picture
        # Each face's pixmaps by width and device pixel ratio. The most recent face is last.
        self._faces: OrderedDict[object, dict[tuple[int, float], QPixmap]] = OrderedDict()
        self._blank = lru_cache(maxsize=6)(_blank_card)
        self.reset(CardStyle())

    def reset(self, style: CardStyle) -> None:
        """Empty the cache, and draw in `style` from now on."""
        self.style = style
        self.stretching = False  # Whether a cached pixmap of another size will do.
        self._faces.clear()
        self._cached_pixels = 0

    def draw(self, painter: QPainter, rect: QRectF, card: Card | None) -> None:
        """Draw a card at rest; None is the back. In a wide `rect`, it lies on its side."""
        ratio = painter.device().devicePixelRatioF()
        pixmap = self.pixmap(card, rect.width(), ratio, sideways=rect.width() > rect.height())
        if self.stretching:
            stretch(painter, rect, pixmap)
        else:
            painter.drawPixmap(with_shadow(rect).topLeft(), pixmap)

    def draw_paper(self, painter: QPainter, rect: QRectF) -> None:
        """Draw a blank card with its shadow."""
        paper = self._blank(round(rect.width()), painter.device().devicePixelRatioF())
        painter.drawPixmap(with_shadow(rect).topLeft(), paper)

    def draw_figures(self, painter: QPainter, fan: Sequence[PlacedCard]) -> None:
        """Draw the figures of number cards on blank cards that are already there.

        Each card but the last is covered, and gets only its top strip. These faces are too many,
        and change too often, to cache.
        """
        card_painter = CardPainter(painter, self.style, self._load_picture)
        original = painter.transform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (rect, card, badge) in enumerate(fan, 1):
            scale = rect.width() / CANVAS.width()
            painter.setTransform(QTransform(scale, 0, 0, scale, rect.x(), rect.y()) * original)
            if number == len(fan):
                card_painter.paint(card, badge)
            else:
                card_painter.paint_strip(card, badge)
        painter.setTransform(original)

    def pixmap(
        self,
        card: Card | None,
        width: float,
        ratio: float,
        badge: Badge | None = None,
        sideways: bool = False,
    ) -> QPixmap:
        """Return a card with its shadow. While stretching, it may be of the nearest cached size."""
        face = (card, badge, sideways)
        size = (round(width), ratio)
        sizes = self._faces.setdefault(face, {})
        self._faces.move_to_end(face)
        if size in sizes:
            return sizes[size]
        if self.stretching and sizes:
            return sizes[min(sizes, key=lambda other: abs(other[0] - width))]
        pixmap = sizes[size] = self._render(card, badge, *size, sideways)
        self._cached_pixels += _area(pixmap)
        while self._cached_pixels > _CACHE_LIMIT * ratio**2 and len(self._faces) > 1:
            _, oldest = self._faces.popitem(last=False)
            self._cached_pixels -= sum(map(_area, oldest.values()))
        return pixmap

    def icon(self, cards: Sequence[Card | None], width: int, ratio: float) -> tuple[QIcon, QSize]:
        """Return an icon of `cards` side by side, and its size."""
        step = round(width * (1 + _SHADOW))
        first = QRectF(0, 0, width, width / SHAPE)
        first.translate(-with_shadow(first).topLeft())
        size = with_shadow(first).size().toSize() + QSize(step * (len(cards) - 1), 0)
        pixmap = svg.blank(size, ratio)
        with QPainter(pixmap) as painter:
            for index, card in enumerate(cards):
                self.draw(painter, first.translated(index * step, 0), card)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt tints the cards of a chosen item.
        return icon, size

    def _render(
        self, card: Card | None, badge: Badge | None, width: int, ratio: float, sideways: bool
    ) -> QPixmap:
        canvas = SIDEWAYS_CANVAS if sideways else CANVAS
        pixmap = self._blank(width, ratio, sideways).copy()
        with QPainter(pixmap) as painter:
            _use_canvas(painter, canvas, width)
            CardPainter(painter, self.style, self._load_picture, canvas).paint(card, badge)
        return pixmap


def _blank_card(width: int, ratio: float, sideways: bool = False) -> QPixmap:
    """Draw the paper and its shadow, which take longer than most faces and so are shared."""
    canvas = SIDEWAYS_CANVAS if sideways else CANVAS
    size = with_shadow(canvas).size() * (width / canvas.width()) * ratio
    pixmap = QPixmap(max(1, ceil(size.width())), max(1, ceil(size.height())))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _use_canvas(painter, canvas, width)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 22))
        drop = 2 if sideways else 8  # The margin below a card is in proportion to its height.
        for spread in (4, 8, 12, 16):
            shadow = canvas.adjusted(-spread, drop - spread, spread, drop + spread)
            painter.drawRoundedRect(shadow, CORNER + spread, CORNER + spread)
        # A hairline keeps overlapping cards apart.
        painter.setPen(QPen(QColor(0, 0, 0, 70), canvas.width() / max(width, 1)))
        painter.setBrush(QColor(PAPER))
        painter.drawRoundedRect(canvas, CORNER, CORNER)
    return pixmap


def _use_canvas(painter: QPainter, canvas: QRectF, width: int) -> None:
    """Transform `painter` so that the card painter's canvas is `width` pixels wide."""
    scale = max(width, 1) / canvas.width()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(scale, scale)
    painter.translate(-with_shadow(canvas).topLeft())


def _area(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height()
