"""A deck on the table: its size, its top cards fanned out, and a list of them all."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.ui.i18n import card_name, count_cards
from suite.ui.theme import BODY, GAP, RADIUS, TIGHT, faded, font
from suite.ui.widgets.card_art import SHAPE, corner_radius
from suite.ui.widgets.card_painter import CANVAS, STRIP, Badge
from suite.ui.widgets.controls import STRETCH, PaintedButton, row
from suite.ui.widgets.dialogs import Dialog
from suite.ui.widgets.look import Look
from suite.ui.widgets.tables import TextTable

_MOST_FANNED = 6
_OVERLAP = STRIP / CANVAS.height()


class Pile(PaintedButton):
    def __init__(self, look: Look, name: str, badge: Callable[[Card], Badge] | None = None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setToolTip(self.tr("Click to list all the cards"))
        self.deck = Deck()
        self._look = look
        self._name = name
        self._badge = badge
        self._note = ""
        self._arriving = False
        self.clicked.connect(self._list_cards)

    def show_deck(self, deck: Deck, note: str = "") -> None:
        """`note` says what the pile is doing, and makes it stand out."""
        if deck is not self.deck or note != self._note:
            self.deck, self._note = deck, note
            name = self.tr("{pile}: {cards}").format(pile=self._name, cards=count_cards(len(deck)))
            self.setAccessibleName(name)
            self.update()

    def set_arriving(self, arriving: bool) -> None:
        """Leave out the top card while it is still flying here."""
        self._arriving = arriving
        self.update()

    def top_rect(self) -> QRectF:
        return self._card_rect(max(0, min(len(self.deck), self._capacity()) - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = (
                QPen(QColor(theme.accent), 3) if self.hasFocus() else QPen(faded(theme.border, 0.6))
            )
            painter.setPen(edge)
            painter.setBrush(faded(theme.surface, 0.6 if self.underMouse() else 0.35))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), RADIUS, RADIUS)
            self._paint_heading(painter)
            place = self._card_rect(0)
            painter.setPen(QPen(faded(theme.text, 0.4), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            radius = corner_radius(place)
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), radius, radius)
            fanned = list(islice(reversed(self.deck), self._capacity()))[::-1]
            for index, card in enumerate(fanned[: -1 if self._arriving else None]):
                badge = self._badge(card) if self._badge else None
                self._look.art.draw(painter, self._card_rect(index), card, badge)

    def _paint_heading(self, painter: QPainter) -> None:
        theme, line = self._look.theme, _line_height()
        rect = QRectF(TIGHT, GAP, self.width() - 2 * TIGHT, line)
        for text, bold in ((self._name, True), (count_cards(len(self.deck)), False)):
            painter.setPen(QColor(theme.text))
            painter.setFont(font(BODY, bold))
            metrics = painter.fontMetrics()
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
            rect.translate(0, line)
        if self._note:
            pill = QRectF(
                GAP, self.height() - line - GAP - TIGHT, self.width() - 2 * GAP, line + TIGHT
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(pill, GAP, GAP)
            painter.setPen(QColor(theme.on_accent))
            painter.setFont(font(BODY, bold=True))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self._note)

    def _space(self) -> QRectF:
        line = _line_height()
        return QRectF(self.rect()).adjusted(
            GAP + TIGHT, 2 * (line + GAP), -GAP - TIGHT, -line - 2.5 * GAP
        )

    def _card_rect(self, index: int) -> QRectF:
        space = self._space()
        # Never so large that fewer than three cards show.
        width = max(1, int(min(space.width(), space.height() / (1 + 2 * _OVERLAP) * SHAPE)))
        top = space.top() + round(index * width / SHAPE * _OVERLAP)
        return QRectF(round(space.center().x() - width / 2), top, width, width / SHAPE)

    def _capacity(self) -> int:
        spare = self._space().height() / self._card_rect(0).height() - 1
        return max(1, min(_MOST_FANNED, 1 + int(spare / _OVERLAP + 0.01)))

    def _list_cards(self) -> None:
        dialog = Dialog(self, self.accessibleName())
        headings = self.tr("From the top"), self.tr("Card")
        table = TextTable(
            self._name, headings, wide=(1,), when_empty=self.tr("This pile is empty.")
        )
        table.set_rows(list(enumerate(map(card_name, reversed(self.deck)), 1)))
        dialog.set_contents(table, row(STRETCH, dialog.close_button()))
        dialog.resize(340, 460)
        dialog.open()


def _line_height() -> int:
    return QFontMetrics(font(BODY, bold=True)).height()
