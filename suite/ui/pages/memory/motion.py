"""Cards flying onto the board, and off it to their winner."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, QTimer
from PySide6.QtWidgets import QWidget

from suite.cards.card import Card
from suite.ui.style import svg
from suite.ui.style.card_art import card_rect, short_side
from suite.ui.style.look import Look
from suite.ui.style.theme import GOLD
from suite.ui.widgets.card_widget import FLIP_MS, CardWidget
from suite.ui.widgets.flights import Flight, FlightLayer
from suite.ui.widgets.grid import CellGrid
from suite.ui.widgets.won_pairs import WonPairs

_DEAL_FLIGHT_MS = 320
_DEAL_SPREAD_MS = 520
WIN_FLIGHT_MS = 480
_STARS_PER_CARD = 7
_STAR_FLIGHT_MS = 520


class Motion(FlightLayer):
    """Animates Memory's deal, the stars around a match, and a won pair's flight."""

    def __init__(self, stage: QWidget, board: CellGrid[CardWidget], look: Look) -> None:
        super().__init__(stage)
        self._board = board
        self._look = look
        self._dealing = False
        self._deal_timer = QTimer(self, singleShot=True)
        self._deal_timer.timeout.connect(self._fly_in)
        self._matched: Sequence[int] = ()
        self._star_timer = QTimer(self, singleShot=True, interval=FLIP_MS // 2)
        self._star_timer.timeout.connect(self._throw_stars)

    def deal(self) -> None:
        """Deal from a stack at the foot of the board, as soon as the board has its size."""
        if self._look.animated:
            self._dealing = True
            for cell in self._board.cells:
                cell.set_arriving(True)
            self._deal_timer.start()

    def finish_dealing(self) -> None:
        if self._dealing:
            self._dealing = False
            self._deal_timer.stop()
            self.land_all()
            for cell in self._board.cells:
                cell.set_arriving(False)

    def stop(self) -> None:
        """Cut every animation short."""
        self._star_timer.stop()
        self.finish_dealing()
        self.land_all()

    def collect(self, cards: dict[int, Card], pile: WonPairs) -> None:
        """Send cards from their places to the end of a player's pile."""
        cells = {self._board.cells[place]: card for place, card in cards.items()}
        place = pile.card_rect(len(pile.pairs) - 1)
        flights = [
            Flight(
                cell.pixmap(card),
                self.locate(cell, cell.card_rect()),
                self.locate(pile, card_rect(place, cell.sideways)),
                self._look.duration(WIN_FLIGHT_MS),
                landed=partial(pile.set_arriving, False),
                arc=cell.height() / 3,
            )
            for cell, card in cells.items()
        ]
        self.stop()
        pile.set_arriving(True)
        self.launch(flights)

    def sparkle(self, places: Sequence[int]) -> None:
        """Throw stars from a matched pair, once its second card has turned far enough."""
        if self._look.animated:
            self._matched = places
            self._star_timer.start()

    def _throw_stars(self) -> None:
        star = svg.pixmap("controls/star", QSize(64, 64), self.devicePixelRatioF(), GOLD)
        flights = []
        for cell in (self._board.cells[place] for place in self._matched):
            card = self.locate(cell, cell.card_rect())
            for angle in (tau * (n + 0.25) / _STARS_PER_CARD for n in range(_STARS_PER_CARD)):
                outward = QPointF(cos(angle) * card.width(), sin(angle) * card.height())
                start = QRectF(QPointF(), QSizeF(1, 1) * short_side(card) * 0.3)
                start.moveCenter(card.center() + outward * 0.45)
                end = QRectF(card.center() + outward * 0.95, QSizeF(1, 1))
                flights.append(Flight(star, start, end, _STAR_FLIGHT_MS, lambda: None))
        self.launch(flights)

    def _fly_in(self) -> None:
        board = self._board
        stack = board.cells[0].card_rect()
        stack.moveCenter(board.area().center())
        stack.moveBottom(board.height())
        self.launch(
            [
                Flight(
                    cell.pixmap(cell.face),
                    self.locate(board, stack),
                    self.locate(cell, cell.card_rect()),
                    _DEAL_FLIGHT_MS,
                    landed=partial(cell.set_arriving, False),
                    delay=_DEAL_SPREAD_MS * index // len(board.cells),
                )
                for index, cell in enumerate(board.cells)
            ]
        )
