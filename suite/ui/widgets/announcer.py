"""Has a screen reader speak.

Orca 43 ignores announcement events, but every Orca speaks a new description of the focused widget,
without cutting off what it is saying. So on Linux a text is lent to that widget as its description.
"""

import sys
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

_GATHERING_MS = 150  # Texts that come within this time are spoken as one.
_AFTER_FOCUS_MS = 500  # Orca reads a newly focused widget first, and would read a text with it.
_AFTER_WINDOW_MS = 1500  # It takes longer over a window that has just come to the front.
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
        self._lent = self._own_description = ""
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._gathering.timeout.connect(self._speak)
        self._focus_settling = QTimer(self, singleShot=True)
        self._focus_settling.timeout.connect(self._speak)
        application.focusChanged.connect(self._follow_focus)
        application.focusWindowChanged.connect(self._follow_window)
        self._follow_focus()  # It may have only just moved.

    def say(self, source: QWidget, text: str, replace: bool = False) -> None:
        if replace:
            self._texts.clear()
        if text and text not in self._texts:
            self._texts.append(text)
            self._source = source.window()
            if not self._gathering.isActive():
                self._gathering.start()

    def _speak(self) -> None:
        if not self._texts or self._gathering.isActive() or self._focus_settling.isActive():
            return
        text = in_sentences(self._texts) if len(self._texts) > 1 else self._texts[0]
        self._texts.clear()
        if QAccessible.isActive():
            self._send(text)

    def _send(self, text: str) -> None:
        focused = QApplication.focusWidget()
        # In a list or a table, Orca follows the current item and not the widget.
        if sys.platform == "linux" and focused and not isinstance(focused, QAbstractItemView):
            self._lend(focused, text)
        elif self._source and isValid(self._source):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._source, text))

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
        self._focus_settling.start(max(_AFTER_FOCUS_MS, self._focus_settling.remainingTime()))

    def _follow_window(self) -> None:
        self._focus_settling.start(_AFTER_WINDOW_MS)


@cache
def announcer() -> Announcer:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return Announcer(application)
