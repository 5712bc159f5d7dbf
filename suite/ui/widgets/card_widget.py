"""One card on a board: face down, face up, or the marked place where it lay."""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from suite.cards.card import Card
from suite.ui.style import svg
from suite.ui.style.card_art import card_rect, corner_radius, stretch
from suite.ui.style.look import Look
from suite.ui.style.theme import GOLD, faded
from suite.ui.style.translations import in_use
from suite.ui.widgets.grid import Cell
from suite.ui.widgets.portrait import Portrait

CELL_SHAPE = 0.735  # A card with room around it for its shadow, its lift and the focus ring.
FLIP_MS = 200

_MARGIN = 0.05
_LIFT = 0.035


class CardWidget(Cell):
    """It is told a face only while that face is showing, so it has nothing to give away."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.face: Card | None = None
        self._owner: Portrait | None = None  # Whose picture shows once the card is won.
        self._kept: Card | None = None  # The face that may then stay in its place.
        self._matched_by: int | None = None
        self._before: Card | None = None
        self._arriving = False
        self._pointed_at = self._lit = False
        self._shown_since_press = False
        self._flip = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flip.valueChanged.connect(self._advance)

    def turn_to(self, face: Card | None, animate: bool) -> None:
        """Show a face, or the back for None."""
        if (face, None) == (self.face, self._owner):
            return
        on_table = self._owner is None
        self._shown_since_press |= face is not None
        self._before, self.face, self._owner = self.face, face, None
        self._flip.stop()
        if animate and on_table and self.look.animated:
            self._flip.setDuration(FLIP_MS)
            self._flip.start()
            self._flip.setCurrentTime(FLIP_MS // 10)  # So that the very first frame shows a change.
        self.update()

    def take(self, owner: Portrait, card: Card | None) -> None:
        if owner != self._owner:
            self._flip.stop()
            self.face, self._owner, self._kept = None, owner, card
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """Leave the place empty while the card is still flying to it."""
        self._arriving = arriving
        self.update()

    def mark(self, pointed_at: bool, lit: bool, matched_by: int | None) -> None:
        """A hint points at a card, the helping hand lights it, and a seat matches it."""
        if (pointed_at, lit, matched_by) != (self._pointed_at, self._lit, self._matched_by):
            self._pointed_at, self._lit, self._matched_by = pointed_at, lit, matched_by
            self.update()

    def card_rect(self) -> QRectF:
        margin = self.width() * _MARGIN
        return card_rect(QRectF(self.rect()).adjusted(margin, margin, -margin, -margin))

    def pixmap(self, face: Card | None) -> QPixmap:
        return self.look.art.pixmap(face, self.card_rect().width(), self.devicePixelRatioF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._shown_since_press = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # At a very quick pace a card can be up and down again between two meant clicks.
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
            elif self.pending:  # It starts to turn, and waits there to be told its face.
                inset = rect.width() * 0.14
                stretch(painter, rect.adjusted(inset, 0, -inset, 0), self.pixmap(None))
            else:
                if self.face is None and self.underMouse() and self.isEnabled():
                    rect.translate(0, -round(rect.width() * _LIFT))
                self.look.art.draw(painter, rect, self.face)
            if self._matched_by is not None:
                self._paint_match(painter, rect, self._matched_by)
            elif self._lit:
                self._paint_light(painter, rect)
            elif self._pointed_at:
                self._paint_pointer(painter, rect)
            self.paint_ring(painter, rect, corner_radius(rect))

    def _advance(self) -> None:
        self.update()

    def _paint_turning(self, painter: QPainter, rect: QRectF, progress: float) -> None:
        inset = rect.width() * (1 - abs(cos(pi * progress))) / 2
        pixmap = self.pixmap(self._before if progress < 0.5 else self.face)
        stretch(painter, rect.adjusted(inset, 0, -inset, 0), pixmap)

    def _paint_taken(self, painter: QPainter, rect: QRectF, owner: Portrait) -> None:
        kept = self._kept if self.look.keep_pairs else None

        def draw(fresh: QPainter) -> None:
            if kept:
                fresh.setOpacity(0.72)
                self.look.art.draw(fresh, rect, kept)
                fresh.setOpacity(1)
            else:
                fresh.setPen(QPen(faded(self.look.theme.players[owner.seat or 0], 0.45), 1.5))
                fresh.setBrush(QColor(0, 0, 0, 22))
                fresh.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))
                fresh.setOpacity(0.6)
            place = _corner(rect, 0.3) if kept else _centre(rect, 0.42)
            side, ratio = round(place.width()), self.devicePixelRatioF()
            fresh.drawPixmap(place.topLeft(), owner.pixmap(side, ratio, self.look.theme))

        self.look.stamp(
            painter, self.rect(), f"place {owner} {kept!r} {self.look.art.style} {in_use()}", draw
        )

    def _paint_frame(self, painter: QPainter, rect: QRectF, colour: str, tint: float = 0) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), rect.width() * 0.08))
        painter.setBrush(faded(colour, tint))
        painter.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))

    def _paint_match(self, painter: QPainter, rect: QRectF, seat: int) -> None:
        """A frame and a tick in the player's colour, from the very first frame."""
        theme, disc = self.look.theme, _corner(rect, 0.42)
        self._paint_frame(painter, rect, theme.players[seat])
        painter.setPen(QPen(QColor(theme.on_accent), rect.width() * 0.02))
        painter.setBrush(QColor(theme.players[seat]))
        painter.drawEllipse(disc)
        svg.draw(painter, "controls/match", disc, theme.on_accent)

    def _paint_light(self, painter: QPainter, rect: QRectF) -> None:
        self._paint_frame(painter, rect, GOLD, 0.5)
        Portrait("players/hand").draw(painter, _centre(rect, 0.7), self.look.theme)

    def _paint_pointer(self, painter: QPainter, rect: QRectF) -> None:
        """An eye on a disc: this card has been seen."""
        theme, centre, size = self.look.theme, rect.center(), rect.width()
        self._paint_frame(painter, rect, theme.accent)
        if self.face is not None:
            centre, size = rect.topRight() + QPointF(-0.17, 0.17) * size, size * 0.55
        painter.setPen(QPen(QColor(theme.on_accent), size * 0.035))
        painter.setBrush(QColor(theme.accent))
        painter.drawEllipse(centre, size * 0.32, size * 0.32)
        painter.drawEllipse(centre, size * 0.21, size * 0.12)
        painter.setBrush(QColor(theme.on_accent))
        painter.drawEllipse(centre, size * 0.06, size * 0.06)


def _centre(card: QRectF, part: float) -> QRectF:
    """A square whose side is this part of the card's width."""
    square = QRectF(0, 0, card.width() * part, card.width() * part)
    square.moveCenter(card.center())
    return square


def _corner(card: QRectF, part: float) -> QRectF:
    square = _centre(card, part)
    square.moveTopRight(card.topRight() + QPointF(0.02, -0.02) * card.width())
    return square
