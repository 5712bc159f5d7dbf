"""A row of three stars, of which some are earned."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from suite.ui.style import svg
from suite.ui.style.language import count_turns, translate
from suite.ui.style.theme import GOLD, TIGHT
from suite.ui.widgets.controls import Label

MOST_STARS = 3
_UNEARNED = "#8d8794"


def stars_text(count: int) -> str:
    return translate("Stars", "%n star(s) of 3", "", count)


def draw_stars(painter: QPainter, rect: QRectF, earned: int) -> None:
    """Draw the stars as large as fits, centred. An unearned one is smaller, as well as grey."""
    side = min(rect.height(), rect.width() / MOST_STARS)
    left = rect.center().x() - side * MOST_STARS / 2
    for number in range(MOST_STARS):
        box = QRectF(left + number * side, rect.center().y() - side / 2, side, side)
        inset = 0 if number < earned else side * 0.2
        box.adjust(inset, inset, -inset, -inset)
        svg.draw(painter, "controls/star", box, GOLD if number < earned else _UNEARNED)


class StarGoal(Label):
    """Three stars, and the most turns that still earn them."""

    def __init__(self) -> None:
        super().__init__(role="strong")
        self.setAlignment(
            Qt.AlignmentFlag.AlignRight
            | Qt.AlignmentFlag.AlignAbsolute
            | Qt.AlignmentFlag.AlignVCenter
        )
        self.hide()

    def show_turns(self, turns: int | None) -> None:
        self.setVisible(turns is not None)
        if turns is not None and self.text() != count_turns(turns):
            self.setText(count_turns(turns))
            explained = self.tr("Three stars for %n turn(s) or fewer", "", turns)
            self.setAccessibleName(explained)
            self.setToolTip(explained)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._stars_width() + TIGHT, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            draw_stars(painter, QRectF(0, 0, self._stars_width(), self.height()), MOST_STARS)

    def _stars_width(self) -> int:
        return MOST_STARS * self.fontMetrics().height()
