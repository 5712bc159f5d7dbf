"""Shows the pairs read from a word list, so that a wrong guess can be put right."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from suite.base import textfile
from suite.base.messages import InputError
from suite.base.names import MAX_NAME
from suite.decks import sources, wordlist
from suite.ui.style.language import count_pairs
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import STRETCH, Button, Label, column, row
from suite.ui.widgets.dialogs import Dialog, ErrorLabel
from suite.ui.widgets.listing import Listing


class ListDialog(Dialog):
    """For a file's `data` and `path`, or with neither for a list to be pasted."""

    source_chosen = Signal(object)

    def __init__(self, parent: QWidget, data: bytes = b"", path: Path | None = None) -> None:
        encoding = textfile.encoding_of(data)  # First, because it may refuse the file.
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add a Word List"))
        self._data = data
        self._folder = path.parent if path else None
        self._source: sources.Source | None = None
        self._skip_chosen = False

        self._name = QLineEdit(path.stem if path else self.tr("My words"), maxLength=MAX_NAME)
        self._text = QPlainTextEdit(tabChangesFocus=True)
        self._text.setAccessibleName(self.tr("The list"))
        self._text.setPlaceholderText(
            self.tr("Paste or type one pair a line:\ncat, kedi\ndog, köpek")
        )
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._separator = QComboBox()
        for name, mark in (
            (self.tr("Find out"), None),
            (self.tr("Comma"), ","),
            (self.tr("Semicolon"), ";"),
            (self.tr("Tab"), "\t"),
            (self.tr("Dash or equals sign"), wordlist.SPACED_SIGN),
            (self.tr("None: one column"), wordlist.ONE_COLUMN),
        ):
            self._separator.addItem(name, None if mark is None else ord(mark))
        self._skip = QSpinBox(maximum=wordlist.MAX_PAIRS)
        form = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        form.addRow(self.tr("Deck &name"), self._name)
        form.addRow(self.tr("&Separator"), self._separator)
        form.addRow(self.tr("&Rows to skip at the top"), self._skip)
        if path:
            self._encoding = self._encodings(encoding)
            self._encoding.currentIndexChanged.connect(self._decode)
            form.addRow(self.tr("&Encoding"), self._encoding)

        headings = self.tr("Row"), self.tr("One card"), self.tr("Its partner")
        self._preview = Listing(
            self.tr("Pairs"), headings, wide=(1, 2), when_empty=self.tr("The pairs will show here.")
        )
        self._summary = Label(role="muted", wrap=True)
        self._error = ErrorLabel()
        self._add = Button(self.tr("Add Deck"), self._choose, primary=True)
        self.set_contents(
            row(column(self._text, form), column(self._preview, self._summary), spacing=WIDE),
            self._error,
            row(STRETCH, self.cancel_button(), self._add),
        )
        self.fit(QSize(860, 520))

        self._name.returnPressed.connect(self._choose)
        self._text.textChanged.connect(self._read)
        self._separator.currentIndexChanged.connect(self._read)
        self._skip.valueChanged.connect(self._choose_skip)
        self._text.setFocus()
        if path:
            self._decode()
        else:
            self._read()

    def _encodings(self, guess: str) -> QComboBox:
        names = {
            "utf-8": "UTF-8",
            "utf-16": "UTF-16",
            "cp1252": self.tr("Western European"),
            "cp1250": self.tr("Central European"),
            "cp1254": self.tr("Turkish"),
            "cp1257": self.tr("Baltic"),
            "cp1251": self.tr("Cyrillic"),
            "cp1253": self.tr("Greek"),
            "cp1255": self.tr("Hebrew"),
            "cp1256": self.tr("Arabic"),
            "cp1258": self.tr("Vietnamese"),
            "cp874": self.tr("Thai"),
            "cp932": self.tr("Japanese"),
            "gb18030": self.tr("Simplified Chinese"),
            "cp950": self.tr("Traditional Chinese"),
            "cp949": self.tr("Korean"),
            "mac-roman": self.tr("Western European (Mac)"),
        }
        if guess in ("ascii", "utf-8-sig"):  # Both read as UTF-8.
            guess = "utf-8"
        names.setdefault(guess, guess.upper())
        box = QComboBox()
        for encoding, name in names.items():
            box.addItem(name, encoding)
        box.setCurrentIndex(box.findData(guess))
        return box

    def _decode(self) -> None:
        self._text.setPlainText(textfile.decode(self._data, self._encoding.currentData()))

    def _choose_skip(self) -> None:
        self._skip_chosen = True
        self._read()

    def _read(self) -> None:
        self._source = None
        self._preview.set_rows([])
        self._summary.clear()
        self._error.show_error(None)
        text, mark = self._text.toPlainText(), self._separator.currentData()
        try:
            skip = self._skip.value() if self._skip_chosen else None
            words = wordlist.parse(text, None if mark is None else chr(mark), skip)
            self._show(words)
            self._source = sources.from_list("", words, self._folder)
        except InputError as error:
            self._error.show_error(error if text.strip() or self._folder else None)
        self._add.setEnabled(self._source is not None)

    def _show(self, words: wordlist.WordList) -> None:
        self._preview.set_rows([(line, cells[0], cells[-1]) for line, cells in words.rows])
        if not self._skip_chosen:
            with QSignalBlocker(self._skip):
                self._skip.setValue(len(words.skipped))
        notes = [self.tr("Read {pairs}.").format(pairs=count_pairs(len(words.rows)))]
        if words.skipped:
            notes.append(self.tr("Skipped %n row(s) at the top.", "", len(words.skipped)))
        if words.extra_columns:
            notes.append(self.tr("Only the first two columns are used."))
        self._summary.setText(" ".join(notes))

    def _choose(self) -> None:
        if self._source:
            self.accept()
            self.source_chosen.emit(replace(self._source, name=self._name.text(), left_out=()))
