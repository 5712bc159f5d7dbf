"""Buttons that are pictures, for people who do not read yet."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from suite.ui.style import svg
from suite.ui.style.direction import isolated
from suite.ui.style.look import Look
from suite.ui.style.theme import RADIUS, SMALL, TIGHT, fit_line, font
from suite.ui.widgets.controls import PaintedButton, plain_tip

_PADDING = 5  # Around the picture, in pixels.
_RING = 3


class PictureButton(PaintedButton):
    """A picture over an optional caption. When checked, it has a frame and a tick."""

    shape = 1.0  # The picture's width, over its height.

    def __init__(self, look: Look, name: str, captioned: bool = False) -> None:
        """`name` is spoken and shown as a tip. With `captioned`, room is kept for a caption."""
        super().__init__()
        self.look = look
        self.caption = ""
        self._widest_caption = ""
        self._captioned = captioned
        self._side = 64
        self._was_pressed = False
        self.setText(name.replace("&", "&&"))  # One & would mark a shortcut.
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def draw_caption(self, painter: QPainter, rect: QRectF) -> None:
        painter.setFont(font(SMALL, bold=self.isChecked()))
        painter.setPen(QColor(self.look.theme.text))
        text = fit_line(painter, isolated(self.caption), rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.update()

    def keep_room_for(self, caption: str) -> None:
        """Be wide enough for `caption`, however small the picture is."""
        self._widest_caption = caption
        self.updateGeometry()

    def set_side(self, side: float) -> None:
        """Ask for a picture `side` pixels high."""
        self._side = round(side)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        picture = QSize(round(self._side * self.shape), self._side)
        caption = QFontMetrics(font(SMALL)).horizontalAdvance(self._widest_caption)
        picture = picture.expandedTo(QSize(caption, 0))
        return picture + QSize(2 * _PADDING, 2 * _PADDING + self._caption_height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Ignore a double click that began on whatever was here before this button appeared.
        if self._was_pressed:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        space = inside.adjusted(0, 0, 0, -self._caption_height())
        height = min(space.height(), space.width() / self.shape)
        picture = QRectF(0, 0, height * self.shape, height)
        picture.moveCenter(space.center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._draw_frame(painter)
            self.draw_picture(painter, picture)
            if self._captioned:
                self.draw_caption(painter, QRectF(space.bottomLeft(), inside.bottomRight()))
            if self.isChecked():
                self._draw_tick(painter)

    def _caption_height(self) -> int:
        return QFontMetrics(font(SMALL)).height() if self._captioned else 0

    def _draw_frame(self, painter: QPainter) -> None:
        theme = self.look.theme
        frame = QRectF(self.rect()).adjusted(_RING / 2, _RING / 2, -_RING / 2, -_RING / 2)
        if self.hasFocus():
            painter.setPen(QPen(QColor(theme.text), _RING, Qt.PenStyle.DotLine))
        elif self.isChecked():
            painter.setPen(QPen(QColor(theme.accent), _RING))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        is_lit = self.isChecked() or (self.underMouse() and self.isEnabled())
        painter.setBrush(QColor(theme.hover) if is_lit else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(frame, RADIUS, RADIUS)

    def _draw_tick(self, painter: QPainter) -> None:
        side = max(16, self._side * 0.24)
        disc = QRectF(QPointF(self.width() - side, 0), QPointF(self.width(), side))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.look.theme.accent))
        painter.drawEllipse(disc)
        inside = disc.adjusted(TIGHT / 2, TIGHT / 2, -TIGHT / 2, -TIGHT / 2)
        svg.draw(painter, "controls/chosen", inside, self.look.theme.on_accent)


class DrawingButton(PictureButton):
    """A button that shows a drawing from `assets/`."""

    def __init__(
        self,
        look: Look,
        name: str,
        drawing: str,
        on_click: Callable[[], object] | None = None,
        captioned: bool = False,
    ) -> None:
        super().__init__(look, name, captioned)
        self.drawing = drawing
        if on_click:
            self.clicked.connect(on_click)

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        theme = self.look.theme
        svg.draw(painter, self.drawing, rect, theme.muted if self.isEnabled() else theme.raised)
