"""A player's place at the table."""

from collections.abc import Sequence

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

from suite.cards.card import Card
from suite.ui.style.card_art import SHAPE
from suite.ui.style.look import Look
from suite.ui.style.theme import BODY, GAP, HEADING, RADIUS, SMALL, TIGHT, faded, font
from suite.ui.widgets.controls import Label, plain_tip
from suite.ui.widgets.marks import draw_player_mark

_POINTER = 12
_PAD = 12
_MOST_ZOOM = 1.5


def usual_width() -> int:
    """Room for the longest line of figures."""
    return QFontMetrics(font(BODY)).horizontalAdvance("0" * 20) + 2 * _PAD + _POINTER


class PlayerPanel(Label):
    """The active panel is filled, points at the board and says so. Its text is for readers."""

    def __init__(self, look: Look, seat: int, name: str, holds_cards: bool) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setToolTip(plain_tip(name))
        self.name = name
        self.active = False
        self.figures = ""
        self.cards: Sequence[Card] = ()
        self._look = look
        self._seat = seat
        self._usual_width = usual_width()
        self._holds_cards = holds_cards
        self._arriving = False
        look.settled.connect(self.updateGeometry)

    def show_standing(self, figures: str, cards: Sequence[Card], active: bool) -> None:
        if (figures, cards, active) != (self.figures, self.cards, self.active):
            self.figures, self.cards, self.active = figures, cards, active
            text = self.tr("{name}: {figures}, playing") if active else self.tr("{name}: {figures}")
            self.setText(text.format(name=self.name, figures=figures))
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """Leave out the newest card while it is still flying here."""
        self._arriving = arriving
        self.update()

    def card_rect(self, index: int) -> QRectF:
        top = self._text_height() + TIGHT
        height = max(1.0, self.height() - top - _PAD + TIGHT)
        width = max(1, int(height * SHAPE))
        room = self.width() - _POINTER - 2 * _PAD - width
        step = min(width + TIGHT, room / max(len(self.cards) - 1, 1))
        return QRectF(_PAD + round(index * step), top, width, width / SHAPE)

    def sizeHint(self) -> QSize:
        cards = round(self.width() * 0.3) if self._holds_cards else 0
        return QSize(0, self._text_height() + cards + _PAD)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._text_height() + _PAD)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._look.resizing:
            self.updateGeometry()  # The height that it asks for follows its width.

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        colour = QColor(theme.players[self._seat])
        body = QRectF(self.rect()).adjusted(1, 1, -_POINTER - 1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(self.layoutDirection())
            painter.setPen(QPen(colour if self.active else faded(theme.border, 0.7), 1))
            painter.setBrush(colour if self.active else faded(theme.surface, 0.75))
            painter.drawRoundedRect(body, RADIUS, RADIUS)
            if self.active:
                tip = QPointF(body.right() + _POINTER, body.center().y())
                base = (QPointF(body.right() - 1, tip.y() + dy) for dy in (-_POINTER, _POINTER))
                painter.drawPolygon(QPolygonF([tip, *base]))
            self._paint_text(painter, body.adjusted(_PAD, GAP, -_PAD, 0), colour)
            for index, card in enumerate(self.cards[: -1 if self._arriving else None]):
                self._look.art.draw(painter, self.card_rect(index), card)

    def _paint_text(self, painter: QPainter, space: QRectF, colour: QColor) -> None:
        theme = self._look.theme
        ink = QColor(theme.on_accent if self.active else theme.text)
        line = QFontMetrics(self._font(HEADING, bold=True)).height()
        centre = space.topLeft() + QPointF(line * 0.4, line / 2)
        draw_player_mark(painter, self._seat, centre, line * 0.7, ink if self.active else colour)
        painter.setPen(ink)
        title = QRectF(space.left() + line + TIGHT, space.top(), space.width() - line - TIGHT, line)
        if self.active:
            painter.setFont(self._font(SMALL))
            word = self.tr("playing")
            painter.drawText(
                title, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, word
            )
            title.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(word) - TIGHT, 0)
        fits = (
            QFontMetrics(self._font(HEADING, bold=True)).horizontalAdvance(self.name)
            <= title.width()
        )
        _draw_line(painter, title, self.name, self._font(HEADING if fits else BODY, bold=True))
        below = QRectF(space.left(), title.bottom() + 2, space.width(), line)
        _draw_line(painter, below, self.figures, self._font(BODY))

    def _font(self, size: float, bold: bool = False) -> QFont:
        """A wide panel has larger words, to be read from across the room."""
        zoom = self.width() / self._usual_width
        return font(size * min(max(zoom, 1), _MOST_ZOOM), bold)

    def _text_height(self) -> int:
        return GAP + 2 + 2 * QFontMetrics(self._font(HEADING, bold=True)).height()


def _draw_line(painter: QPainter, rect: QRectF, text: str, typeface: QFont) -> None:
    painter.setFont(typeface)
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
