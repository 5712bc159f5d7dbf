"""A row of picture buttons that turns pages when they do not all fit."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStyle, QWidget

from suite.ui.style.look import Look
from suite.ui.style.theme import TIGHT
from suite.ui.widgets.controls import Item, discard, padded, row
from suite.ui.widgets.picture_button import DrawingButton, PictureButton

_SQUEEZE = 0.72  # How far buttons shrink before the shelf needs a second page.
_SPREAD = 1.4  # How far they widen to fill it, which gives their captions room.
_ARROW = 0.3  # An arrow's size, over a picture's.
_SMALLEST_ARROW = 26


class Shelf(QWidget):
    """Shows a page of buttons between two arrows. The arrow keys move along it and turn pages."""

    paged = Signal()  # Other buttons may be on show now.

    def __init__(self, look: Look, name: str, page_limit: int | None = None) -> None:
        """At most `page_limit` buttons show at once. With None, there is only ever one page."""
        super().__init__()
        self.buttons: list[PictureButton] = []
        self._page_limit = page_limit
        self._side = 64.0
        self._anchor = 0  # The index of a button that is on the page shown.
        self._back = DrawingButton(look, self.tr("Previous page"), "", self._turn_back)
        self._forward = DrawingButton(look, self.tr("Next page"), "", self._turn_forward)
        drawings = ["controls/back", "controls/forward"]
        self._back.drawing, self._forward.drawing = drawings[:: -1 if self.isRightToLeft() else 1]
        for arrow in (self._back, self._forward):
            arrow.setParent(self)
            arrow.setAccessibleDescription(name)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_buttons(self, buttons: Sequence[PictureButton]) -> None:
        for old in self.buttons:
            discard(old)
        self.buttons = list(buttons)
        self._anchor = 0
        for button in self.buttons:
            button.setParent(self)
            button.installEventFilter(self)
        for first, second in pairwise([self._back, *self.buttons, self._forward]):
            self.setTabOrder(first, second)
        self.set_side(self._side)

    def set_side(self, side: float) -> None:
        """Ask for pictures `side` pixels high."""
        self._side = side
        for button in self.buttons:
            button.set_side(side)
        for arrow in (self._back, self._forward):
            arrow.set_side(max(_SMALLEST_ARROW, side * _ARROW))
        self.updateGeometry()
        self._arrange()

    def turn_to(self, button: PictureButton) -> None:
        """Show the page that has `button`."""
        self._anchor = self.buttons.index(button)
        self._arrange()

    def sizeHint(self) -> QSize:
        return self._size_for(self._most_shown(), 1)

    def minimumSizeHint(self) -> QSize:
        fewest = len(self.buttons) if self._page_limit is None else min(len(self.buttons), 2)
        return self._size_for(fewest, _SQUEEZE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_key_press = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if not (is_key_press and isinstance(watched, PictureButton) and watched in self.buttons):
            return False
        assert isinstance(event, QKeyEvent)
        here, last = self.buttons.index(watched), len(self.buttons) - 1
        right = -1 if self.isRightToLeft() else 1
        targets: dict[int, int] = {
            Qt.Key.Key_Left: here - right,
            Qt.Key.Key_Right: here + right,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() not in targets:
            return False
        target = self.buttons[max(0, min(targets[event.key()], last))]
        self.turn_to(target)
        target.setFocus()
        return True

    def _most_shown(self) -> int:
        return len(self.buttons[: self._page_limit])

    def _button_size(self) -> QSize:
        return self.buttons[0].sizeHint() if self.buttons else QSize(1, 1)

    def _size_for(self, shown: int, scale: float) -> QSize:
        button = self._button_size()
        arrows = 2 * self._back.sizeHint().width() if shown < len(self.buttons) else 0
        return QSize(shown * round(button.width() * scale) + arrows, button.height())

    def _page_size(self) -> int:
        """Return how many buttons fit on one page."""
        counts = range(self._most_shown(), 0, -1)
        return next((n for n in counts if self._size_for(n, _SQUEEZE).width() <= self.width()), 1)

    def _turn_back(self) -> None:
        self._turn(-1)

    def _turn_forward(self) -> None:
        self._turn(1)

    def _turn(self, pages: int) -> None:
        """Turn the page. The last one is followed by the first."""
        size = self._page_size()
        starts = range(0, len(self.buttons), size)
        self._anchor = starts[(self._anchor // size + pages) % len(starts)]
        self._arrange()

    def _arrange(self) -> None:
        size, count = self._page_size(), len(self.buttons)
        start = min(self._anchor // size * size, count - size)  # The last page is a full one too.
        page = self.buttons[start : start + size]
        has_pages = size < count
        arrow = self._back.sizeHint().width() if has_pages else 0
        room = self.width() - 2 * arrow
        width = min(room // size, round(self._button_size().width() * _SPREAD))
        self._place(self._back, 0, arrow)
        self._place(self._forward, self.width() - arrow, arrow)
        for index, button in enumerate(page):
            self._place(button, arrow + round((index + 0.5) * room / size - width / 2), width)
        for button in self.buttons:
            button.setVisible(button in page)
        self._back.setVisible(has_pages)
        self._forward.setVisible(has_pages)
        self.paged.emit()

    def _place(self, button: QWidget, left: int, width: int) -> None:
        place = QRect(left, 0, width, self.height())
        button.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), place))


def tray(*contents: Item) -> QFrame:
    """Return a sunken frame that sets one group of pictures apart from the next."""
    frame = QFrame()
    frame.setProperty("role", "tray")
    frame.setLayout(padded(row(*contents, spacing=0), TIGHT))
    return frame
