"""One card on a board: face down, face up, or the marked place where it lay."""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from suite.cards.card import Card
from suite.ui.style import svg
from suite.ui.style.card_art import card_rect, corner_radius, short_side, stretch
from suite.ui.style.look import Look
from suite.ui.style.theme import GOLD, faded
from suite.ui.style.translations import in_use
from suite.ui.widgets.grid import Cell
from suite.ui.widgets.portrait import Portrait

CELL_SHAPE = 0.735  # A card with room around it for its shadow, its lift and the focus ring.
FLIP_MS = 200

# As shares of a card's short side.
_MARGIN = 0.05
_LIFT = 0.035  # How far a card rises under the pointer.
_PENDING_INSET = 0.14  # How much each side narrows while a card waits for its face.


class CardWidget(Cell):
    """Draws one card. It is given a face only while that shows, so it cannot leak one."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.face: Card | None = None
        self._owner: Portrait | None = None  # The player who won the card, if anyone has.
        self._won_card: Card | None = None  # Drawn in its place if matched pairs stay face up.
        self._matched_by: int | None = None
        self._previous_face: Card | None = None  # Drawn during the first half of a flip.
        self._arriving = False
        self._pointed_at = False
        self._lit = False
        self._selected = False
        self._shown_since_press = False
        self._flip = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flip.valueChanged.connect(self._repaint)

    def turn_to(self, face: Card | None, animate: bool) -> None:
        """Show a face, or the back for None."""
        on_table = self._owner is None
        if on_table and face == self.face:
            return
        if face is not None:
            self._shown_since_press = True
        self._previous_face = self.face
        self.face = face
        self._owner = None
        self._flip.stop()
        if animate and on_table and self.look.animated:
            self._flip.setDuration(FLIP_MS)
            self._flip.start()
            self._flip.setCurrentTime(FLIP_MS // 10)  # So that the very first frame shows a change.
        self.update()

    def take(self, owner: Portrait, card: Card | None) -> None:
        """Show the place as won by `owner`."""
        if owner != self._owner:
            self._flip.stop()
            self.face = None
            self._owner = owner
            self._won_card = card
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """Leave the place empty while the card is still flying to it."""
        self._arriving = arriving
        self.update()

    def mark(self, pointed_at: bool, lit: bool, matched_by: int | None) -> None:
        """Highlight the card for a hint, for the helping hand, or as a seat's match."""
        if (pointed_at, lit, matched_by) != (self._pointed_at, self._lit, self._matched_by):
            self._pointed_at = pointed_at
            self._lit = lit
            self._matched_by = matched_by
            self.update()

    def set_selected(self, selected: bool) -> None:
        """Frame the card as chosen, on a board whose cards all lie face up."""
        if selected != self._selected:
            self._selected = selected
            self.update()

    def card_rect(self) -> QRectF:
        space = QRectF(self.rect())
        margin = short_side(space) * _MARGIN
        return card_rect(space.adjusted(margin, margin, -margin, -margin), self.sideways)

    def pixmap(self, face: Card | None) -> QPixmap:
        width, ratio = self.card_rect().width(), self.devicePixelRatioF()
        return self.look.art.pixmap(face, width, ratio, sideways=self.sideways)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._shown_since_press = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # At a very quick pace a card can be up and down again between two deliberate clicks.
        if self._shown_since_press and self.face is None:
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._arriving:
            return
        rect = self.card_rect()
        with QPainter(self) as painter:
            if self._owner is not None:
                self._paint_taken(painter, rect, self._owner)
            elif self._flip.state() == QVariantAnimation.State.Running:
                self._paint_turning(painter, rect, self._flip.currentValue())
            elif self.pending and self.face is None:  # Its face is on its way: draw it part turned.
                inset = rect.width() * _PENDING_INSET
                stretch(painter, rect.adjusted(inset, 0, -inset, 0), self.pixmap(None))
            else:
                if self.face is None and self.underMouse() and self.isEnabled():
                    rect.translate(0, -round(short_side(rect) * _LIFT))
                self.look.art.draw(painter, rect, self.face)
            if self._matched_by is not None:
                self._paint_match(painter, rect, self._matched_by)
            elif self._lit:
                self._paint_light(painter, rect)
            elif self._pointed_at:
                self._paint_pointer(painter, rect)
            elif self._selected or (self.pending and self.face is not None):
                self._paint_frame(painter, rect, self.look.theme.accent, 0.25)
            self.paint_ring(painter, rect, corner_radius(rect))

    def _repaint(self) -> None:
        self.update()

    def _paint_turning(self, painter: QPainter, rect: QRectF, progress: float) -> None:
        inset = rect.width() * (1 - abs(cos(pi * progress))) / 2
        pixmap = self.pixmap(self._previous_face if progress < 0.5 else self.face)
        stretch(painter, rect.adjusted(inset, 0, -inset, 0), pixmap)

    def _paint_taken(self, painter: QPainter, rect: QRectF, owner: Portrait) -> None:
        """Draw the winner's portrait on the faded card, or on an outline of its place."""
        theme = self.look.theme
        card = self._won_card if self.look.keep_pairs else None

        def draw(cached: QPainter) -> None:
            if card:
                cached.setOpacity(0.72)
                self.look.art.draw(cached, rect, card)
                cached.setOpacity(1)
                place = _corner_square(rect, 0.3)
            else:
                cached.setPen(QPen(faded(theme.players[owner.seat or 0], 0.45), 1.5))
                cached.setBrush(QColor(0, 0, 0, 22))
                cached.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))
                cached.setOpacity(0.6)
                place = _centred_square(rect, 0.42)
            portrait = owner.pixmap(round(place.width()), self.devicePixelRatioF(), theme)
            cached.drawPixmap(place.topLeft(), portrait)

        cache_key = f"place {owner} {card!r} {self.look.art.style} {in_use()}"
        self.look.stamp(painter, self.rect(), cache_key, draw)

    def _paint_frame(self, painter: QPainter, rect: QRectF, colour: str, tint: float = 0) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), short_side(rect) * 0.08))
        painter.setBrush(faded(colour, tint))
        painter.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))

    def _paint_match(self, painter: QPainter, rect: QRectF, seat: int) -> None:
        """Draw a border and a tick in the colour of the player who made the match."""
        theme = self.look.theme
        disc = _corner_square(rect, 0.42)
        self._paint_frame(painter, rect, theme.players[seat])
        painter.setPen(QPen(QColor(theme.on_accent), short_side(rect) * 0.02))
        painter.setBrush(QColor(theme.players[seat]))
        painter.drawEllipse(disc)
        svg.draw(painter, "controls/match", disc, theme.on_accent)

    def _paint_light(self, painter: QPainter, rect: QRectF) -> None:
        """Draw the helping hand's golden highlight."""
        if self.face is None:
            self._paint_frame(painter, rect, GOLD, 0.5)
            hand = _centred_square(rect, 0.7)
        else:  # The face must stay readable.
            self._paint_frame(painter, rect, GOLD)
            hand = _corner_square(rect, 0.42)
        Portrait("players/hand").draw(painter, hand, self.look.theme)

    def _paint_pointer(self, painter: QPainter, rect: QRectF) -> None:
        """Draw a hint's eye on a disc, which says that this card has been seen before."""
        theme = self.look.theme
        centre = rect.center()
        size = short_side(rect)
        self._paint_frame(painter, rect, theme.accent)
        if self.face is not None:  # Move to the corner, so that the face can be read.
            centre = rect.topRight() + QPointF(-0.17, 0.17) * size
            size *= 0.55
        painter.setPen(QPen(QColor(theme.on_accent), size * 0.035))
        painter.setBrush(QColor(theme.accent))
        painter.drawEllipse(centre, size * 0.32, size * 0.32)
        painter.drawEllipse(centre, size * 0.21, size * 0.12)
        painter.setBrush(QColor(theme.on_accent))
        painter.drawEllipse(centre, size * 0.06, size * 0.06)


def _centred_square(card: QRectF, part: float) -> QRectF:
    """Return a square in the middle of `card`, whose side is `part` of the card's short one."""
    side = short_side(card) * part
    square = QRectF(0, 0, side, side)
    square.moveCenter(card.center())
    return square


def _corner_square(card: QRectF, part: float) -> QRectF:
    """Return a square of that size which just overhangs the card's top right corner."""
    square = _centred_square(card, part)
    square.moveTopRight(card.topRight() + QPointF(0.02, -0.02) * short_side(card))
    return square
