"""Four piles around the place where a turn is worked out."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from suite.cards.card import Card
from suite.games.shedding.rules import Step
from suite.ui.pages.shedding import words
from suite.ui.pages.shedding.middle import Middle, order_badge
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP
from suite.ui.widgets.flights import Flight, FlightLayer
from suite.ui.widgets.pile import Pile


class Piles(QWidget):
    """The table deck, the players' decks and the bin, with a card flying between them."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._look = look
        #: The pile that lies on the card table.
        self.table = Pile(look, self.tr("Table deck"), order_badge)
        self.hands = [Pile(look, name) for name in words.player_names()]
        #: The bin is the discard pile, not a rubbish bin.
        self.bin = Pile(look, self.tr("Bin"))
        self._middle = Middle(look)
        self._parts = self.table, self.hands[0], self._middle, self.hands[1], self.bin
        for part in self._parts:
            part.setParent(self)
        self._flights = FlightLayer(self)

    def show_step(self, step: Step, winner: int | None = None, flight_ms: int = 0) -> None:
        """Show a step. With `flight_ms`, its card flies there from the step on show."""
        self._flights.land_all()
        source = self.hands[step.giver] if step.move else self.table
        start = self._flights.locate(source, source.top_rect())

        self.table.show_deck(step.table)
        self.bin.show_deck(step.bin)
        for seat, pile in enumerate(self.hands):
            note = ""
            if winner is not None:
                #: A verb, beside the winner's name.
                note = self.tr("wins") if seat == winner else ""
            elif step.drawn:
                note = self.tr("gives") if seat == step.giver else self.tr("receives")
            pile.show_deck(step.hands[seat], note)
        self._middle.show_step(step)
        if flight_ms and step.drawn:
            self._fly(step, step.drawn, start, flight_ms)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Place the parts by hand. A layout's piles differ by a pixel, and share no pixmaps."""
        room = max(0, self.width() - 4 * GAP)
        left = 0
        pile_width = room * 2 // 11  # The middle is half as wide again as a pile.
        for part in self._parts:
            width = room - 4 * pile_width if part is self._middle else pile_width
            part.setGeometry(left, 0, width, self.height())
            left += width + GAP

    def _fly(self, step: Step, drawn: Card, start: QRectF, duration: int) -> None:
        target: Pile | Middle
        if step.move:
            card, badge = step.move.card, None
            receiver = self.hands[1 - step.giver]
            target = receiver if step.move.lands else self.bin
        else:
            card, badge = drawn, order_badge(drawn)
            target = self._middle
        pixmap = self._look.art.pixmap(card, start.width(), self.devicePixelRatioF(), badge)
        end = self._flights.locate(target, target.top_rect())
        target.set_arriving(True)
        landed = partial(target.set_arriving, False)
        self._flights.launch([Flight(pixmap, start, end, duration, landed, arc=start.height() / 4)])
