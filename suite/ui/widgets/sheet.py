"""A sheet laid on the table, for prompts and results."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from suite.ui.style.theme import GAP, ROOMY, TIGHT, WIDE
from suite.ui.widgets.announcer import in_sentences
from suite.ui.widgets.controls import announce, column

_LAYOUT_DELAY_MS = 30

WidgetT = TypeVar("WidgetT", bound=QWidget)


class Sheet(QWidget):
    """Centres a panel in its space. Short of room, the body scrolls and the footer stays."""

    def set_contents(self, body: QLayout, footer: QLayout) -> None:
        self.scroller = Scroller(body)
        layout = column(self.scroller, footer, spacing=GAP + TIGHT)
        layout.setContentsMargins(ROOMY, WIDE, ROOMY, WIDE)
        self._panel = QFrame(self)
        self._panel.setProperty("role", "sheet")
        self._panel.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def reveal(self, widget: QWidget) -> None:
        """Scroll to a part of the body that has just been shown, once it has its place.

        A screen reader says the prose and the named figures in it, which Tab does not reach.
        """
        for label in widget.findChildren(QLabel):
            if label.isVisible() and not label.buddy():
                text = label.text() if label.wordWrap() else label.accessibleName()
                announce(self, in_sentences(text.splitlines()))
        QTimer.singleShot(
            _LAYOUT_DELAY_MS, widget, partial(self.scroller.ensureWidgetVisible, widget)
        )

    def event(self, event: QEvent) -> bool:
        # Place the panel by hand: a layout would treat the body's preferred height as a minimum.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            width = min(self._panel.sizeHint().width(), self.width())
            place = QRect(0, 0, width, min(self._panel.heightForWidth(width), self.height()))
            place.moveCenter(self.rect().center())
            self._panel.setGeometry(place)
        return super().event(event)


class Scroller(QScrollArea):
    """A scroll area that asks for all the room that its contents need."""

    def __init__(self, body: QLayout, fills: bool = False) -> None:
        """With `fills`, take whatever height is available instead of asking for more."""
        super().__init__(widgetResizable=True)
        self._fills = fills
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._holder = QWidget()
        self._holder.setLayout(body)
        self.setWidget(self._holder)
        self._holder.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        width = self._holder.sizeHint().width() + self._scroll_bar_width()
        return QSize(width, self.heightForWidth(width))

    def hasHeightForWidth(self) -> bool:
        return not self._fills

    def heightForWidth(self, width: int) -> int:
        wrapped = self._holder.heightForWidth(width - self._scroll_bar_width())
        return wrapped if wrapped > 0 else self._holder.sizeHint().height()

    def _scroll_bar_width(self) -> int:
        return self.verticalScrollBar().sizeHint().width()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


class LazyTab(Scroller, Generic[WidgetT]):
    """A tab whose content is made when it is first asked for, so that its page opens sooner."""

    def __init__(self, make: Callable[[], WidgetT]) -> None:
        body = column()
        super().__init__(body, fills=True)
        self._body = body
        self._make = make

    @cached_property
    def content(self) -> WidgetT:
        content = self._make()
        self._body.addWidget(content)
        content.show()
        return content
