"""The sticker album: a place for each board's sticker."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from suite.decks.picture_decks import drawing_of
from suite.games.memory import journey
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.language import listed, translate, translated
from suite.ui.style.theme import BLACK_INK, GAP, RADIUS, card_font

_PAGE, _PLACE = "#f6ecd2", "#77694a"
_TILTS = (-6, 4, -2, 7, -4, 2, 5)  # Degrees, as if each had been stuck in by hand.


class Sticker(QLabel):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.is_earned = False

    def set_earned(self, is_earned: bool) -> None:
        self.is_earned = is_earned
        name = _sticker_name(self.number)
        #: A board is one stop of the journey.
        empty = fill(self.tr("The place for the sticker of board {number}"), number=self.number)
        self.setAccessibleName(name if is_earned else empty)
        self.setToolTip(name if is_earned else "")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(56, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height()) * 0.86
        box = QRectF(-side / 2, -side / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QPointF(self.width(), self.height()) / 2)
            if self.is_earned:
                self._draw_sticker(painter, box)
            else:
                painter.setPen(QPen(QColor(_PLACE), 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(box, side * 0.2, side * 0.2)
                painter.setFont(card_font(max(1, round(side * 0.3))))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(self.number))

    def _draw_sticker(self, painter: QPainter, box: QRectF) -> None:
        corner, margin = box.width() * 0.2, box.width() * 0.09
        painter.rotate(_TILTS[self.number % len(_TILTS)])
        shadow = QColor(BLACK_INK)
        shadow.setAlpha(60)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, drop in ((shadow, 3), (QColor("white"), 0)):
            painter.setBrush(colour)
            painter.drawRoundedRect(box.translated(0, drop), corner, corner)
        drawing = drawing_of(journey.board(self.number).sticker)
        svg.draw(painter, f"motifs/{drawing}", box.adjusted(margin, margin, -margin, -margin))


class Album(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stickers = [Sticker(number) for number in journey.NUMBERS]
        grid = QGridLayout(self)
        grid.setContentsMargins(GAP, GAP, GAP, GAP)
        grid.setSpacing(0)
        for index, sticker in enumerate(self.stickers):
            grid.addWidget(sticker, *divmod(index, journey.BOARDS_IN_A_LAND))

    def show_stickers(self, finished: Collection[int]) -> None:
        for sticker in self.stickers:
            sticker.set_earned(sticker.number in finished)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_PAGE))
            painter.drawRoundedRect(self.rect(), RADIUS, RADIUS)


def album_summary(finished: Collection[int]) -> str:
    """Return what a screen reader says in place of the pictures."""
    if not finished:
        return translate("Album", "No stickers yet. Each board that you finish earns one.")
    return fill(
        translate("Album", "{count} of {total} stickers: {names}"),
        count=len(finished),
        total=len(journey.NUMBERS),
        names=listed(map(_sticker_name, sorted(finished))),
    )


def _sticker_name(number: int) -> str:
    return translated(journey.board(number).sticker)
