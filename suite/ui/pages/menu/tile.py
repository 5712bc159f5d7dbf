"""A game's illustrated tile."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap

from suite.games.seats import Seat
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.language import joined
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import BODY, GAP, HEADING, RADIUS, TIGHT, WIDE, fit_line, font
from suite.ui.widgets.controls import PaintedButton
from suite.ui.widgets.portrait import Portrait
from suite.ui.widgets.stars import draw_stars, stars_text

_ART_SHAPE = 3 / 2
_MOST_WITH_STARS = 4
_LIFT = 4  # How far a tile rises under the pointer.
_MAX_WIDTH = 500
_MAX_SHAPE = 1.7  # A tile's width over its height.
_TITLE_LETTERS = 14  # The length of a long title.
# A tile shows its blurb if it is this many letters wide and this many lines tall.
_MIN_BLURB_LETTERS = 26
_MIN_BLURB_LINES = 12
_TWO_LINE_LETTERS = 40  # In a wider tile the blurb needs two lines, and otherwise three.


class Tile(PaintedButton):
    """A button with a game's picture, title and blurb."""

    def __init__(self, look: Look, key: str, title: str, blurb: str) -> None:
        super().__init__()
        self.key = key
        self._look = look
        self._blurb = blurb
        self._art = QPixmap()
        self._stars: list[tuple[Seat, int]] = []
        self.setText(title)
        self.setAccessibleDescription(blurb)

    def show_stars(self, earned: Mapping[Seat, int]) -> None:
        """Show along the foot of the picture who has earned how many stars."""
        self._stars = list(earned.items())[-_MOST_WITH_STARS:]
        lines = (fill("{0}: {1}", player_name(who), stars_text(n)) for who, n in earned.items())
        self.setAccessibleDescription(joined(lines))
        self.update()

    def size_within(self, room: QSize) -> QSize:
        """Return the size that the tile takes when it is given `room`."""
        width = min(room.width(), _MAX_WIDTH, round(_MAX_SHAPE * room.height()))
        whole = round(width / _ART_SHAPE) + self._text_height(QSize(width, room.height()))
        return QSize(width, min(whole + 2 * _LIFT, room.height()))

    def size_score(self, size: QSize) -> float:
        """Rate a size by its area, with a steep penalty if it is too narrow for a title."""
        letter_width = QFontMetrics(font(HEADING, bold=True)).averageCharWidth()
        title_width = letter_width * _TITLE_LETTERS + 2 * WIDE
        title_fit = min(1, size.width() / title_width)
        return size.width() * size.height() * title_fit**4

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        lifted = self.underMouse() and not self.isDown()
        body = QRectF(self.rect()).adjusted(2, _LIFT + 2, -2, -_LIFT)
        body.translate(0, -_LIFT if lifted else 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawRoundedRect(body.translated(0, _LIFT), RADIUS, RADIUS)
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(body, RADIUS, RADIUS)
            self._paint_art(painter, body)
            self._paint_stars(painter, body)
            self._paint_text(painter, body)
            border = theme.accent if self.hasFocus() or lifted else theme.border
            painter.setPen(QPen(QColor(border), 3 if self.hasFocus() else 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(body, RADIUS, RADIUS)

    def _paint_stars(self, painter: QPainter, body: QRectF) -> None:
        if not self._stars:
            return
        art_height = body.height() - self._text_height(self.size())
        side = min(body.width() / (_MOST_WITH_STARS + 1), art_height * 0.5)
        step = side * 1.2
        left = body.center().x() - (len(self._stars) * step - (step - side)) / 2
        plate = QRectF(
            left - GAP,
            body.top() + art_height - side * 1.25 - GAP,
            len(self._stars) * step - (step - side) + 2 * GAP,
            side * 1.25 + GAP,
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._look.theme.surface))
        painter.drawRoundedRect(plate.adjusted(0, 0, 0, RADIUS), RADIUS, RADIUS)
        for number, (person, stars) in enumerate(self._stars):
            face = QRectF(left + number * step, body.top() + art_height - side * 1.25, side, side)
            Portrait(f"motifs/{person.portrait}").draw(painter, face, self._look.theme)
            below = QRectF(
                face.left() - side * 0.05, face.bottom() - side * 0.2, side * 1.1, side * 0.4
            )
            draw_stars(painter, below, stars)

    def _paint_text(self, painter: QPainter, body: QRectF) -> None:
        theme = self._look.theme
        art_height = body.height() - self._text_height(self.size())
        space = body.adjusted(WIDE, art_height + GAP + TIGHT, -WIDE, 0)
        painter.setPen(QColor(theme.text))
        painter.setFont(font(HEADING, bold=True))
        title = fit_line(painter, self.text(), space.width())
        painter.drawText(space, Qt.TextFlag.TextSingleLine, title)
        if self._blurb_lines(self.size()):
            space.adjust(0, painter.fontMetrics().height() + TIGHT, 0, 0)
            painter.setPen(QColor(theme.muted))
            painter.setFont(font(BODY))
            painter.drawText(space, Qt.TextFlag.TextWordWrap, self._blurb)

    def _paint_art(self, painter: QPainter, body: QRectF) -> None:
        ratio = self.devicePixelRatioF()
        height = max(1, round(body.height()) - self._text_height(self.size()))
        size = QSize(round(body.width()), height)
        is_stale = self._art.size() != size * ratio
        can_stretch = self._look.resizing and not self._art.isNull()
        if is_stale and not can_stretch:
            self._art = svg.blank(size, ratio)
            self._draw_art(QRectF(0, 0, size.width(), height))
        painter.drawPixmap(QRectF(body.topLeft(), size), self._art, QRectF(self._art.rect()))

    def _draw_art(self, frame: QRectF) -> None:
        """Draw the picture into the cache, cropped to `frame` and with rounded top corners."""
        width = max(frame.width(), frame.height() * _ART_SHAPE)
        picture = QRectF(0, 0, width, width / _ART_SHAPE)
        picture.moveCenter(frame.center())
        corners = QPainterPath()
        corners.addRect(frame)
        corners.addRoundedRect(frame.adjusted(0, 0, 0, RADIUS), RADIUS, RADIUS)
        with QPainter(self._art) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            svg.draw(painter, f"tiles/{self.key}", picture)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.fillPath(corners, Qt.GlobalColor.black)

    def _blurb_lines(self, size: QSize) -> int:
        """Return how many lines the blurb gets. A small tile has none."""
        body = QFontMetrics(font(BODY))
        letters = size.width() / body.averageCharWidth()
        if letters < _MIN_BLURB_LETTERS or size.height() < _MIN_BLURB_LINES * body.lineSpacing():
            return 0
        return 2 if letters > _TWO_LINE_LETTERS else 3

    def _text_height(self, size: QSize) -> int:
        lines = self._blurb_lines(size)
        blurb = lines * QFontMetrics(font(BODY)).lineSpacing() + GAP if lines else 0
        return QFontMetrics(font(HEADING, bold=True)).height() + blurb + WIDE + GAP
