"""One card on a board: face down, face up, or the marked place where it lay."""

from functools import partial
from math import cos, pi

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from suite.cards.card import Card
from suite.ui.style.card_art import card_rect, corner_radius, stretch
from suite.ui.style.look import Look
from suite.ui.style.theme import faded
from suite.ui.widgets.grid import Cell
from suite.ui.widgets.marks import draw_player_mark

CELL_SHAPE = 0.735  # A card with room around it for its shadow, its lift and the focus ring.
FLIP_MS = 200

_MARGIN = 0.06
_LIFT = 0.035


class CardWidget(Cell):
    """It is told a face only while that face is showing, so it has nothing to give away."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.face: Card | None = None
        self.owner: int | None = None  # The seat whose mark shows once the card has gone.
        self._before: Card | None = None
        self._arriving = False
        self._pointed_at = False
        self._shown_since_press = False
        self._flip = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flip.valueChanged.connect(self._advance)

    def turn_to(self, face: Card | None, animate: bool) -> None:
        """Show a face, or the back for None."""
        if (face, None) == (self.face, self.owner):
            return
        on_table = self.owner is None
        self._shown_since_press |= face is not None
        self._before, self.face, self.owner = self.face, face, None
        self._flip.stop()
        if animate and on_table and self.look.animated:
            self._flip.setDuration(FLIP_MS)
            self._flip.start()
            self._flip.setCurrentTime(FLIP_MS // 10)  # So that the very first frame shows a change.
        self.update()

    def take(self, owner: int) -> None:
        if owner != self.owner:
            self._flip.stop()
            self.face, self.owner = None, owner
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """Leave the place empty while the card is still flying to it."""
        self._arriving = arriving
        self.update()

    def point_at(self, pointed_at: bool) -> None:
        if pointed_at != self._pointed_at:
            self._pointed_at = pointed_at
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
            if self.owner is not None:
                place = partial(self._paint_place, owner=self.owner)
                self.look.stamp(painter, self.rect(), f"place {self.owner}", place)
            elif self._flip.state() == QVariantAnimation.State.Running:
                self._paint_turning(painter, rect, self._flip.currentValue())
            else:
                if self.face is None and self.underMouse() and self.isEnabled():
                    rect.translate(0, -round(rect.width() * _LIFT))
                self.look.art.draw(painter, rect, self.face)
            if self._pointed_at:
                self._paint_pointer(painter, rect)
            self.paint_ring(painter, rect, corner_radius(rect))

    def _advance(self) -> None:
        self.update()

    def _paint_turning(self, painter: QPainter, rect: QRectF, progress: float) -> None:
        inset = rect.width() * (1 - abs(cos(pi * progress))) / 2
        pixmap = self.pixmap(self._before if progress < 0.5 else self.face)
        stretch(painter, rect.adjusted(inset, 0, -inset, 0), pixmap)

    def _paint_place(self, painter: QPainter, owner: int) -> None:
        theme, rect = self.look.theme, self.card_rect()
        painter.setPen(QPen(faded(theme.text, 0.28), 1.5))
        painter.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))
        colour = faded(theme.players[owner], 0.6)
        draw_player_mark(painter, owner, rect.center(), rect.width() * 0.22, colour)

    def _paint_pointer(self, painter: QPainter, rect: QRectF) -> None:
        """An eye on a disc: this card has been seen."""
        theme, centre, size = self.look.theme, rect.center(), rect.width()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.accent), size * 0.07))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))
        if self.face is not None:
            centre, size = rect.topRight() + QPointF(-0.17, 0.17) * size, size * 0.55
        painter.setPen(QPen(QColor(theme.on_accent), size * 0.035))
        painter.setBrush(QColor(theme.accent))
        painter.drawEllipse(centre, size * 0.32, size * 0.32)
        painter.drawEllipse(centre, size * 0.21, size * 0.12)
        painter.setBrush(QColor(theme.on_accent))
        painter.drawEllipse(centre, size * 0.06, size * 0.06)
