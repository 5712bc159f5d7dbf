"""The editor beside the table, which parses a game's text as it is typed."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QColor, QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from suite.base.messages import InputError
from suite.games.shedding import gamefile
from suite.games.shedding.rules import Game
from suite.ui.style.direction import fill
from suite.ui.style.language import sentence
from suite.ui.style.theme import BLACK_INK, GOLD
from suite.ui.widgets.controls import Label, column, unmirrored
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.text_box import TextBox, check_text_size

_MAX_LENGTH = 100_000  # The largest game takes 27,000 characters.


class GameEditor(QWidget):
    game_changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._pending_game: Game | None = None
        self.text = TextBox(_MAX_LENGTH)
        self.text.setAccessibleName(self.tr("The game's text"))
        unmirrored(self.text)
        self.text.textChanged.connect(self._parse)
        self.result = Label(role="strong", wrap=True)
        self._error = Label(role="error", wrap=True)
        self._error.hide()
        self._refusal = ErrorLabel()  # For a refused paste, which leaves the game valid.
        self.text.refused.connect(self._refusal.show_error)
        self.setLayout(column(self.text, self.result, self._error, self._refusal))
        self.setFocusProxy(self.text)

    @property
    def is_sound(self) -> bool:
        """Whether the text is a valid game."""
        return self._error.isHidden()

    @property
    def unsaved(self) -> str:
        """The text if it has been edited since it was shown or saved. Otherwise it is empty."""
        return self.text.toPlainText() if self.text.document().isModified() else ""

    def set_saved(self, saved: bool) -> None:
        self.text.document().setModified(not saved)

    def show_game(self, game: Game) -> None:
        """Show a game. Its text is written only once the editor is visible."""
        self._pending_game = game
        self.set_saved(True)
        self._show_error(None)
        if self.isVisible():
            self._write_pending_game()

    def show_draft(self, text: str) -> None:
        self._pending_game = None
        self._set_text(text)
        self.set_saved(False)

    def showEvent(self, event: QShowEvent) -> None:
        self._write_pending_game()

    def _write_pending_game(self) -> None:
        """Write the game with a deck on each line: easier to edit than the strict format."""
        game = self._pending_game
        self._pending_game = None
        if game is None:
            return
        titles = (
            #: The pile that lies on the card table.
            self.tr("Table deck, bottom to top"),
            self.tr("First player"),
            self.tr("Second player"),
        )
        lines = [
            "# " + self.tr("Cards in the table deck, and in each player's deck"),
            f"{len(game.table)} {len(game.first)}",
        ]
        for title, deck in zip(titles, game, strict=True):
            lines += [f"# {title}", " ".join(str(card.value) for card in deck)]
        with QSignalBlocker(self):
            self._set_text("\n".join(lines))

    def _set_text(self, text: str) -> None:
        """Show `text` whole. A stored draft may be past the limits, and too slow to wrap."""
        try:
            check_text_size(text, _MAX_LENGTH)
        except InputError:
            self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
            self.text.setPlainText(text)
        else:
            self.text.setPlainText(text)
            self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)

    def _parse(self) -> None:
        try:
            game = gamefile.parse_text(self.text.toPlainText())
        except InputError as error:
            self._show_error(error)
        else:
            self._show_error(None)
            self.game_changed.emit(game)

    def _show_error(self, error: InputError | None) -> None:
        self._refusal.show_error(None)
        self._error.setVisible(error is not None)
        self.result.setVisible(error is None)
        marks = []
        if error and error.line:
            text = fill(self.tr("Line {line}: {cause}"), line=error.line, cause=sentence(error))
            self._error.setText(text)
            marks.append(self._line_highlight(error.line))
        elif error:
            self._error.setText(sentence(error))
        self.text.setAccessibleDescription(self._error.text() if error else "")
        self.text.setExtraSelections(marks)

    def _line_highlight(self, line: int) -> QTextEdit.ExtraSelection:
        style = QTextCharFormat()
        style.setBackground(QColor(GOLD))
        style.setForeground(QColor(BLACK_INK))
        cursor = QTextCursor(self.text.document().findBlockByNumber(line - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = cursor
        mark.format = style
        return mark
