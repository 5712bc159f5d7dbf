"""A game's illustrated tile."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap

from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import BODY, GAP, HEADING, RADIUS, WIDE, fit_line, font
from suite.ui.widgets.controls import PaintedButton

_ART_SHAPE = 3 / 2
_LIFT = 4
_WIDEST = 500


class Tile(PaintedButton):
    def __init__(self, look: Look, key: str, title: str, blurb: str) -> None:
        super().__init__()
        self.key = key
        self._look = look
        self._blurb = blurb
        self._art = QPixmap()
        self.setText(title)
        self.setAccessibleDescription(blurb)

    def size_within(self, room: QSize) -> QSize:
        width = min(room.width(), _WIDEST, round(1.7 * room.height()))
        whole = round(width / _ART_SHAPE) + self._text_height(QSize(width, room.height()))
        return QSize(width, min(whole + 2 * _LIFT, room.height()))

    def merit(self, size: QSize) -> float:
        """How well a tile of this size shows: its area, if it is wide enough for its title."""
        title = QFontMetrics(font(HEADING, bold=True)).averageCharWidth() * 14 + 2 * WIDE
        return size.width() * size.height() * min(1, size.width() / title) ** 4

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        lifted = self.underMouse() and not self.isDown()
        body = QRectF(self.rect()).adjusted(2, _LIFT + 2, -2, -_LIFT)
        body.translate(0, -_LIFT if lifted else 0)
        words = body.adjusted(
            WIDE, body.height() - self._text_height(self.size()) + GAP + 4, -WIDE, 0
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawRoundedRect(body.translated(0, _LIFT), RADIUS, RADIUS)
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(body, RADIUS, RADIUS)
            self._paint_art(painter, body)

            painter.setPen(QColor(theme.text))
            painter.setFont(font(HEADING, bold=True))
            title = fit_line(painter, self.text(), words.width())
            painter.drawText(words, Qt.TextFlag.TextSingleLine, title)
            words.adjust(0, painter.fontMetrics().height() + 4, 0, 0)
            painter.setPen(QColor(theme.muted))
            painter.setFont(font(BODY))
            if self._blurb_lines(self.size()):
                painter.drawText(words, Qt.TextFlag.TextWordWrap, self._blurb)

            lit = self.hasFocus() or lifted
            painter.setPen(
                QPen(QColor(theme.accent if lit else theme.border), 3 if self.hasFocus() else 1)
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(body, RADIUS, RADIUS)

    def _paint_art(self, painter: QPainter, body: QRectF) -> None:
        ratio = self.devicePixelRatioF()
        height = max(1, round(body.height()) - self._text_height(self.size()))
        size = QSize(round(body.width()), height)
        if self._art.size() != size * ratio and (self._art.isNull() or not self._look.resizing):
            self._art = svg.blank(size, ratio)
            self._draw_art(QRectF(0, 0, size.width(), height))
        painter.drawPixmap(QRectF(body.topLeft(), size), self._art, QRectF(self._art.rect()))

    def _draw_art(self, frame: QRectF) -> None:
        """The picture covers its frame, whose top corners are rounded."""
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
        """None on a small tile, where the picture and the title must do."""
        body = QFontMetrics(font(BODY))
        letters = size.width() / body.averageCharWidth()
        if letters < 26 or size.height() < 12 * body.lineSpacing():
            return 0
        return 2 if letters > 40 else 3

    def _text_height(self, size: QSize) -> int:
        lines = self._blurb_lines(size)
        blurb = lines * QFontMetrics(font(BODY)).lineSpacing() + GAP if lines else 0
        return QFontMetrics(font(HEADING, bold=True)).height() + blurb + WIDE + GAP
