"""Buttons, labels and layout helpers that behave the same way on every page."""

import html
import os
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QMimeData, QSize, Qt, SignalInstance
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from suite.ui.style.direction import isolated
from suite.ui.style.theme import GAP, fit_line
from suite.ui.widgets.announcer import announcer

PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
STRETCH = None  # As an item of `row` or `column`: empty space that takes the spare room.

BoxT = TypeVar("BoxT", bound=QBoxLayout)
Item = QWidget | QLayout | None


class Button(QPushButton):
    """A push button that Enter presses too, and that a click does not take the focus to."""

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | SignalInstance | None = None,
        primary: bool = False,
    ) -> None:
        super().__init__(text)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if primary:
            self.setProperty("role", "primary")
        if on_click:
            self.clicked.connect(on_click)
        self._was_pressed = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Ignore a double click that began on whatever was here before this button appeared.
        if self._was_pressed:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _press_by_key(self, event):
            super().keyPressEvent(event)


class PaintedButton(QAbstractButton):
    """The base of buttons that draw themselves: cards, tiles and piles."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _press_by_key(self, event):
            super().keyPressEvent(event)


def _press_by_key(button: QAbstractButton, event: QKeyEvent) -> bool:
    """Click `button` if the key is Space or Enter, and return whether it was.

    Qt clicks on release. Clicking on the press leaves no time for the mouse to interfere.
    """
    if event.key() not in PRESS_KEYS:
        return False
    if not event.isAutoRepeat():
        button.click()
    return True


class Label(QLabel):
    """A label that never reads its text as markup."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setProperty("role", role)


class ElidedLabel(Label):
    """One line that shortens itself in the middle instead of pushing its neighbours away."""

    least_letters = 0

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        # The height ignores the text: a name in a taller script must not move the board.
        width = self.fontMetrics().horizontalAdvance(self.text()) + 2
        return QSize(width, self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(
            self.least_letters * metrics.averageCharWidth(), round(metrics.height() * 1.15)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            middle, text = Qt.TextElideMode.ElideMiddle, isolated(self.text())
            if self.property("role") in ("title", "heading"):  # These have size to spare.
                text = fit_line(painter, text, self.width(), middle)
            else:
                text = painter.fontMetrics().elidedText(text, middle, self.width())
            painter.drawText(self.rect(), self.alignment() | Qt.AlignmentFlag.AlignVCenter, text)


class Ticker(QWidget):
    """Wraps a label whose text changes often, so that a change does not lay the page out again."""

    def __init__(self, label: ElidedLabel) -> None:
        super().__init__()
        self._label = label
        label.setParent(self)
        self.setSizePolicy(label.sizePolicy())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        self._label.ensurePolished()
        return self._label.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label.resize(self.size())


def label_for(field: QWidget, text: str) -> QLabel:
    """Return a label like a form's, whose mnemonic moves the focus to `field`."""
    label = QLabel(text)
    label.setBuddy(field)
    return label


def picture_label(pixmap: QPixmap) -> Label:
    label = Label()
    label.setPixmap(pixmap)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


def boxed(layout: QLayout) -> QWidget:
    """Return a plain widget that holds `layout`."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def unmirrored(*widgets: QWidget) -> None:
    """Keep widgets left to right in every language, as numbers, addresses and time need."""
    for widget in widgets:
        widget.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def add_key(widget: QWidget, name: str, keys: QKeySequence, act: Callable[[], object]) -> QAction:
    """Add a shortcut to `widget` that acts once, however long it is held."""
    action = widget.addAction(name, keys, act)
    action.setAutoRepeat(False)
    return action


def check_box(text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    return box


def row(*items: Item, spacing: int = GAP) -> QHBoxLayout:
    return _add_items(QHBoxLayout(), items, spacing)


def column(*items: Item, spacing: int = GAP) -> QVBoxLayout:
    return _add_items(QVBoxLayout(), items, spacing)


def stack_when_upright(layout: QBoxLayout, space: QSize) -> None:
    """Make `layout` a row if `space` is wider than it is high, and otherwise a column."""
    direction = QBoxLayout.Direction
    is_upright = space.height() > space.width()
    layout.setDirection(direction.TopToBottom if is_upright else direction.LeftToRight)


def padded(layout: BoxT, margin: int) -> BoxT:
    layout.setContentsMargins(margin, margin, margin, margin)
    return layout


def plain_tip(text: str) -> str:
    """Return a tool tip that shows `text` literally. Qt would guess whether it is markup."""
    if "<" not in text and "&" not in text:
        return text  # Screen readers speak tool tips, tags and all.
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def local_paths(data: QMimeData) -> list[str]:
    """Return the paths of the files and folders that are being dragged."""
    return [os.path.normpath(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def discard(widget: QWidget) -> None:
    """Remove a widget safely, even from inside one of its own events."""
    for dialog in widget.findChildren(QDialog):
        dialog.blockSignals(True)  # Its slots belong to the widget that is being removed.
        dialog.reject()
    widget.hide()
    widget.deleteLater()


def announce(source: QWidget, text: str, replace: bool = False) -> None:
    """Have a screen reader say `text`, which may `replace` the texts that are still waiting."""
    announcer().say(source, text, replace)


def _add_items(layout: BoxT, items: tuple[Item, ...], spacing: int) -> BoxT:
    padded(layout, 0).setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout
