"""Between the players' piles: the card that was drawn, what it orders, and the comparison."""

from functools import partial
from itertools import compress

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.cards.card import Card
from suite.games.shedding.rules import Step
from suite.ui.pages.shedding import words
from suite.ui.style.card_art import SHAPE, PlacedCard, card_rect, with_shadow
from suite.ui.style.card_painter import Badge
from suite.ui.style.direction import fill
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT, font
from suite.ui.widgets.felt import Backdrop

_TEXT_SIZES = 1, 0.9, 2, 1.2  # Of the order, the count, the sign and the verdict, in lines.
_CARD_COUNT = 3  # The drawn card, and the two that are compared.


def order_badge(card: Card) -> Badge:
    """Return the badge that says whether a table card orders giving or taking."""
    if card.value < 0:
        #: A verb, printed on a card.
        return Badge(translate("Shedding", "GIVE"), outward=True)
    #: A verb, printed on a card.
    return Badge(translate("Shedding", "TAKE"), outward=False)


class Middle(QWidget):
    """Shows the drawn card and its order, and under them two compared cards and the verdict."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._step: Step | None = None
        self._arriving = False
        self._cards: list[Card | None] = [None] * _CARD_COUNT
        self._backdrop = Backdrop(self, look, self._paint_paper)
        self.texts = [""] * len(_TEXT_SIZES)
        self._measure()

    def show_step(self, step: Step) -> None:
        self._step = step
        self._refresh()

    def set_arriving(self, arriving: bool) -> None:
        self._arriving = arriving
        self._refresh()

    def top_rect(self) -> QRectF:
        return self._card_rects[0]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            self._backdrop.paint(painter, tuple(card is not None for card in self._cards))
            for place, card in zip(self._card_rects, self._cards, strict=True):
                if card and region.intersects(place.toRect()):
                    badge = order_badge(card) if place is self._card_rects[0] else None
                    self._look.art.draw_figures(painter, [PlacedCard(place, card, badge)])
            for area, text, size in zip(self._text_rects, self.texts, _TEXT_SIZES, strict=True):
                if text and region.intersects(area):
                    write = partial(self._draw_text, area, text, size)
                    self._look.stamp(painter, area, f"{text} {size * self._line_height}", write)

    def _paint_paper(self, painter: QPainter, filled: tuple[bool, ...]) -> None:
        for place in compress(self._card_rects, filled):
            self._look.art.draw_paper(painter, place)

    def _measure(self) -> None:
        """Lay out from top to bottom. The words grow with the widget, for a class to read."""
        width = self.width()
        line = self._line_height = max(12, min(self.height() / 17, width / 9.5))
        height = min(self.height() - 7 * line, width / SHAPE * 1.1) / 2
        drawn = card_rect(QRectF(0, GAP, width, max(height, 1)))
        order = QRectF(0, drawn.bottom() + TIGHT, width, 2 * line)
        count = QRectF(0, order.bottom(), width, line)
        half = (width - 1.6 * line) / 2
        left = QRectF(0, count.bottom() + TIGHT, half, drawn.height())
        sign = QRectF(half, left.center().y() - line, width - 2 * half, 2 * line)
        verdict = QRectF(0, left.bottom() + TIGHT, width, 2.4 * line)
        self._card_rects = drawn, card_rect(left), card_rect(left.translated(width - half, 0))
        self._text_rects = [area.toRect() for area in (order, count, sign, verdict)]

    def _refresh(self) -> None:
        cards, texts = self._contents()
        for place, old, new in zip(self._card_rects, self._cards, cards, strict=True):
            if old != new:
                self.update(with_shadow(place).toAlignedRect().adjusted(-1, -1, 2, 2))
        for area, before, now in zip(self._text_rects, self.texts, texts, strict=True):
            if before != now:
                self.update(area)
        self._cards = cards
        self.texts = texts

    def _contents(self) -> tuple[list[Card | None], list[str]]:
        """Return the cards and the texts for the current step."""
        step = self._step
        if step is None or step.drawn is None:
            return [None] * _CARD_COUNT, [""] * len(_TEXT_SIZES)
        drawn = None if self._arriving else step.drawn
        move = step.move
        if move is None:
            return [drawn, None, None], [words.order(step), "", "", ""]
        # Each compared card is on its owner's side, and the sign turns round to match.
        if step.giver == 0:
            left, sign, right = move.card, ">", move.against
        else:
            left, sign, right = move.against, "<", move.card
        count = self.tr("card {number} of {total}")
        return [drawn, left, right], [
            words.order(step),
            fill(count, number=move.number, total=abs(step.drawn.value)),
            sign,
            #: Lands means that the card is put on the other player's pile.
            self.tr("true: it lands") if move.lands else self.tr("false: to the bin"),
        ]

    def _draw_text(self, area: QRect, text: str, size: float, painter: QPainter) -> None:
        typeface = font(bold=size >= 1)
        typeface.setPixelSize(round(self._line_height * size * 0.72))
        painter.setFont(typeface)
        painter.setPen(QColor(self._look.theme.text))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(area.translated(-area.topLeft()), flags, text)
