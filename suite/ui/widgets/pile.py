"""A deck on the table: its size, its top cards fanned out, and a list of them all."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import ceil

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent

from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.ui.style.card_art import SHAPE, PlacedCard, corner_radius
from suite.ui.style.card_painter import CANVAS, STRIP, Badge
from suite.ui.style.direction import fill
from suite.ui.style.language import card_name, count_cards
from suite.ui.style.look import Look
from suite.ui.style.theme import BODY, GAP, PAPER, RADIUS, TIGHT, faded, fit_line, font
from suite.ui.widgets.controls import STRETCH, PaintedButton, row
from suite.ui.widgets.dialogs import Dialog
from suite.ui.widgets.felt import Backdrop
from suite.ui.widgets.listing import Listing

_MAX_FANNED = 5
_MAX_LAYERS = 14  # Of the edges that stand for the cards under the fan.
_LAYER_EXPONENT = 0.36  # Layers grow more slowly than cards, so that small piles differ too.
_EDGE_COLOUR = "#8d887b"
# In card heights.
_THICKEST = 0.18  # The room that all the layers take.
_OVERLAP = STRIP / CANVAS.height()  # What shows of a covered card in the fan.


class Pile(PaintedButton):
    """Draws a deck with its name and size. A click lists all its cards."""

    def __init__(self, look: Look, name: str, badge: Callable[[Card], Badge] | None = None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(self.tr("Click to list all the cards"))
        self.deck = Deck()
        self._look = look
        self._name = name
        self._badge = badge
        self._note = self._count = ""
        self._layers = 0
        self._arriving = False
        self._fan: list[PlacedCard] = []
        self._backdrop = Backdrop(self, look, self._paint_tray)
        self._measure()
        look.changed.connect(self._measure)
        self.clicked.connect(self._list_cards)

    def show_deck(self, deck: Deck, note: str = "") -> None:
        """Show `deck`. A `note`, such as "gives", is highlighted below it."""
        if note != self._note:
            self._note = note
            self.update(self._note_rect())
        if deck is not self.deck:
            self.deck = deck
            self._count = count_cards(len(deck))
            name = fill(self.tr("{pile}: {cards}"), pile=self._name, cards=self._count)
            self.setAccessibleName(name)
            self.update(self._count_rect())
            self._lay_cards()

    def set_arriving(self, arriving: bool) -> None:
        """Leave out the top card while it is still flying here."""
        self._arriving = arriving
        self._lay_cards()

    def top_rect(self) -> QRectF:
        """Return where the top card lies, or would lie in an empty pile."""
        fanned = min(len(self.deck), len(self._places))
        return self._places[max(0, fanned - 1)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look
        area = event.rect()
        with QPainter(self) as painter:
            self._backdrop.paint(painter, (len(self._fan), self.hasFocus(), self.underMouse()))
            if self._note and area.intersects(self._note_rect()):
                look.stamp(painter, self._note_rect(), f"note {self._note}", self._paint_note)
            if area.intersects(self._count_rect()):
                self._draw_text(painter, self._count, GAP + self._line_height, look.theme.text)
            if area.intersects(self._fan_rect()):
                if self._layers:
                    self._paint_thickness(painter, self._layers)
                look.art.draw_figures(painter, self._fan)

    def _lay_cards(self) -> None:
        """Work out the fan and the thickness under it, and repaint what has changed."""
        cards = list(islice(reversed(self.deck), len(self._places)))
        cards.reverse()
        if self._arriving:
            cards = cards[:-1]
        fan = [
            PlacedCard(place, card, self._badge(card) if self._badge else None)
            for place, card in zip(self._places, cards, strict=False)
        ]
        under_fan = max(0, len(self.deck) - len(self._places))
        layers = min(_MAX_LAYERS, ceil(under_fan**_LAYER_EXPONENT))
        if len(fan) != len(self._fan):
            self.update()
        elif fan != self._fan or layers != self._layers:
            self.update(self._fan_rect() | self._count_rect())
        self._fan = fan
        self._layers = layers

    def _measure(self) -> None:
        self._line_height = QFontMetrics(font(BODY, bold=True)).height()
        bottom = self._bottom_card()
        self._places = [_fanned(bottom, index) for index in range(self._fan_capacity())]
        self._lay_cards()

    def _paint_tray(self, painter: QPainter, state: tuple[int, bool, bool]) -> None:
        """Draw what seldom changes: the tray, the name and the fan's blank cards."""
        theme = self._look.theme
        fanned, focused, hovered = state
        painter.setPen(QPen(QColor(theme.accent), 3) if focused else QPen(faded(theme.border, 0.6)))
        painter.setBrush(faded(theme.surface, 0.6 if hovered else 0.35))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), RADIUS, RADIUS)
        place = self._bottom_card().adjusted(2, 2, -2, -2)
        painter.setPen(QPen(faded(theme.text, 0.4), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(place, corner_radius(place), corner_radius(place))
        self._draw_text(painter, self._name, GAP, theme.text, bold=True)
        for number, place in enumerate(self._places[:fanned], 1):
            # A covered card's lower part would only darken the fan's shadow.
            covered = QRectF(0, 0, self.width(), place.top() + place.height() * _OVERLAP * 1.5)
            painter.setClipRect(covered if number < fanned else QRectF(self.rect()))
            self._look.art.draw_paper(painter, place)

    def _paint_thickness(self, painter: QPainter, layers: int) -> None:
        """Draw the edges of the cards under the fan.

        One cached picture of the thickest pile serves every size: it is slid down behind the fan
        until only `layers` edges show.
        """
        bottom = self._places[0]
        edges = _edges_rect(bottom)
        hidden = bottom.height() * _THICKEST * (1 - layers / _MAX_LAYERS)
        painter.setClipRect(edges)
        self._stamp_edges(painter, edges.translated(0, round(hidden)), _MAX_LAYERS)
        self._stamp_edges(painter, edges, 0)  # The fan's first card, which covers the rest.
        painter.setClipping(False)

    def _stamp_edges(self, painter: QPainter, place: QRect, layers: int) -> None:
        draw = partial(_paint_edges, self._places[0], layers)
        self._look.stamp(painter, place, f"edges {layers}", draw)

    def _paint_note(self, painter: QPainter) -> None:
        theme = self._look.theme
        top = GAP - TIGHT
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent))
        painter.drawRoundedRect(
            QRectF(GAP, top, self.width() - 2 * GAP, self._line_height + TIGHT), GAP, GAP
        )
        self._draw_text(painter, self._note, top + TIGHT // 2, theme.on_accent, bold=True)

    def _draw_text(
        self, painter: QPainter, text: str, top: int, ink: str, bold: bool = False
    ) -> None:
        width = self.width() - 2 * TIGHT
        painter.setPen(QColor(ink))
        painter.setFont(font(BODY, bold))
        text = fit_line(painter, text, width - GAP)
        painter.drawText(
            QRectF(TIGHT, top, width, self._line_height), Qt.AlignmentFlag.AlignCenter, text
        )

    def _count_rect(self) -> QRect:
        return QRect(GAP, GAP + self._line_height, self.width() - 2 * GAP, self._line_height)

    def _fan_rect(self) -> QRect:
        """Return the area from the deepest card's edge to the lowest figure on the top card."""
        top = self.top_rect()
        inked = top.adjusted(0, 0, 0, -top.height() * (0.05 if self._badge else 0.25))
        return _edges_rect(self._places[0]) | inked.toAlignedRect()

    def _note_rect(self) -> QRect:
        return QRect(
            0,
            self.height() - self._line_height - 2 * GAP,
            self.width(),
            self._line_height + 2 * GAP,
        )

    def _card_space(self) -> QRectF:
        """Return the area between the two lines of text above and the note below."""
        line = self._line_height
        return QRectF(self.rect()).adjusted(
            GAP + TIGHT, 2 * (line + GAP), -GAP - TIGHT, -line - 2.5 * GAP
        )

    def _bottom_card(self) -> QRectF:
        space = self._card_space()
        # Never so large that fewer than three cards show.
        tallest = space.height() / (1 + _THICKEST + 2 * _OVERLAP)
        width = max(1, int(min(space.width(), tallest * SHAPE)))
        top = space.top() + round(width / SHAPE * _THICKEST)
        return QRectF(round(space.center().x() - width / 2), top, width, width / SHAPE)

    def _fan_capacity(self) -> int:
        spare = self._card_space().height() / self._bottom_card().height() - 1 - _THICKEST
        return max(1, min(_MAX_FANNED, 1 + int(spare / _OVERLAP + 0.01)))  # Allow for rounding.

    def _list_cards(self) -> None:
        dialog = Dialog(self, self.accessibleName())
        headings = self.tr("From the top"), self.tr("Card")
        cards = Listing(self._name, headings, wide=(1,), when_empty=self.tr("This pile is empty."))
        cards.set_rows(list(enumerate(map(card_name, reversed(self.deck)), 1)))
        dialog.set_contents(cards, row(STRETCH, dialog.close_button()))
        dialog.resize(340, 460)
        dialog.open()


def _fanned(bottom: QRectF, index: int) -> QRectF:
    return bottom.translated(0, round(index * bottom.height() * _OVERLAP))


def _edges_rect(bottom: QRectF) -> QRect:
    edges = bottom.translated(0, -bottom.height() * _THICKEST)
    edges.setHeight(bottom.height() * (_THICKEST + _OVERLAP / 3))
    return edges.toAlignedRect()


def _paint_edges(card: QRectF, layers: int, painter: QPainter) -> None:
    """Draw `layers` cards behind one in front, each a little higher than the last."""
    painter.setPen(QPen(QColor(_EDGE_COLOUR), 1))
    painter.setBrush(QColor(PAPER))
    for layer in range(layers, -1, -1):
        top = 1 + card.height() * _THICKEST * (1 - layer / _MAX_LAYERS)
        edge = QRectF(0.5, top, card.width() - 1, card.height())
        painter.drawRoundedRect(edge, corner_radius(card), corner_radius(card))
