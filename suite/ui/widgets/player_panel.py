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

_POINTER = 12
_PAD = 12
_MOST_ZOOM = 1.5
_LEAST_TEXT, _LEAST_CARDS = 56, 44  # Heights.


def usual_width() -> int:
    """Room for the longest line of figures."""
    return QFontMetrics(font(BODY)).horizontalAdvance("0" * 20) + 2 * _PAD + _POINTER


class Player(NamedTuple):
    name: str
    portrait: Portrait
    helped: bool = False
    token: str = ""  # The drawing of what they put on the board, if anything.


class PlayerPanel(Label):
    """The active panel is filled, points at the board and says so. Its text is for readers."""

    def __init__(self, look: Look, player: Player) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setToolTip(plain_tip(player.name))
        self.name = player.name
        self.active = False
        self.figures = ""
        self.pile = WonPairs(look, player.name, self)
        self._look = look
        self._player = player
        self._above_board = False
        self._rows = 0
        self._zoom = 1.0
        look.settled.connect(self.updateGeometry)
        look.changed.connect(self._measure)

    def arrange(self, above_board: bool, rows_of_cards: int) -> None:
        self._above_board, self._rows = above_board, rows_of_cards
        self.pile.setVisible(rows_of_cards > 0)
        self._measure()
        self.updateGeometry()

    def show_standing(self, figures: str, pairs: Sequence[Pair], active: bool) -> None:
        self.pile.show_pairs(pairs)
        if (figures, active) != (self.figures, self.active):
            self.figures, self.active = figures, active
            if self._player.helped:
                figures = fill(self.tr("{figures}, with a helping hand"), figures=figures)
            text = self.tr("{name}: {figures}, playing") if active else self.tr("{name}: {figures}")
            self.setText(fill(text, name=self.name, figures=figures))
            self.update()

    def sizeHint(self) -> QSize:
        cards = round(min(self.width(), 320) * 0.29) * self._rows
        return QSize(0, self._text_height(self._wanted_zoom()) + self._margins() + cards)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_TEXT + self._margins())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        if not self._look.resizing:
            self.updateGeometry()  # The height that it asks for follows its width.

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, body = self._look.theme, self._body()
        colour = QColor(theme.players[self._player.portrait.seat or 0])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour if self.active else faded(theme.border, 0.7), 1))
            painter.setBrush(colour if self.active else faded(theme.surface, 0.75))
            painter.drawRoundedRect(self._visual(body), RADIUS, RADIUS)
            if self.active:
                if self._above_board:
                    base, out = QPointF(body.center().x(), body.bottom() - 1), QPointF(0, _POINTER)
                else:
                    base, out = QPointF(body.right() - 1, body.center().y()), QPointF(_POINTER, 0)
                if self.isRightToLeft():
                    base.setX(self.width() - base.x())
                    out.setX(-out.x())
                side = QPointF(out.y(), out.x())
                painter.drawPolygon(QPolygonF([base + out, base + side, base - side]))
            self._paint_text(painter, body.adjusted(GAP, GAP, -GAP, 0))

    def _paint_text(self, painter: QPainter, space: QRectF) -> None:
        theme, player, line = self._look.theme, self._player, self._line(self._zoom)
        ink, side = theme.on_accent if self.active else theme.text, round(line * 1.35)
        face = QRectF(space.left(), space.top(), side, side)
        self._look.stamp(
            painter,
            self._visual(face).toRect(),
            str(player.portrait),
            lambda fresh: player.portrait.draw(fresh, QRectF(0, 0, side, side), theme),
        )
        painter.setPen(QColor(ink))
        title = QRectF(face.right() + GAP, face.top(), space.width() - side - GAP, side)
        name = QFontMetrics(self._font(BODY, bold=True)).horizontalAdvance(self.name)
        painter.setFont(self._font(SMALL))
        word = self.tr("playing")
        room = painter.fontMetrics().horizontalAdvance(word) + TIGHT
        if self.active and name + room <= title.width():  # The name matters more.
            at_the_end = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self._visual(title), at_the_end, word)
            title.adjust(0, 0, -room, 0)
        _draw_line(
            painter, self._visual(title), isolated(self.name), self._font(HEADING, bold=True)
        )
        below = QRectF(space.left() + TIGHT, title.bottom(), space.width() - TIGHT, line)
        if badge := "players/hand" if player.helped else player.token:
            inset = 0 if player.helped else line * 0.15
            corner = self._visual(QRectF(below.right() - line, below.top(), line, line))
            svg.draw(painter, badge, corner.adjusted(inset, inset, -inset, -inset), ink)
            below.adjust(0, 0, -line, 0)
        _draw_line(painter, self._visual(below), self.figures, self._font(BODY))

    def _body(self) -> QRectF:
        right, bottom = (0, _POINTER) if self._above_board else (_POINTER, 0)
        return QRectF(self.rect()).adjusted(1, 1, -right - 1, -bottom - 1)

    def _measure(self) -> None:
        self._zoom = self._fitting_zoom()
        place = self._body().adjusted(GAP, self._text_height(self._zoom), -GAP, -TIGHT)
        self.pile.setGeometry(self._visual(place).toRect())

    def _visual(self, rect: QRectF) -> QRectF:
        mirrored = rect.translated(self.width() - rect.left() - rect.right(), 0)
        return mirrored if self.isRightToLeft() else rect

    def _margins(self) -> int:
        return GAP + _POINTER * self._above_board

    def _wanted_zoom(self) -> float:
        """A wide panel has larger words, to be read from across the room."""
        return min(max(self.width() / usual_width(), 0.75), _MOST_ZOOM)

    def _fitting_zoom(self) -> float:
        """Short of height, the words give way: first to the cards, and then to the panel's edge."""
        room = self.height() - self._margins()
        share = max(_LEAST_TEXT, room - _LEAST_CARDS * bool(self._rows))
        return min(self._wanted_zoom(), (share - GAP) / (self._text_height(1) - GAP))

    def _font(self, size: float, bold: bool = False) -> QFont:
        return font(size * self._zoom, bold)

    def _line(self, zoom: float) -> int:
        return QFontMetrics(font(HEADING * zoom, bold=True)).height()

    def _text_height(self, zoom: float) -> int:
        return GAP + round(2.35 * self._line(zoom))


def _draw_line(painter: QPainter, rect: QRectF, text: str, typeface: QFont) -> None:
    painter.setFont(typeface)
    text = fit_line(painter, text, rect.width())
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
