"""A deck on paper: cards to cut out, backs that line up behind them, and the answers."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QIODevice, QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter, QPen

from suite.cards.card import Card
from suite.decks.pairs import MemoryDeck
from suite.ui.style.card_painter import CANVAS, CardPainter, CardStyle
from suite.ui.style.direction import fill
from suite.ui.style.language import card_name, deck_name, translate
from suite.ui.style.theme import font

ACROSS = DOWN = 4
CARDS_A_PAGE = ACROSS * DOWN
DOTS_AN_INCH = 254  # So that a unit is a tenth of a millimetre.

_WIDTH, _HEIGHT = 450, 630
_MARK_GAP, _MARK = 15, 45
_BACK_INSET = 20  # Printers shift the second side a little, which a white edge hides.
_THUMBNAIL = QRectF(0, 0, 150, 210)
_MARGIN, _LINE_GAP, _NUMBER_WIDTH = 180, 18, 150


class PrintJob(NamedTuple):
    deck: MemoryDeck
    paper: QPageSize.PageSizeId
    backs: bool
    answers: bool


def write_pdf(
    device: QIODevice, job: PrintJob, style: CardStyle, load_picture: Callable[[str], bytes]
) -> Iterator[None]:
    """Pauses between pages."""
    writer = QPdfWriter(device)
    writer.setResolution(DOTS_AN_INCH)
    writer.setPageSize(QPageSize(job.paper))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(deck_name(job.deck))
    with QPainter(writer) as painter:
        for number, _ in enumerate(Printer(painter, job, style, load_picture).pages()):
            if number:
                writer.newPage()
            yield


class Printer:
    def __init__(
        self,
        painter: QPainter,
        job: PrintJob,
        style: CardStyle,
        load_picture: Callable[[str], bytes],
    ) -> None:
        self._painter, self._job, self._style = painter, job, style
        self._load_picture = load_picture
        self._paper = QRectF(QPageSize(job.paper).rectPixels(DOTS_AN_INCH))
        self._block = QRectF(0, 0, ACROSS * _WIDTH, DOWN * _HEIGHT)
        self._block.moveCenter(self._paper.center())  # The same place from both sides of the sheet.

    def pages(self) -> Iterator[None]:
        """Pauses before each page."""
        cards = self._job.deck.cards
        for start in range(0, len(cards), CARDS_A_PAGE):
            sheet = cards[start : start + CARDS_A_PAGE]
            yield
            self._cards(sheet, face_up=True)
            self._cut_marks(rows=-(-len(sheet) // ACROSS))
            if self._job.backs:
                yield
                self._cards(sheet, face_up=False)
        if self._job.answers:
            yield from self._answers()

    def _cards(self, cards: Sequence[Card], face_up: bool) -> None:
        for index, card in enumerate(cards):
            row, column = divmod(index, ACROSS)
            column = column if face_up else ACROSS - 1 - column  # Turned over its long edge.
            place = QRectF(column * _WIDTH, row * _HEIGHT, _WIDTH, _HEIGHT)
            place.translate(self._block.topLeft())
            if not face_up:
                place.adjust(_BACK_INSET, _BACK_INSET, -_BACK_INSET, -_BACK_INSET)
            self._card(card if face_up else None, place)

    def _card(self, card: Card | None, place: QRectF) -> None:
        painter = self._painter
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(place.width() / CANVAS.width(), place.height() / CANVAS.height())
        CardPainter(painter, self._style, self._load_picture).paint(card)
        painter.restore()

    def _cut_marks(self, rows: int) -> None:
        left, top, right = self._block.left(), self._block.top(), self._block.right()
        bottom, near, far = top + rows * _HEIGHT, _MARK_GAP, _MARK_GAP + _MARK
        marks, guides = [], []
        for x in (left + column * _WIDTH for column in range(ACROSS + 1)):
            marks += [
                QLineF(x, top - far, x, top - near),
                QLineF(x, bottom + near, x, bottom + far),
            ]
            guides.append(QLineF(x, top, x, bottom))
        for y in (top + row * _HEIGHT for row in range(rows + 1)):
            marks += [
                QLineF(left - far, y, left - near, y),
                QLineF(right + near, y, right + far, y),
            ]
            guides.append(QLineF(left, y, right, y))
        self._painter.setPen(QPen(QColor("#c8c8c8"), 1, Qt.PenStyle.DashLine))  # For scissors.
        self._painter.drawLines(guides)
        self._painter.setPen(QPen(QColor("black"), 2))
        self._painter.drawLines(marks)

    def _answers(self) -> Iterator[None]:
        painter, wrap = self._painter, Qt.TextFlag.TextWordWrap
        space = self._paper.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        half = (space.width() - _NUMBER_WIDTH) / 2
        lefts = space.left(), space.left() + _NUMBER_WIDTH, space.right() - half
        title = fill(translate("Printing", "{deck}: the answers"), deck=deck_name(self._job.deck))
        y = space.bottom()
        for number, pair in enumerate(self._job.deck.pairs, 1):
            texts = str(number), *map(card_name, pair)
            painter.setFont(_typeface(40))
            box = QRectF(0, 0, half - _LINE_GAP, space.height())
            height = max(painter.boundingRect(box, wrap, text).height() for text in texts)
            if any(card.picture for card in pair):
                height = max(height, _THUMBNAIL.height())
            if y + height > space.bottom():
                yield
                painter.setPen(QColor("black"))
                painter.setFont(_typeface(56, bold=True))
                painter.drawText(space, wrap, title)
                y = painter.boundingRect(space, wrap, title).bottom() + 2 * _LINE_GAP
                painter.setFont(_typeface(40))
            for left, text, card in zip(lefts, texts, (None, *pair), strict=True):
                if card and card.picture:
                    self._card(card, _THUMBNAIL.translated(left, y))
                else:
                    painter.drawText(box.translated(left, y), wrap, text)
            y += height + _LINE_GAP


def _typeface(units: int, bold: bool = False) -> QFont:
    typeface = font(bold=bold)
    typeface.setPixelSize(units)
    return typeface
