"""One card on a board: face down, face up, or the marked place where it lay."""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from suite.cards.card import Card
from suite.ui.style import glyphs, svg
from suite.ui.style.card_art import card_rect, corner_radius, short_side, stretch
from suite.ui.style.look import Look
from suite.ui.style.theme import BLACK_INK, GOLD, PAPER, faded
from suite.ui.style.translations import in_use
from suite.ui.widgets.grid import Cell
from suite.ui.widgets.portrait import Portrait

CELL_SHAPE = 0.735  # A card with room around it for its shadow, its lift and the focus ring.
FLIP_MS = 200

# As shares of a card's short side.
_MARGIN = 0.05
_LIFT = 0.035  # How far a card rises under the pointer.
_PENDING_INSET = 0.14  # How much each side narrows while a card waits for its face.
_PLATE_WIDTH, _PLATE_HEIGHT = 0.92, 0.7  # The plate that holds the number on a card's back.

# As shares of the cell's height, for the number above a card that always lies face up.
_TAB_HEIGHT = 0.25
TAB_ROOM = 0.17  # The rest of the tab lies over the card's blank edge.


class CardWidget(Cell):
    """Draws one card. It is given a face only while that shows, so it cannot leak one."""

    def __init__(self, look: Look, always_face_up: bool = False) -> None:
        super().__init__(look)
        self.number: int | None = None  # What a class calls the card, if cards are numbered.
        self._always_face_up = always_face_up
        self._typed = False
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

    def set_number(self, number: int | None) -> None:
        if number != self.number:
            self.number = number
            self.update()

    def set_typed(self, typed: bool) -> None:
        """Frame the card as the one whose number is being typed."""
        if typed != self._typed:
            self._typed = typed
            self.update()

    def card_rect(self) -> QRectF:
        space = QRectF(self.rect())
        if self._has_tab:
            space.setTop(self.height() * TAB_ROOM)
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
                self._paint_narrowed(painter, rect, inset, None)
            else:
                if self.face is None and self.underMouse() and self.isEnabled():
                    rect.translate(0, -round(short_side(rect) * _LIFT))
                self.look.art.draw(painter, rect, self.face)
                if self.face is None:
                    self._paint_plate(painter, rect)
            if self._matched_by is not None:
                self._paint_match(painter, rect, self._matched_by)
            elif self._lit:
                self._paint_light(painter, rect)
            elif self._pointed_at:
                self._paint_pointer(painter, rect)
            elif self._selected or (self.pending and self.face is not None):
                self._paint_frame(painter, rect, self.look.theme.accent, 0.25)
            if self._typed and self._owner is None:
                self._paint_frame(painter, rect, self.look.theme.accent)
            self.paint_ring(painter, rect, corner_radius(rect))
            if self._has_tab and self._owner is None:
                self._paint_tab(painter)

    @property
    def _has_tab(self) -> bool:
        return self._always_face_up and self.number is not None

    @property
    def _must_stay_readable(self) -> bool:
        """Whether the card shows a face or a number, which a mark must not cover."""
        return self.face is not None or self.number is not None

    def _repaint(self) -> None:
        self.update()

    def _paint_turning(self, painter: QPainter, rect: QRectF, progress: float) -> None:
        inset = rect.width() * (1 - abs(cos(pi * progress))) / 2
        face = self._previous_face if progress < 0.5 else self.face
        self._paint_narrowed(painter, rect, inset, face)

    def _paint_narrowed(
        self, painter: QPainter, rect: QRectF, inset: float, face: Card | None
    ) -> None:
        stretch(painter, rect.adjusted(inset, 0, -inset, 0), self.pixmap(face))
        if face is None:
            self._paint_plate(painter, rect, narrowed_to=1 - 2 * inset / rect.width())

    def _paint_plate(self, painter: QPainter, rect: QRectF, narrowed_to: float = 1) -> None:
        """Draw the number, if there is one, in the middle of the card's back."""
        if self.number is not None:
            side = short_side(rect)
            plate = QRectF(0, 0, side * _PLATE_WIDTH * narrowed_to, side * _PLATE_HEIGHT)
            plate.moveCenter(rect.center())
            _paint_number(painter, plate, self.number, BLACK_INK, PAPER)

    def _paint_tab(self, painter: QPainter) -> None:
        """Draw the number above the face, light on dark so that it is not read as part of it."""
        assert self.number is not None
        height = self.height() * _TAB_HEIGHT
        tab = QRectF(0, 1, height * 1.5, height)
        tab.moveLeft((self.width() - tab.width()) / 2)
        _paint_number(painter, tab, self.number, PAPER, BLACK_INK)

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
        if self._must_stay_readable:
            self._paint_frame(painter, rect, GOLD)
            hand = _corner_square(rect, 0.42)
        else:
            self._paint_frame(painter, rect, GOLD, 0.5)
            hand = _centred_square(rect, 0.7)
        Portrait("players/hand").draw(painter, hand, self.look.theme)

    def _paint_pointer(self, painter: QPainter, rect: QRectF) -> None:
        """Draw a hint's eye on a disc, which says that this card has been seen before."""
        theme = self.look.theme
        centre = rect.center()
        size = short_side(rect)
        self._paint_frame(painter, rect, theme.accent)
        if self._must_stay_readable:
            centre = rect.topRight() + QPointF(-0.17, 0.17) * size
            size *= 0.55
        painter.setPen(QPen(QColor(theme.on_accent), size * 0.035))
        painter.setBrush(QColor(theme.accent))
        painter.drawEllipse(centre, size * 0.32, size * 0.32)
        painter.drawEllipse(centre, size * 0.21, size * 0.12)
        painter.setBrush(QColor(theme.on_accent))
        painter.drawEllipse(centre, size * 0.06, size * 0.06)


def _paint_number(painter: QPainter, plate: QRectF, number: int, ink: str, ground: str) -> None:
    """Draw a number on a plain plate, so that it stands out from any back and cloth."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(ink), 1))
    painter.setBrush(QColor(ground))
    radius = plate.height() * 0.2
    painter.drawRoundedRect(plate, radius, radius)
    across, down = plate.width() * 0.04, plate.height() * 0.15
    glyphs.draw(painter, str(number), plate.adjusted(across, down, -across, -down), ink)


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
