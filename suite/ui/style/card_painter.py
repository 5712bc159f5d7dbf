"""The one painter of cards. It draws on a 500 by 700 canvas; the caller scales it."""

import logging
from collections.abc import Callable
from dataclasses import replace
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
from suite.decks import sounds
from suite.decks.generated import drawn_pictures
from suite.decks.pairs import BACK, CLOCK, DOTS, LARGEST_PICTURE, MOTIF, PIE, SPEAKER
from suite.ui.style import diagrams, glyphs, svg, wrapping
from suite.ui.style.language import card_name, translate
from suite.ui.style.theme import BLACK_INK, BLUE_INK, GREEN_INK, PAPER, RED_INK, card_font

_log = logging.getLogger(__name__)

CANVAS = QRectF(0, 0, 500, 700)
SIDEWAYS_CANVAS = QRectF(0, 0, 700, 500)  # A card on its side, with its face still upright.
CORNER = 40
BACKS = ("classic", "night", "garden", "sunny")  # In `assets/backs`.
STRIP = 130  # The height of a number card's top, which still shows its value in a fan.

_PNG_SIGNATURE = b"\x89PNG"
_JPEG_SIGNATURE = b"\xff\xd8"
_DIAGRAM_RADIUS = 222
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
    silent: bool = False  # Whether sounds cannot be heard, so that their names are shown.


class Badge(NamedTuple):
    """A word and an arrow that say what a number card does."""

    word: str
    outward: bool


