"""Has a screen reader speak.

Orca 43 ignores announcement events, so on Linux a text takes one of two ways that every Orca knows:

- It is lent to the focused widget as its description, which Orca speaks with no added word.
- It is shown as a notification, which Orca calls one. This is for a list or a table, where Orca
  follows the current item and not the widget, and for a text that comes with a move of the focus,
  which a busy Orca would read once with the widget and once more as a change.
"""

import sys
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QApplication, QWidget
from shiboken6 import isValid

_GATHERING_MS = 150  # Texts that come within this time are spoken as one.
_AFTER_FOCUS_MS = 400  # Orca speaks a newly focused widget first, and cuts off anything else.
_AFTER_WINDOW_MS = 1500  # It takes longer over a window that has just come to the front.
_NOTIFICATION = "spoken notification"
_DIRECT_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly
_DIRECTION_MARKS = "\u200e\u200f\u2066\u2067\u2068\u2069"
_SENTENCE_ENDS = tuple(".!?…:؟")


def in_sentences(texts: Iterable[str]) -> str:
    """Join texts, ending each with a full stop if it needs one, so that the voice pauses."""

    def ended(text: str) -> str:
        return text if text.rstrip(_DIRECTION_MARKS).endswith(_SENTENCE_ENDS) else text + "."

    return " ".join(ended(text) for text in texts if text)


class Announcer(QObject):
    """Joins the texts that come together, because Orca 48 would drop all but one."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._texts: list[str] = []
        self._source: QWidget | None = None
        self._borrower: QWidget | None = None  # The widget whose description is our last text.
        self._came_with_focus = False
        self._since_focus = QElapsedTimer()
        self._since_focus.start()
        self._lent = self._own_description = ""
        self._interfaces: list[QAccessibleWidget] = []
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._gathering.timeout.connect(self._speak)
        self._focus_settling = QTimer(self, singleShot=True)
        self._focus_settling.timeout.connect(self._speak)
        application.focusChanged.connect(self._follow_focus)
        application.focusWindowChanged.connect(self._follow_window)
        self._follow_window()  # It may have only just opened.

    def say(self, source: QWidget, text: str, replace: bool = False) -> None:
        if replace:
            self._texts.clear()
        if text and text not in self._texts:
            self._texts.append(text)
            self._source = source.window()
            self._came_with_focus |= not self._since_focus.hasExpired(_GATHERING_MS)
            if not self._gathering.isActive():
                self._gathering.start()

    def _speak(self) -> None:
        if not self._texts or self._gathering.isActive() or self._focus_settling.isActive():
            return
        text = in_sentences(self._texts) if len(self._texts) > 1 else self._texts[0]
        self._texts.clear()
        if QAccessible.isActive():
            self._send(text)
        self._came_with_focus = False

    def _send(self, text: str) -> None:
        focused = QApplication.focusWidget()
        window = focused.window() if focused else self._source
        if window is None or not isValid(window):
            return
        if sys.platform != "linux":
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
        elif focused is None or self._came_with_focus or isinstance(focused, QAbstractItemView):
            self._notify(window, text)
        else:
            self._lend(focused, text)

    def _notify(self, window: QWidget, text: str) -> None:
        """Show a notification that has no size, and so is only heard."""
        notification = window.findChild(QWidget, _NOTIFICATION, _DIRECT_CHILDREN)
        if notification is None:
            notification = QWidget(window)
            notification.setObjectName(_NOTIFICATION)
            interface = QAccessibleWidget(notification, QAccessible.Role.Notification)
            QAccessible.registerAccessibleInterface(interface)
            # Qt deletes an interface with its widget, so Python must not do so before.
            self._interfaces = [*filter(isValid, self._interfaces), interface]
            notification.resize(0, 0)
        notification.hide()
        notification.setAccessibleName(text)
        notification.show()

    def _lend(self, widget: QWidget, text: str) -> None:
        description = widget.accessibleDescription()
        if widget is not self._borrower or description != self._lent:
            self._borrower, self._own_description = widget, description
        self._lent = text + " " if text == description else text  # Only a change is spoken.
        widget.setAccessibleDescription(self._lent)

    def _follow_focus(self) -> None:
        widget, self._borrower = self._borrower, None
        if widget and isValid(widget) and widget.accessibleDescription() == self._lent:
            widget.setAccessibleDescription(self._own_description)
        self._came_with_focus = bool(self._texts)
        self._since_focus.start()
        self._focus_settling.start(max(_AFTER_FOCUS_MS, self._focus_settling.remainingTime()))

    def _follow_window(self) -> None:
        self._focus_settling.start(_AFTER_WINDOW_MS)


@cache
def announcer() -> Announcer:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return Announcer(application)
