"""Four piles around the place where a turn is worked out."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from suite.cards.card import Card
from suite.games.shedding.rules import Move, Step
from suite.ui.pages.shedding import words
from suite.ui.style.card_art import SHAPE, card_rect
from suite.ui.style.card_painter import Badge
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT, font
from suite.ui.widgets.controls import row
from suite.ui.widgets.flights import Flight, FlightLayer
from suite.ui.widgets.pile import Pile


def order_badge(card: Card) -> Badge:
    if card.value < 0:
        return Badge(translate("Shedding", "GIVE"), outward=True)
    return Badge(translate("Shedding", "TAKE"), outward=False)


class Piles(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.table = Pile(look, self.tr("Table deck"), order_badge)
        self.hands = [Pile(look, name) for name in words.player_names()]
        self.bin = Pile(look, self.tr("Bin"))
        self._middle = _Middle(look)
        layout = row(self.table, self.hands[0], self._middle, self.hands[1], self.bin)
        for index, share in enumerate((4, 4, 6, 4, 4)):
            layout.setStretch(index, share)
        self.setLayout(layout)
        self._flights = FlightLayer(self)

    def show_step(self, step: Step, winner: int | None = None, flight_ms: int = 0) -> None:
        """Show a step; with `flight_ms`, as following from the one on show."""
        self._flights.land_all()
        source = self.hands[step.giver] if step.move else self.table
        start = self._flights.locate(source, source.top_rect())

        self.table.show_deck(step.table)
        self.bin.show_deck(step.bin)
        for seat, pile in enumerate(self.hands):
            note = ""
            if winner is not None:
                note = self.tr("wins") if seat == winner else ""
            elif step.drawn:
                note = self.tr("gives") if seat == step.giver else self.tr("receives")
            pile.show_deck(step.hands[seat], note)
        self._middle.show_step(step)
        if flight_ms and step.drawn:
            self._fly(step, step.drawn, start, flight_ms)

    def _fly(self, step: Step, drawn: Card, start: QRectF, duration: int) -> None:
        target: Pile | _Middle = self._middle
        card, badge = (step.move.card, None) if step.move else (drawn, order_badge(drawn))
        if step.move:
            target = self.hands[1 - step.giver] if step.move.lands else self.bin
        pixmap = self._look.art.pixmap(card, start.width(), self.devicePixelRatioF(), badge)
        end = self._flights.locate(target, target.top_rect())
        target.set_arriving(True)
        landed = partial(target.set_arriving, False)
        self._flights.launch([Flight(pixmap, start, end, duration, landed, arc=start.height() / 4)])


class _Middle(QWidget):
    """The card that was drawn, what it orders, and the comparison being made."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._look = look
        self._step: Step | None = None
        self._arriving = False

    def show_step(self, step: Step) -> None:
        self._step = step
        height = 2 * self.top_rect().height() + 5.4 * self._line() + GAP + 4 * TIGHT
        self.update(0, 0, self.width(), round(height))

    def set_arriving(self, arriving: bool) -> None:
        self._arriving = arriving
        self.update()

    def top_rect(self) -> QRectF:
        height = min(self.height() - 7 * self._line(), self.width() / SHAPE * 1.1) / 2
        return card_rect(QRectF(0, GAP, self.width(), max(height, 1)))

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self._step
        if step is None or step.drawn is None:
            return
        drawn, line = self.top_rect(), self._line()
        with QPainter(self) as painter:
            if not self._arriving:
                self._look.art.draw(painter, drawn, step.drawn, order_badge(step.drawn))
            order = QRectF(0, drawn.bottom() + TIGHT, self.width(), 2 * line)
            self._write(painter, order, words.order(step))
            if move := step.move:
                count = self.tr("card {number} of {total}")
                count = count.format(number=move.number, total=abs(step.drawn.value))
                self._write(painter, QRectF(0, order.bottom(), self.width(), line), count, 0.9)
                cards = QRectF(0, order.bottom() + line + TIGHT, self.width(), drawn.height())
                self._paint_comparison(painter, cards, move, step.giver)
                verdict = self.tr("true: it lands") if move.lands else self.tr("false: to the bin")
                below = QRectF(0, cards.bottom() + TIGHT, self.width(), 2.4 * line)
                self._write(painter, below, verdict, 1.2)

    def _paint_comparison(self, painter: QPainter, space: QRectF, move: Move, giver: int) -> None:
        """Each card is on its owner's side, so the sign turns round with them."""
        left, right = (move.against, move.card) if giver else (move.card, move.against)
        half = (space.width() - 1.6 * self._line()) / 2
        for x, shown in ((0.0, left), (space.width() - half, right)):
            place = card_rect(QRectF(x, space.top(), half, space.height()))
            self._look.art.draw_paper(painter, place)
            self._look.art.draw_figures(painter, place, shown, None)
        self._write(painter, space.adjusted(half, 0, -half, 0), "<" if giver else ">", 2)

    def _line(self) -> float:
        """The words are part of the picture and grow with it, for a class to read."""
        return max(12, min(self.height() / 17, self.width() / 9.5))

    def _write(self, painter: QPainter, rect: QRectF, text: str, size: float = 1) -> None:
        pixels, area = round(self._line() * size * 0.72), rect.toRect()

        def write(fresh: QPainter) -> None:
            typeface = font(bold=size >= 1)
            typeface.setPixelSize(pixels)
            fresh.setFont(typeface)
            fresh.setPen(QColor(self._look.theme.text))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            fresh.drawText(area.translated(-area.topLeft()), flags, text)

        self._look.stamp(painter, area, f"{text} {pixels}", write)
