"""A deck on paper: cards to cut out, backs that line up behind them, and the answers."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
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

_CARD_WIDTH, _CARD_HEIGHT = 450, 630
_MARK_GAP = 15
_MARK_LENGTH = 45
_BACK_INSET = 20  # Printers shift the second side a little, which a white edge hides.
_PLAIN_BACK = "#dde5ee"  # A pale tint, which takes little ink.
# The list of answers.
_TEXT_SIZE = 40
_TITLE_SIZE = 56
_THUMBNAIL = QRectF(0, 0, 150, 210)
_MARGIN = 180
_LINE_GAP = 18
_NUMBER_WIDTH = 150


class PrintJob(NamedTuple):
    deck: MemoryDeck
    paper: QPageSize.PageSizeId
    backs: bool
    answers: bool
    plain_backs: bool = False


def write_pdf(
    device: QIODevice, job: PrintJob, style: CardStyle, load_picture: Callable[[str], bytes]
) -> Iterator[None]:
    """Write a PDF to `device` as it is iterated, yielding before each page is drawn.

    The window's thread takes one step at a time, and so stays responsive.
    """
    writer = QPdfWriter(device)
    writer.setResolution(DOTS_AN_INCH)
    writer.setPageSize(QPageSize(job.paper))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(deck_name(job.deck))
    with QPainter(writer) as painter:
        for number, _ in enumerate(Printer(painter, job, style, load_picture).pages()):
            if number > 0:  # The writer starts with one page.
                writer.newPage()
            yield


class Printer:
    """Draws a print job's pages with `painter`."""

    def __init__(
        self,
        painter: QPainter,
        job: PrintJob,
        style: CardStyle,
        load_picture: Callable[[str], bytes],
    ) -> None:
        self._painter = painter
        self._job = job
        self._style = style._replace(silent=True)
        self._load_picture = load_picture
        self._paper = QRectF(QPageSize(job.paper).rectPixels(DOTS_AN_INCH))
        self._block = QRectF(0, 0, ACROSS * _CARD_WIDTH, DOWN * _CARD_HEIGHT)
        self._block.moveCenter(self._paper.center())  # The same place from both sides of the sheet.

    def pages(self) -> Iterator[None]:
        """Draw the pages, yielding before each so that the caller can start a new one."""
        cards = self._job.deck.cards
        for start in range(0, len(cards), CARDS_A_PAGE):
            sheet = cards[start : start + CARDS_A_PAGE]
            yield
            self._draw_cards(sheet, face_up=True)
            self._draw_cut_marks(rows=ceil(len(sheet) / ACROSS))
            if self._job.backs:
                yield
                self._draw_cards(sheet, face_up=False)
        if self._job.answers:
            yield from self._answer_pages()

    def _draw_cards(self, cards: Sequence[Card], face_up: bool) -> None:
        for index, card in enumerate(cards):
            row, column = divmod(index, ACROSS)
            if not face_up:  # Mirrored, because the sheet is turned over its long edge.
                column = ACROSS - 1 - column
            place = QRectF(column * _CARD_WIDTH, row * _CARD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT)
            place.translate(self._block.topLeft())
            if face_up:
                self._draw_card(card, place)
            else:
                self._draw_back(
                    place.adjusted(_BACK_INSET, _BACK_INSET, -_BACK_INSET, -_BACK_INSET)
                )

    def _draw_back(self, place: QRectF) -> None:
        if self._job.plain_backs:
            self._painter.fillRect(place, QColor(_PLAIN_BACK))
        else:
            self._draw_card(None, place)

    def _draw_card(self, card: Card | None, place: QRectF) -> None:
        painter = self._painter
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(place.width() / CANVAS.width(), place.height() / CANVAS.height())
        CardPainter(painter, self._style, self._load_picture).paint(card)
        painter.restore()

    def _draw_cut_marks(self, rows: int) -> None:
        left, top, right = self._block.left(), self._block.top(), self._block.right()
        bottom = top + rows * _CARD_HEIGHT
        near = _MARK_GAP
        far = _MARK_GAP + _MARK_LENGTH
        marks, guides = [], []
        for x in (left + column * _CARD_WIDTH for column in range(ACROSS + 1)):
            marks += [
                QLineF(x, top - far, x, top - near),
                QLineF(x, bottom + near, x, bottom + far),
            ]
            guides.append(QLineF(x, top, x, bottom))
        for y in (top + row * _CARD_HEIGHT for row in range(rows + 1)):
            marks += [
                QLineF(left - far, y, left - near, y),
                QLineF(right + near, y, right + far, y),
            ]
            guides.append(QLineF(left, y, right, y))
        self._painter.setPen(QPen(QColor("#c8c8c8"), 1, Qt.PenStyle.DashLine))  # For scissors.
        self._painter.drawLines(guides)
        self._painter.setPen(QPen(QColor("black"), 2))
        self._painter.drawLines(marks)

    def _answer_pages(self) -> Iterator[None]:
        """Draw a numbered list of the pairs, yielding before each page."""
        painter = self._painter
        wrap = Qt.TextFlag.TextWordWrap
        space = self._paper.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        column_width = (space.width() - _NUMBER_WIDTH) / 2
        lefts = space.left(), space.left() + _NUMBER_WIDTH, space.right() - column_width
        y = space.bottom()  # So that the first pair starts a page.
        for number, pair in enumerate(self._job.deck.pairs, 1):
            texts = str(number), *map(card_name, pair)
            painter.setFont(_typeface(_TEXT_SIZE))
            box = QRectF(0, 0, column_width - _LINE_GAP, space.height())
            height = max(painter.boundingRect(box, wrap, text).height() for text in texts)
            if any(card.picture for card in pair):
                height = max(height, _THUMBNAIL.height())
            if y + height > space.bottom():
                yield
                y = self._draw_answers_title(space)
                painter.setFont(_typeface(_TEXT_SIZE))
            for left, text, card in zip(lefts, texts, (None, *pair), strict=True):
                if card and card.picture:
                    self._draw_card(card, _THUMBNAIL.translated(left, y))
                else:
                    painter.drawText(box.translated(left, y), wrap, text)
            y += height + _LINE_GAP

    def _draw_answers_title(self, space: QRectF) -> float:
        """Draw the title at the top of `space`, and return the y at which the list starts."""
        wrap = Qt.TextFlag.TextWordWrap
        title = fill(translate("Printing", "{deck}: the answers"), deck=deck_name(self._job.deck))
        self._painter.setPen(QColor("black"))
        self._painter.setFont(_typeface(_TITLE_SIZE, bold=True))
        self._painter.drawText(space, wrap, title)
        return self._painter.boundingRect(space, wrap, title).bottom() + 2 * _LINE_GAP


def _typeface(pixels: int, bold: bool = False) -> QFont:
    typeface = font(bold=bold)
    typeface.setPixelSize(pixels)
    return typeface