class CardPainter:
    """Draws any kind of card. `load_picture` returns the bytes of a deck's picture."""

    def __init__(
        self,
        painter: QPainter,
        style: CardStyle,
        load_picture: Callable[[str], bytes],
        canvas: QRectF = CANVAS,
    ) -> None:
        self._canvas = canvas
        self._sideways = canvas.width() > canvas.height()
        self._painter = painter
        self._style = style
        self._load_picture = load_picture

    def paint(self, card: Card | None, badge: Badge | None = None) -> None:
        """Draw a card's face on blank paper, or the back for None."""
        if card and card.side == BACK:
            self._paint_border()
        if card is None:
            self._paint_back()
        elif card.suit:
            self._paint_playing_card(card.value, card.suit)
        elif card.picture == SPEAKER:
            self._paint_sound(card)
        elif card.picture.startswith(MOTIF):
            self._paint_motif(card)
        elif card.picture.startswith((CLOCK, PIE)):
            self._paint_diagram(card)
        elif card.picture.startswith(DOTS):
            self._paint_dots(card)
        elif card.picture:
            self._paint_photo(card)
        elif card.text:
            self._paint_word(card)
        else:
            self._paint_number(card, badge)
        if card and card.sound and card.picture != SPEAKER:
            self._paint_small_speaker()

    def _paint_back(self) -> None:
        self._painter.save()
        if self._sideways:
            self._painter.translate(self._canvas.topRight())
            self._painter.rotate(90)
        svg.draw(self._painter, f"backs/{self._style.back}", CANVAS)
        self._painter.restore()

    def _paint_playing_card(self, rank: int, suit: str) -> None:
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
        if self._sideways:
            self._paint_index(index, QRectF(45, 115, 290, 270), ink)
            self._paint_pip(suit, QPointF(510, 250), 290, ink)
            return
        if self._style.large_index:
            self._paint_index(index, QRectF(40, 55, 420, 250), ink)
            self._paint_pip(suit, QPointF(250, 510), 290, ink)
            return

        if rank in _COURTS:
            svg.draw(
                self._painter, f"cards/{_COURTS[rank]}-{suit}", QRectF(112, 120, 276, 460), ink
            )
        elif rank == 1:
            self._paint_pip(suit, CANVAS.center(), 250, ink)
        else:
            sides, middle = _PIPS[rank]
            for x, heights in ((165, sides), (250, middle), (335, sides)):
                for y in heights:
                    self._paint_pip(suit, QPointF(x, 150 + 400 * y), 92, ink, upside_down=y > 1 / 2)
        for _ in range(2):  # The top left corner, and then the opposite one.
            self._paint_index(index, QRectF(18, 36, 96, 92), ink)
            self._paint_pip(suit, QPointF(64, 186), 74, ink)
            self._half_turn(CANVAS.center())

    def _paint_motif(self, card: Card) -> None:
        name = f"motifs/{card.picture.removeprefix(MOTIF)}"
        if not (ASSETS / f"{name}.svg").is_file():
            self._paint_word(card)
            return
        if self._sideways:  # There is no room for its name.
            svg.draw(self._painter, name, QRectF(125, 25, 450, 450))
            return
        svg.draw(self._painter, name, QRectF(35, 70, 430, 430))
        if not card.side:  # Where the halves of a pair differ, the name could be the answer.
            self._paint_wrapped(card_name(card), QRectF(24, 530, 452, 130), largest=88)

    def _paint_sound(self, card: Card) -> None:
        """Draw a speaker, or the sound's name where it cannot be heard."""
        if card.text and (self._style.silent or not sounds.load(card.sound, self._load_picture)):
            self._paint_word(replace(card, text=card_name(card)))
            self._paint_small_speaker()
        else:
            box = QRectF(0, 0, 340, 340)
            box.moveCenter(self._canvas.center())
            svg.draw(self._painter, "cards/speaker", box, BLUE_INK)

    def _paint_small_speaker(self) -> None:
        """Mark a card that has a sound, in a corner that a match's tick leaves free."""
        disc = QRectF(24, self._canvas.bottom() - 128, 104, 104)
        self._painter.fillPath(_rounded(disc, 52), QColor(BLUE_INK))
        svg.draw(self._painter, "cards/speaker", disc.adjusted(18, 18, -18, -18), PAPER)

    def _paint_photo(self, card: Card) -> None:
        image = decode_picture(self._load_picture(card.picture))
        if image.isNull():  # Missing or unreadable. The pair can still be matched by its name.
            self._paint_word(card)
            return
        frame = self._canvas.adjusted(20, 20, -20, -20)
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

    def _paint_border(self) -> None:
        """Draw the border that marks a pair's back half, by shape as well as by colour."""
        self._painter.fillPath(_rounded(self._canvas, CORNER), QColor(BLUE_INK))
        self._painter.fillPath(
            _rounded(self._canvas.adjusted(16, 16, -16, -16), CORNER - 14), QColor(_TINT)
        )

    def _paint_word(self, card: Card) -> None:
        if card.side != BACK:
            left = self._canvas.center().x() - 100
            for y in (46, self._canvas.bottom() - 54):  # A red rule above the text, and one below.
                self._painter.fillPath(_rounded(QRectF(left, y, 200, 8), 4), QColor(RED_INK))
        is_short = len(card.text) < 3
        box = self._canvas.adjusted(26, 70, -26, -70)
        self._paint_wrapped(card.text, box, largest=260 if is_short else 150)

    def _paint_diagram(self, card: Card) -> None:
        if card.picture not in drawn_pictures():  # From a later release, or a damaged record.
            self._paint_word(card)
            return
        draw = diagrams.draw_clock if card.picture.startswith(CLOCK) else diagrams.draw_pie
        self._painter.save()
        draw(self._painter, self._canvas.center(), _DIAGRAM_RADIUS, card.picture.partition(":")[2])
        self._painter.restore()

    def _paint_dots(self, card: Card) -> None:
        """Draw dots in short rows, which a child can take in at a glance."""
        count = int(card.picture.removeprefix(DOTS))
        per_row = 2 if count == 4 else 3
        if self._sideways and count > 9:  # Four rows would not fit.
            per_row = 4
        rows = [min(per_row, count - start) for start in range(0, count, per_row)]
        path = QPainterPath()
        for row, length in enumerate(rows):
            for column in range(length):
                offset = QPointF(column - (length - 1) / 2, row - (len(rows) - 1) / 2)
                path.addEllipse(self._canvas.center() + offset * 138, 52, 52)
        self._painter.fillPath(path, QColor(RED_INK))

    def paint_strip(self, card: Card, badge: Badge | None) -> None:
        """Draw the top of a number card, which is all that shows in a fan."""
        ink = _number_ink(card)
        width = 340 if badge else 428
        glyphs.draw(self._painter, _signed(card), QRectF(36, 34, width, 70), ink, align=0)
        if badge:
            self._painter.fillPath(_arrow(428, 68, 76, badge.outward), QColor(ink))

    def _paint_number(self, card: Card, badge: Badge | None) -> None:
        ink = _number_ink(card)
        self.paint_strip(card, badge)
        if badge:
            self._painter.fillPath(_arrow(250, 270, 190, badge.outward), QColor(ink))
            glyphs.draw(self._painter, [badge.word], QRectF(50, 400, 400, 84), ink)
            glyphs.draw(self._painter, str(abs(card.value)), QRectF(36, 525, 428, 125), ink)
        else:
            self._painter.fillRect(QRectF(36, STRIP, 428, 4), QColor(ink).lighter(180))
            glyphs.draw(self._painter, _signed(card), QRectF(36, 310, 428, 190), ink)

    def _paint_pip(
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

    def _paint_index(self, text: str, box: QRectF, ink: str) -> None:
        """Draw a rank as tall as `box`, narrowed if it is too wide.

        It is scaled by its inked bounds, because J and Q hang below the line in some fonts.
        """
        typeface = card_font(100)
        bounds = QFontMetricsF(typeface).tightBoundingRect(text)
        if bounds.isEmpty():
            return
        y_scale = box.height() / bounds.height()
        self._painter.save()
        self._painter.translate(box.center())
        self._painter.scale(min(y_scale, box.width() / bounds.width()), y_scale)
        self._painter.setFont(typeface)
        self._painter.setPen(QColor(ink))
        self._painter.drawText(-bounds.center(), text)
        self._painter.restore()

    def _paint_wrapped(self, text: str, box: QRectF, largest: int) -> None:
        """Draw `text` in `box`, at the largest size up to `largest` that fits."""
        self._painter.setPen(QColor(BLACK_INK))
        self._painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        wrapping.draw_fitted(self._painter, box, text, largest)


def decode_picture(data: bytes) -> QImage:
    """Decode a picture, or return a null image.

    It may have come from another computer, so only the formats and sizes that a deck stores pass.
    """
    if not data:  # Missing, or still on its way.
        return QImage()
    if not data.startswith((_PNG_SIGNATURE, _JPEG_SIGNATURE)):
        _log.warning("A card's picture is not drawn: it is neither PNG nor JPEG")
        return QImage()
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, b"png" if data.startswith(_PNG_SIGNATURE) else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    if not size.isValid() or max(size.width(), size.height()) > LARGEST_PICTURE:
        _log.warning("A card's picture is not drawn: it is damaged or too large")
        return QImage()
    return reader.read()


def _number_ink(card: Card) -> str:
    return RED_INK if card.value < 0 else BLACK_INK


def _signed(card: Card) -> str:
    """Return the card's value with a true minus sign."""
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
