"""The one painter of cards. It draws on a 500 by 700 canvas; the caller scales it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QImageReader,
    QPainter,
    QPainterPath,
    QPolygonF,
)

from suite.base.resources import ASSETS
from suite.cards.card import Card
from suite.decks.pairs import BACK, DOTS, LARGEST_PICTURE, MOTIF
from suite.ui.style import glyphs, svg, wrapping
from suite.ui.style.language import card_name, translate
from suite.ui.style.theme import BLACK_INK, BLUE_INK, GREEN_INK, RED_INK, card_font

CANVAS = QRectF(0, 0, 500, 700)
CORNER = 40
BACKS = ("classic", "night", "garden", "sunny")  # In `assets/backs`.
STRIP = 130  # The top of a number card, which says everything while the rest is covered.

_TINT = "#e6f0ff"
_COURTS = {11: "jack", 12: "queen", 13: "king"}
# For each rank, the heights (0 to 1) of the pips in the two side columns, and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


class CardStyle(NamedTuple):
    four_colour: bool = False
    large_index: bool = False
    back: str = BACKS[0]


class Badge(NamedTuple):
    """A word and an arrow that say what a number card does."""

    word: str
    outward: bool


class CardPainter:
    def __init__(
        self, painter: QPainter, style: CardStyle, load_picture: Callable[[str], bytes]
    ) -> None:
        self._painter = painter
        self._style = style
        self._load_picture = load_picture

    def paint(self, card: Card | None, badge: Badge | None = None) -> None:
        """Draw a card's face on blank paper, or the back for None."""
        if card and card.side == BACK:
            self._frame()
        if card is None:
            svg.draw(self._painter, f"backs/{self._style.back}", CANVAS)
        elif card.suit:
            self._playing_card(card.value, card.suit)
        elif card.picture.startswith(MOTIF):
            self._motif(card)
        elif card.picture.startswith(DOTS):
            self._dots(card)
        elif card.picture:
            self._photo(card)
        elif card.text:
            self._word(card)
        else:
            self._number(card, badge)

    def _playing_card(self, rank: int, suit: str) -> None:
        ink = RED_INK if suit in ("hearts", "diamonds") else BLACK_INK
        if self._style.four_colour:
            ink = {"diamonds": BLUE_INK, "clubs": GREEN_INK}.get(suit, ink)
        letters = {
            1: translate("Cards", "A", "ace"),
            11: translate("Cards", "J", "jack"),
            12: translate("Cards", "Q", "queen"),
            13: translate("Cards", "K", "king"),
        }
        index = letters.get(rank, str(rank))
        if self._style.large_index:
            self._index(index, QRectF(40, 55, 420, 250), ink)
            self._pip(suit, QPointF(250, 510), 290, ink)
            return

        if rank in _COURTS:
            svg.draw(
                self._painter, f"cards/{_COURTS[rank]}-{suit}", QRectF(112, 120, 276, 460), ink
            )
        elif rank == 1:
            self._pip(suit, CANVAS.center(), 250, ink)
        else:
            sides, middle = _PIPS[rank]
            for x, heights in ((165, sides), (250, middle), (335, sides)):
                for y in heights:
                    self._pip(suit, QPointF(x, 150 + 400 * y), 92, ink, upside_down=y > 1 / 2)
        for _ in range(2):
            self._index(index, QRectF(18, 36, 96, 92), ink)
            self._pip(suit, QPointF(64, 186), 74, ink)
            self._half_turn(CANVAS.center())

    def _motif(self, card: Card) -> None:
        name = f"motifs/{card.picture.removeprefix(MOTIF)}"
        if not (ASSETS / f"{name}.svg").is_file():
            self._word(card)
            return
        svg.draw(self._painter, name, QRectF(35, 70, 430, 430))
        if not card.side:  # Or the name may be the very answer.
            self._wrapped(card_name(card), QRectF(24, 530, 452, 130), largest=88)

    def _photo(self, card: Card) -> None:
        image = _decoded(self._load_picture(card.picture))
        if image.isNull():  # The file has gone; its name still makes the pair.
            self._word(card)
            return
        frame = CANVAS.adjusted(20, 20, -20, -20)
        fitted = QSizeF(image.size()).scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
        target = QRectF(QPointF(), fitted)
        target.moveCenter(frame.center())
        # The painter's own scaling skips pixels when it shrinks by more than half.
        pixels = self._painter.deviceTransform().mapRect(target).size().toSize()
        image = image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
        self._painter.save()
        self._painter.setClipPath(_rounded(frame, CORNER / 2))
        self._painter.drawImage(target, image)
        self._painter.restore()

    def _frame(self) -> None:
        """Marks a pair's back half by shape as well as by colour."""
        self._painter.fillPath(_rounded(CANVAS, CORNER), QColor(BLUE_INK))
        self._painter.fillPath(
            _rounded(CANVAS.adjusted(16, 16, -16, -16), CORNER - 14), QColor(_TINT)
        )

    def _word(self, card: Card) -> None:
        for y in () if card.side == BACK else (46, 646):
            self._painter.fillPath(_rounded(QRectF(150, y, 200, 8), 4), QColor(RED_INK))
        self._wrapped(card.text, QRectF(26, 70, 448, 560), 260 if len(card.text) < 3 else 150)

    def _dots(self, card: Card) -> None:
        """In rows of three, which a child can take in at a glance."""
        count = int(card.picture.removeprefix(DOTS))
        per_row = 2 if count == 4 else 3
        rows = [min(per_row, count - start) for start in range(0, count, per_row)]
        path = QPainterPath()
        for row, length in enumerate(rows):
            for column in range(length):
                offset = QPointF(column - (length - 1) / 2, row - (len(rows) - 1) / 2)
                path.addEllipse(CANVAS.center() + offset * 138, 52, 52)
        self._painter.fillPath(path, QColor(RED_INK))

    def paint_strip(self, card: Card, badge: Badge | None) -> None:
        """Draw the top of a number card, which is all that shows in a fan."""
        ink, width = _number_ink(card), 340 if badge else 428
        glyphs.draw(self._painter, _signed(card), QRectF(36, 34, width, 70), ink, align=0)
        if badge:
            self._painter.fillPath(_arrow(428, 68, 76, badge.outward), QColor(ink))

    def _number(self, card: Card, badge: Badge | None) -> None:
        ink = _number_ink(card)
        self.paint_strip(card, badge)
        if badge:
            self._painter.fillPath(_arrow(250, 270, 190, badge.outward), QColor(ink))
            glyphs.draw(self._painter, [badge.word], QRectF(50, 400, 400, 84), ink)
            glyphs.draw(self._painter, str(abs(card.value)), QRectF(36, 525, 428, 125), ink)
        else:
            self._painter.fillRect(QRectF(36, STRIP, 428, 4), QColor(ink).lighter(180))
            glyphs.draw(self._painter, _signed(card), QRectF(36, 310, 428, 190), ink)

    def _pip(
        self, suit: str, centre: QPointF, size: float, ink: str, upside_down: bool = False
    ) -> None:
        self._painter.save()
        if upside_down:
            self._half_turn(centre)
        box = QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
        svg.draw(self._painter, f"cards/{suit}", box, ink)
        self._painter.restore()

    def _half_turn(self, centre: QPointF) -> None:
        self._painter.translate(centre * 2)
        self._painter.rotate(180)

    def _index(self, text: str, box: QRectF, ink: str) -> None:
        """It fills `box`, even in fonts whose J and Q hang below the line, or is narrowed to it."""
        typeface = card_font(100)
        bounds = QFontMetricsF(typeface).tightBoundingRect(text)
        if bounds.isEmpty():
            return
        down = box.height() / bounds.height()
        self._painter.save()
        self._painter.translate(box.center())
        self._painter.scale(min(down, box.width() / bounds.width()), down)
        self._painter.setFont(typeface)
        self._painter.setPen(QColor(ink))
        self._painter.drawText(-bounds.center(), text)
        self._painter.restore()

    def _wrapped(self, text: str, box: QRectF, largest: int) -> None:
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        self._painter.setPen(QColor(BLACK_INK))
        self._painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)

        def bounds(words: str, size: int) -> QRectF:
            self._painter.setFont(card_font(size))
            return self._painter.boundingRect(box, flags, words)

        def too_wide(word: str, size: int) -> bool:
            return bounds(word, size).width() > box.width()

        for lines, size in wrapping.attempts(text, largest, too_wide):
            if box.contains(bounds(lines, size)):
                break
        self._painter.drawText(box, flags, lines)


def _decoded(data: bytes) -> QImage:
    """A picture may have come from another computer, so it is held to what a deck stores."""
    if not data.startswith((b"\x89PNG", b"\xff\xd8")):
        return QImage()
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, b"png" if data.startswith(b"\x89PNG") else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    return (
        reader.read()
        if size.isValid() and max(size.width(), size.height()) <= LARGEST_PICTURE
        else QImage()
    )


def _number_ink(card: Card) -> str:
    return RED_INK if card.value < 0 else BLACK_INK


def _signed(card: Card) -> str:
    return str(card.value).replace("-", "−")


@cache
def _arrow(x: float, y: float, size: float, up: bool) -> QPainterPath:
    outline = ((0, -5), (5, 0), (2, 0), (2, 5), (-2, 5), (-2, 0), (-5, 0))
    points = (QPointF(across, down if up else -down) * (size / 10) for across, down in outline)
    path = QPainterPath()
    path.addPolygon(QPolygonF(list(points)).translated(x, y))
    return path


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path
