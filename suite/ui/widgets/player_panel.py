"""A player's place at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy

from suite.decks.pairs import Pair
from suite.ui.style import svg
from suite.ui.style.direction import fill, isolated
from suite.ui.style.look import Look
from suite.ui.style.theme import BODY, GAP, HEADING, RADIUS, SMALL, TIGHT, faded, fit_line, font
from suite.ui.widgets.controls import Label, plain_tip
from suite.ui.widgets.portrait import Portrait
from suite.ui.widgets.won_pairs import WonPairs

_POINTER = 12  # The length of the arrow from the active panel to the board.
_STRIP_POINTER = 7
_STRIP_LINES = 1.2  # A strip's height, in lines of text.
_MIN_STRIP_HEIGHT = 40
_PILE_SHARE = 0.3  # Of a strip's width.
_PAD = 12
_MIN_ZOOM = 0.75
_MAX_ZOOM = 1.5
_MIN_TEXT_HEIGHT = 56
_MIN_CARDS_HEIGHT = 44
_PORTRAIT_LINES = 1.35  # The portrait's side, in lines of text.
_CARD_ROW_SHAPE = 0.29  # The height of a row of won cards, as a share of its width.
_WIDEST_CARD_ROW = 320
_AT_THE_END = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter


def usual_width() -> int:
    """Return the width of a panel that fits the longest line of figures."""
    return QFontMetrics(font(BODY)).horizontalAdvance("0" * 20) + 2 * _PAD + _POINTER


class Player(NamedTuple):
    name: str
    portrait: Portrait
    helped: bool = False
    token: str = ""  # The drawing of what they put on the board, if anything.
    is_you: bool = False  # Whether to mark them, at a table of several devices.


class PlayerPanel(Label):
    """Shows a player's portrait, name, figures and won pairs.

    It stands beside the board, or shrinks to a strip of one line above it. The active panel is
    filled and points at the board. The label's own text is not drawn: it is for screen readers.
    """

    def __init__(self, look: Look, player: Player) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setToolTip(plain_tip(player.name))
        self.name = (
            fill(self.tr("{name} (you)"), name=player.name) if player.is_you else player.name
        )
        self.active = False
        self.figures = ""
        self.pile = WonPairs(look, player.name, self)
        self._look = look
        self._player = player
        self._points = 0
        self._is_strip = False
        self._card_rows = 0
        self._zoom = 1.0
        look.settled.connect(self.updateGeometry)
        look.changed.connect(self._measure)

    def arrange(self, as_strip: bool, rows_of_cards: int) -> None:
        self._is_strip = self.pile.in_one_row = as_strip
        self._card_rows = rows_of_cards
        self.pile.setVisible(rows_of_cards > 0)
        self._measure()
        self.updateGeometry()

    def show_standing(self, figures: str, points: int, pairs: Sequence[Pair], active: bool) -> None:
        """Show how the player stands. A strip with no room for `figures` shows `points`."""
        self._points = points
        self.pile.show_pairs(pairs)
        if (figures, active) != (self.figures, self.active):
            self.figures = figures
            self.active = active
            if self._player.helped:
                figures = fill(self.tr("{figures}, with a helping hand"), figures=figures)
            text = self.tr("{name}: {figures}, playing") if active else self.tr("{name}: {figures}")
            self.setText(fill(text, name=self.name, figures=figures))
            self.update()

    def sizeHint(self) -> QSize:
        if self._is_strip:
            return self.minimumSizeHint()
        cards = round(min(self.width(), _WIDEST_CARD_ROW) * _CARD_ROW_SHAPE) * self._card_rows
        return QSize(0, self._text_height(self._wanted_zoom()) + GAP + cards)

    def minimumSizeHint(self) -> QSize:
        if self._is_strip:
            height = round(QFontMetrics(font(BODY)).height() * _STRIP_LINES)
            return QSize(0, max(height, _MIN_STRIP_HEIGHT) + _STRIP_POINTER)
        return QSize(0, _MIN_TEXT_HEIGHT + GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        if not self._look.resizing:
            self.updateGeometry()  # The height that it asks for follows its width.

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        body = self._body()
        colour = QColor(theme.players[self._player.portrait.seat or 0])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour if self.active else faded(theme.border, 0.7), 1))
            painter.setBrush(colour if self.active else faded(theme.surface, 0.75))
            painter.drawRoundedRect(self._visual(body), RADIUS, RADIUS)
            if self.active:
                self._paint_pointer(painter, body)
            if self._is_strip:
                self._paint_strip(painter, body.adjusted(TIGHT, 2, -GAP, -2))
            else:
                self._paint_contents(painter, body.adjusted(GAP, GAP, -GAP, 0))

    def _paint_pointer(self, painter: QPainter, body: QRectF) -> None:
        """Draw a triangle on the edge that faces the board."""
        if self._is_strip:
            base = QPointF(body.center().x(), body.bottom() - 1)
            to_tip = QPointF(0, _STRIP_POINTER)
        else:
            base = QPointF(body.right() - 1, body.center().y())
            to_tip = QPointF(_POINTER, 0)
        if self.isRightToLeft():
            base.setX(self.width() - base.x())
            to_tip.setX(-to_tip.x())
        to_corner = QPointF(to_tip.y(), to_tip.x())
        painter.drawPolygon(QPolygonF([base + to_tip, base + to_corner, base - to_corner]))

    def _paint_strip(self, painter: QPainter, space: QRectF) -> None:
        """Draw the portrait, the name and the figures in one line."""
        face = QRectF(space.left(), space.top(), space.height(), space.height())
        self._paint_portrait(painter, face)
        painter.setPen(QColor(self._ink()))
        space.setLeft(face.right() + GAP)
        if self._card_rows:
            space.setRight(self._strip_pile().left() - TIGHT)
        if self._badge():
            space.setRight(space.right() - space.height())
            self._paint_badge(painter, QRectF(space.topRight(), face.size()))
        name_font, figures_font = font(BODY, bold=True), font(BODY)
        name_width = QFontMetrics(name_font).horizontalAdvance(self.name) + GAP
        figures = self.figures
        if name_width + QFontMetrics(figures_font).horizontalAdvance(figures) >= space.width():
            figures, figures_font = str(self._points), name_font
        painter.setFont(figures_font)
        painter.drawText(self._visual(space), _AT_THE_END, figures)
        space.setRight(space.right() - painter.fontMetrics().horizontalAdvance(figures) - TIGHT)
        _draw_line(painter, self._visual(space), isolated(self.name), name_font)

    def _paint_portrait(self, painter: QPainter, face: QRectF) -> None:
        portrait, theme = self._player.portrait, self._look.theme
        self._look.stamp(
            painter,
            self._visual(face).toRect(),
            str(portrait),
            lambda cached: portrait.draw(cached, QRectF(QPointF(), face.size()), theme),
        )

    def _paint_contents(self, painter: QPainter, space: QRectF) -> None:
        """Draw the portrait with the name beside it, and the figures below both."""
        line = self._line_height(self._zoom)
        side = round(line * _PORTRAIT_LINES)
        face = QRectF(space.left(), space.top(), side, side)
        self._paint_portrait(painter, face)
        painter.setPen(QColor(self._ink()))
        title = QRectF(face.right() + GAP, face.top(), space.width() - side - GAP, side)
        below = QRectF(space.left() + TIGHT, title.bottom(), space.width() - TIGHT, line)
        self._paint_name(painter, title)
        self._paint_figures(painter, below)

    def _paint_name(self, painter: QPainter, title: QRectF) -> None:
        name_width = QFontMetrics(self._font(BODY, bold=True)).horizontalAdvance(self.name)
        painter.setFont(self._font(SMALL))
        #: It is this player's turn.
        word = self.tr("playing")
        room = painter.fontMetrics().horizontalAdvance(word) + TIGHT
        if self.active and name_width + room <= title.width():  # Never at the name's expense.
            painter.drawText(self._visual(title), _AT_THE_END, word)
            title.adjust(0, 0, -room, 0)
        _draw_line(
            painter, self._visual(title), isolated(self.name), self._font(HEADING, bold=True)
        )

    def _paint_figures(self, painter: QPainter, below: QRectF) -> None:
        """Draw the figures, followed by the badge."""
        line = below.height()
        if self._badge():
            self._paint_badge(painter, QRectF(below.right() - line, below.top(), line, line))
            below.adjust(0, 0, -line, 0)
        _draw_line(painter, self._visual(below), self.figures, self._font(BODY))

    def _paint_badge(self, painter: QPainter, square: QRectF) -> None:
        inset = 0 if self._player.helped else square.height() * 0.15
        place = self._visual(square).adjusted(inset, inset, -inset, -inset)
        svg.draw(painter, self._badge(), place, self._ink())

    def _badge(self) -> str:
        """Return the drawing of the helping hand or of the player's token, if there is one."""
        return "players/hand" if self._player.helped else self._player.token

    def _ink(self) -> str:
        return self._look.theme.on_accent if self.active else self._look.theme.text

    def _strip_pile(self) -> QRectF:
        """Return the end of a strip that holds won cards: just one, if the name needs the room."""
        place = self._body()
        is_roomy = place.width() > 2 * usual_width()
        width = place.width() * _PILE_SHARE if is_roomy else place.height() + TIGHT
        place.setLeft(place.right() - width)
        return place

    def _body(self) -> QRectF:
        """Return the panel's rectangle without the room for its pointer."""
        right, bottom = (0, _STRIP_POINTER) if self._is_strip else (_POINTER, 0)
        return QRectF(self.rect()).adjusted(1, 1, -right - 1, -bottom - 1)

    def _measure(self) -> None:
        self._zoom = self._fitting_zoom()
        if self._is_strip:
            place = self._strip_pile()
        else:
            place = self._body().adjusted(GAP, self._text_height(self._zoom), -GAP, -TIGHT)
        self.pile.setGeometry(self._visual(place).toRect())

    def _visual(self, rect: QRectF) -> QRectF:
        """Return `rect`, mirrored if the language runs from right to left."""
        mirrored = rect.translated(self.width() - rect.left() - rect.right(), 0)
        return mirrored if self.isRightToLeft() else rect

    def _wanted_zoom(self) -> float:
        """Return the text's scale for this width. Larger text reads from across the room."""
        return min(max(self.width() / usual_width(), _MIN_ZOOM), _MAX_ZOOM)

    def _fitting_zoom(self) -> float:
        """Return the wanted zoom, reduced if the text would leave the cards too little height."""
        room = self.height() - GAP
        if self._card_rows:
            room -= _MIN_CARDS_HEIGHT
        text_height = max(_MIN_TEXT_HEIGHT, room)
        return min(self._wanted_zoom(), (text_height - GAP) / (self._text_height(1) - GAP))

    def _font(self, size: float, bold: bool = False) -> QFont:
        return font(size * self._zoom, bold)

    def _line_height(self, zoom: float) -> int:
        return QFontMetrics(font(HEADING * zoom, bold=True)).height()

    def _text_height(self, zoom: float) -> int:
        return GAP + round((_PORTRAIT_LINES + 1) * self._line_height(zoom))


def _draw_line(painter: QPainter, rect: QRectF, text: str, typeface: QFont) -> None:
    painter.setFont(typeface)
    text = fit_line(painter, text, rect.width())
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
