"""A snapshot that stands in for the page while the window's edge is being dragged."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

_MOST_STRETCH = 0.1  # As a share of the snapshot's width or height. Past this, a new one is taken.


class DragCover(QWidget):
    """Covers a widget with a stretched picture of it, so that it needs no layout and no paint."""

    def __init__(self, covered: QWidget, layout: QLayout) -> None:
        super().__init__(covered)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        self._covered = covered
        self._layout = layout
        self._snapshot = QPixmap()

    def follow(self) -> None:
        """Cover the widget at its new size."""
        if self.isHidden() or self._stretch() > _MOST_STRETCH:
            self.lift()
            self._snapshot = self._covered.grab()
            self._layout.setEnabled(False)
            self.raise_()
            self.show()
        self.setGeometry(self._covered.rect())

    def lift(self) -> None:
        """Show the widget itself again, laid out for the size that it now has."""
        if not self.isHidden():
            self.hide()
            self._snapshot = QPixmap()
            self._layout.setEnabled(True)
            self._layout.invalidate()
            self._layout.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._snapshot)

    def _stretch(self) -> float:
        taken, wanted = self._snapshot.deviceIndependentSize(), self._covered.size()
        return max(
            abs(wanted.width() / taken.width() - 1), abs(wanted.height() / taken.height() - 1)
        )
