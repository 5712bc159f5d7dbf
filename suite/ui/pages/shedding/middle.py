"""Between the players' piles: the card that was drawn, what it orders, and the comparison."""

from functools import partial
from itertools import compress

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.cards.card import Card
from suite.games.shedding.rules import Step
from suite.ui.pages.shedding import words
from suite.ui.style.card_art import SHAPE, Laid, card_rect, with_shadow
from suite.ui.style.card_painter import Badge
from suite.ui.style.direction import fill
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT, font
from suite.ui.widgets.felt import Backdrop

_SIZES = 1, 0.9, 2, 1.2  # Of the order, the count, the sign and the verdict, in lines.


def order_badge(card: Card) -> Badge:
    if card.value < 0:
        return Badge(translate("Shedding", "GIVE"), outward=True)
    return Badge(translate("Shedding", "TAKE"), outward=False)


class Middle(QWidget):
    """Three places for cards and four for words."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._step: Step | None = None
        self._arriving = False
        self._cards: list[Card | None] = [None] * 3
        self._backdrop = Backdrop(self, look, self._paint_paper)
        self.texts = [""] * len(_SIZES)
        self._measure()

    def show_step(self, step: Step) -> None:
        self._step = step
        self._refresh()

    def set_arriving(self, arriving: bool) -> None:
        self._arriving = arriving
        self._refresh()

    def top_rect(self) -> QRectF:
        return self._places[0]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        region = event.region()
        with QPainter(self) as painter:
            self._backdrop.paint(painter, tuple(card is not None for card in self._cards))
            for place, card in zip(self._places, self._cards, strict=True):
                if card and region.intersects(place.toRect()):
                    badge = order_badge(card) if place is self._places[0] else None
                    self._look.art.draw_figures(painter, [Laid(place, card, badge)])
            for area, text, size in zip(self._areas, self.texts, _SIZES, strict=True):
                if text and region.intersects(area):
                    write = partial(self._write, area, text, size)
                    self._look.stamp(painter, area, f"{text} {size * self._line}", write)

    def _paint_paper(self, painter: QPainter, filled: tuple[bool, ...]) -> None:
        for place in compress(self._places, filled):
            self._look.art.draw_paper(painter, place)

    def _measure(self) -> None:
        """The words are part of the picture and grow with it, for a class to read."""
        width = self.width()
        line = self._line = max(12, min(self.height() / 17, width / 9.5))
        height = min(self.height() - 7 * line, width / SHAPE * 1.1) / 2
        drawn = card_rect(QRectF(0, GAP, width, max(height, 1)))
        order = QRectF(0, drawn.bottom() + TIGHT, width, 2 * line)
        count = QRectF(0, order.bottom(), width, line)
        half = (width - 1.6 * line) / 2
        left = QRectF(0, count.bottom() + TIGHT, half, drawn.height())
        sign = QRectF(half, left.center().y() - line, width - 2 * half, 2 * line)
        verdict = QRectF(0, left.bottom() + TIGHT, width, 2.4 * line)
        self._places = drawn, card_rect(left), card_rect(left.translated(width - half, 0))
        self._areas = [area.toRect() for area in (order, count, sign, verdict)]

    def _refresh(self) -> None:
        cards, texts = self._contents()
        for place, old, new in zip(self._places, self._cards, cards, strict=True):
            if old != new:
                self.update(with_shadow(place).toAlignedRect().adjusted(-1, -1, 2, 2))
        for area, before, now in zip(self._areas, self.texts, texts, strict=True):
            if before != now:
                self.update(area)
        self._cards, self.texts = cards, texts

    def _contents(self) -> tuple[list[Card | None], list[str]]:
        """Each compared card is on its owner's side, so the sign turns round with them."""
        step = self._step
        if step is None or step.drawn is None:
            return [None] * 3, [""] * 4
        drawn, move = None if self._arriving else step.drawn, step.move
        if move is None:
            return [drawn, None, None], [words.order(step), "", "", ""]
        compared = (move.against, move.card) if step.giver else (move.card, move.against)
        count = self.tr("card {number} of {total}")
        return [drawn, *compared], [
            words.order(step),
            fill(count, number=move.number, total=abs(step.drawn.value)),
            "<" if step.giver else ">",
            self.tr("true: it lands") if move.lands else self.tr("false: to the bin"),
        ]

    def _write(self, area: QRect, text: str, size: float, painter: QPainter) -> None:
        typeface = font(bold=size >= 1)
        typeface.setPixelSize(round(self._line * size * 0.72))
        painter.setFont(typeface)
        painter.setPen(QColor(self._look.theme.text))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(area.translated(-area.topLeft()), flags, text)
