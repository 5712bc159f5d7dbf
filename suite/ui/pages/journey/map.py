"""The journey's map: a path that winds through a land for each picture deck."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from suite.decks.picture_decks import drawing_of
from suite.games.memory import journey
from suite.games.seats import Seat
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs
from suite.ui.style.look import Look
from suite.ui.style.names import computer_name
from suite.ui.style.theme import BLACK_INK, GOLD, PAPER, RADIUS, card_font, faded
from suite.ui.widgets.controls import PaintedButton
from suite.ui.widgets.felt import Backdrop
from suite.ui.widgets.stars import draw_stars, stars_text

# Each land's sky and ground: a meadow, a savannah, a kitchen, the sea, and space.
_LANDS = (
    ("#a9e08f", "#6dbf67"),
    ("#f7dc8a", "#e5ad55"),
    ("#ffc9c2", "#f09a9c"),
    ("#7fd0ee", "#3c93d1"),
    ("#4b4596", "#262558"),
)
_LEAST_STOP = QSize(64, 76)
_PATH = "#fff6dc"


class Stop(PaintedButton):
    """One board: its sticker and stars once it is finished, and until then its number."""

    def __init__(self, look: Look, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.number = number
        self._look = look
        self._stars = 0
        self._traveller = ""  # The player's portrait, on the board that is next.

    def show_progress(self, stars: int, is_open: bool, traveller: str) -> None:
        self._stars, self._traveller = stars, traveller
        self.setEnabled(is_open)
        board = journey.board(self.number)
        size = count_pairs(board.pairs)
        if board.opponent:
            size = fill(
                self.tr("{size} against {name}"), size=size, name=computer_name(board.opponent)
            )
        state = self.tr("ready to play") if is_open else self.tr("not open yet")
        self.setAccessibleName(
            fill(
                #: A board is one stop of the journey.
                self.tr("Board {number}, {size}: {state}"),
                number=self.number,
                size=size,
                state=stars_text(stars) if stars else state,
            )
        )
        self.setToolTip(size)
        self.update()

    def disc(self) -> QRectF:
        """Return where the round marker lies. The stars overlap its lower edge."""
        side = min(self.width(), self.height() / 1.12) * (0.86 if self.isEnabled() else 0.56)
        disc = QRectF(0, 0, side, side)
        disc.moveCenter(QPointF(self.width() / 2, self.height() * 0.45))
        return disc

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self.number, self._stars, self._traveller, self.isEnabled(), self._is_lit
        with QPainter(self) as painter:
            self._look.stamp(painter, self.rect(), f"stop {state}", self._draw)

    @property
    def _is_lit(self) -> bool:
        return self.isEnabled() and (self.hasFocus() or self.underMouse())

    def _draw(self, painter: QPainter) -> None:
        disc, board = self.disc(), journey.board(self.number)
        side = disc.width()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 55))
        painter.drawEllipse(disc.translated(0, side * 0.05))
        painter.setPen(QPen(QColor(BLACK_INK), side * (0.07 if self._is_lit else 0.025)))
        painter.setBrush(QColor(GOLD if self._traveller else PAPER))
        painter.drawEllipse(disc)
        inside = disc.adjusted(side * 0.15, side * 0.13, -side * 0.15, -side * 0.17)
        if self._traveller:
            svg.draw(painter, f"motifs/{self._traveller}", inside)
        elif self._stars:
            svg.draw(painter, f"motifs/{drawing_of(board.sticker)}", inside)
        else:
            painter.setFont(card_font(max(1, round(side * 0.45))))
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(self.number))
        if board.opponent:
            badge = QRectF(
                disc.right() - side * 0.28, disc.top() - side * 0.08, side * 0.42, side * 0.42
            )
            svg.draw(painter, "players/robot", badge)
        below = QRectF(disc.left(), disc.bottom() - side * 0.17, side, side * 0.33)
        if self._stars:
            draw_stars(painter, below, self._stars)
        elif self._traveller:
            self._draw_play_sign(painter, below)

    def _draw_play_sign(self, painter: QPainter, space: QRectF) -> None:
        sign = space.adjusted(space.width() * 0.22, 0, -space.width() * 0.22, 0)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(BLACK_INK))
        painter.drawRoundedRect(sign, sign.height() / 2, sign.height() / 2)
        arrow = QRectF(0, 0, sign.height() * 0.8, sign.height() * 0.8)
        arrow.moveCenter(sign.center())
        svg.draw(painter, "controls/play", arrow, PAPER)


class JourneyMap(QWidget):
    board_chosen = Signal(int)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._furthest = 1
        self._scenery = Backdrop(self, look, self._draw_scenery)
        self._columns = journey.BOARDS_IN_A_LAND
        self.stops = [Stop(look, number, self) for number in journey.NUMBERS]
        for stop in self.stops:
            stop.clicked.connect(self._choose)

    def show_player(self, player: Seat, stars: Mapping[int, int]) -> None:
        self._furthest = journey.furthest_open(stars)
        for stop in self.stops:
            is_next = stop.number == self._furthest and stop.number not in stars
            traveller = player.portrait if is_next else ""
            stop.show_progress(stars.get(stop.number, 0), stop.number <= self._furthest, traveller)
        self.update()

    def next_stop(self) -> Stop:
        return self.stops[self._furthest - 1]

    def minimumSizeHint(self) -> QSize:
        return QSize(
            _LEAST_STOP.width() * journey.BOARDS_IN_A_LAND, _LEAST_STOP.height() * len(_LANDS)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_upright = self.height() > self.width()
        self._columns = journey.BOARDS_IN_A_LAND // 2 if is_upright else journey.BOARDS_IN_A_LAND
        rows = len(self.stops) // self._columns
        margin = self.width() * 0.03  # For the path's bends.
        width, height = (self.width() - 2 * margin) / self._columns, self.height() / rows
        for index, stop in enumerate(self.stops):
            row, column = divmod(index, self._columns)
            runs_leftwards = (row % 2 == 1) != self.isRightToLeft()
            if runs_leftwards:
                column = self._columns - 1 - column
            stop.setGeometry(QRectF(margin + column * width, row * height, width, height).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._scenery.paint(painter, self._furthest)

    def _draw_scenery(self, painter: QPainter, furthest: int) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()), RADIUS, RADIUS)
        painter.setClipPath(frame)
        if self._look.theme.weave:  # High contrast has no scenery.
            self._draw_lands(painter)
        thickness = self.stops[0].height() * 0.13
        round_ends = Qt.PenCapStyle.RoundCap
        painter.strokePath(self._path(self.stops), QPen(faded(_PATH, 0.4), thickness, c=round_ends))
        painter.strokePath(
            self._path(self.stops[:furthest]),
            QPen(QColor(_PATH), thickness, c=round_ends),
        )

    def _draw_lands(self, painter: QPainter) -> None:
        """Draw each land as a band with a rolling upper edge."""
        height, hills = self.height() / len(_LANDS), 5
        for number, (sky, ground) in enumerate(_LANDS):
            top = number * height - (height if number == 0 else 0)
            land = QPainterPath(QPointF(0, top))
            for hill in range(hills):
                left, width = hill * self.width() / hills, self.width() / hills
                rise = height * (0.16 if (hill + number) % 2 else -0.16)
                land.quadTo(left + width / 2, top + rise, left + width, top)
            land.lineTo(self.width(), self.height())
            land.lineTo(0, self.height())
            shading = QLinearGradient(0, number * height, 0, (number + 1) * height)
            shading.setColorAt(0, QColor(sky))
            shading.setColorAt(1, QColor(ground))
            painter.fillPath(land, shading)

    def _path(self, stops: list[Stop]) -> QPainterPath:
        centres = [stop.disc().center() + QPointF(stop.pos()) for stop in stops]
        path = QPainterPath(centres[0])
        for number, (start, end) in enumerate(pairwise(centres), 1):
            if number % self._columns == 0:  # It turns down to the next row.
                outwards = 1 if start.x() > self.width() / 2 else -1
                bend = QPointF(outwards * self.stops[0].width() * 0.75, 0)
                path.cubicTo(start + bend, end + bend, end)
            else:
                sway = self.stops[0].height() * (0.25 if number % 2 else -0.25)
                path.quadTo((start + end) / 2 + QPointF(0, sway), end)
        return path

    def _choose(self) -> None:
        stop = self.sender()
        assert isinstance(stop, Stop)
        self.board_chosen.emit(stop.number)
