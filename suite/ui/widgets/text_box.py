"""A text editor that refuses a paste or a drop that would freeze the window."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from suite.base.messages import InputError

# Qt lays out a whole line at once, and keeps a block in memory for every line.
MAX_LINE_LENGTH = 30_000  # The largest shedding game fits on one line.
MAX_LINES = 50_000


def check_text_size(text: str, max_length: int) -> None:
    """Raise InputError if `text` is too much for an editor."""
    if len(text) > max_length:
        raise InputError("the text is too long: the limit is {limit} characters", limit=max_length)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2029", "\n")
    if lines.count("\n") + lines.count("\u2028") >= MAX_LINES:
        raise InputError("the text has too many lines: the limit is {limit}", limit=MAX_LINES)
    if max(map(len, lines.split("\n"))) > MAX_LINE_LENGTH:
        raise InputError(
            "a line is too long: the limit is {limit} characters", limit=MAX_LINE_LENGTH
        )


class TextBox(QPlainTextEdit):
    refused = Signal(object)  # The InputError. The text stays as it was.

    def __init__(self, max_length: int, parent: QWidget | None = None) -> None:
        super().__init__(parent, tabChangesFocus=True)
        self._max_length = max_length

    def insertFromMimeData(self, source: QMimeData) -> None:
        try:
            check_text_size(self._text_after_inserting(source.text()), self._max_length)
        except InputError as error:
            self.refused.emit(error)
        else:
            super().insertFromMimeData(source)

    def _text_after_inserting(self, inserted: str) -> str:
        selection = self.textCursor()
        before, after = QTextCursor(self.document()), QTextCursor(self.document())
        before.setPosition(selection.selectionStart(), QTextCursor.MoveMode.KeepAnchor)
        after.setPosition(selection.selectionEnd())
        after.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        return before.selectedText() + inserted + after.selectedText()
