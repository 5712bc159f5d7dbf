"""A game's illustrated tile."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy

from suite.ui.style import svg
from suite.ui.style.look import Look
from suite.ui.style.theme import BODY, GAP, HEADING, RADIUS, WIDE, font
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
        self.setMaximumWidth(_WIDEST)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(_WIDEST, self.heightForWidth(_WIDEST))

    def heightForWidth(self, width: int) -> int:
        return round(min(width, _WIDEST) / _ART_SHAPE) + self._text_height(width) + 2 * _LIFT

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        lifted = self.underMouse() and not self.isDown()
        body = QRectF(self.rect()).adjusted(2, _LIFT + 2, -2, -_LIFT)
        body.translate(0, -_LIFT if lifted else 0)
        words = body.adjusted(
            WIDE, body.height() - self._text_height(self.width()) + GAP + 4, -WIDE, 0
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
            painter.drawText(words, self.text())
            words.adjust(0, painter.fontMetrics().height() + 4, 0, 0)
            painter.setPen(QColor(theme.muted))
            painter.setFont(font(BODY))
            painter.drawText(words, Qt.TextFlag.TextWordWrap, self._blurb)

            lit = self.hasFocus() or lifted
            painter.setPen(
                QPen(QColor(theme.accent if lit else theme.border), 3 if self.hasFocus() else 1)
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(body, RADIUS, RADIUS)

    def _paint_art(self, painter: QPainter, body: QRectF) -> None:
        ratio = self.devicePixelRatioF()
        height = max(1, round(body.height()) - self._text_height(self.width()))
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

    def _text_height(self, width: int) -> int:
        body = QFontMetrics(font(BODY))
        lines = 2 if width > body.averageCharWidth() * 40 else 3
        return (
            QFontMetrics(font(HEADING, bold=True)).height() + lines * body.lineSpacing() + 2 * WIDE
        )
