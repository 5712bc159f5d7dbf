"""Shows a list's cells, so that a wrong guess or a bad row can be put right."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from suite.base import textfile
from suite.base.messages import InputError
from suite.base.names import clean_name, fitted_name
from suite.decks import checks, sources
from suite.decks.folders import PictureFinder
from suite.decks.pairs import Face, MemoryDeck
from suite.decks.reading import Choices, formats
from suite.decks.reading.grid import Grid
from suite.decks.reading.pairing import Pairing, pair_up
from suite.ui.pages.decks.boxes import EncodingBox, SeparatorBox
from suite.ui.pages.decks.grid_model import GridModel
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import Button, Label, check_box, column, row
from suite.ui.widgets.dialogs import Dialog, ErrorLabel
from suite.ui.widgets.job import Job
from suite.ui.widgets.listing import CellTable
from suite.ui.widgets.sheet import Scroller
from suite.ui.widgets.text_box import TextBox

_COLUMNS_IN_VIEW = 5


class ListFile(NamedTuple):
    """A list file's bytes, with our first guess at its cells and its pairs."""

    path: Path
    data: bytes
    document: formats.Document
    pairing: Pairing

    @classmethod
    def read(cls, path: Path) -> "ListFile":
        """Read a list. Raises InputError. Any thread may call it."""
        with textfile.naming(path):
            data = formats.load(path)
            document = formats.read_file(data, path.suffix, Choices())
            pairing = pair_up(document.grid, Choices(), PictureFinder(path.parent))
        return cls(path, data, document, pairing)


class ListDialog(Dialog):
    """Previews the list in a file. Without a file, it has a box to paste or type a list in."""

    source_chosen = Signal(object)

    def __init__(self, parent: QWidget, file: ListFile | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add a Word List"))
        self._file = file
        self._make_face = PictureFinder(file.path.parent) if file else Face
        self._choices = Choices()
        self._lines: list[str] = []  # Of a pasted list.
        self._edits: dict[int, dict[int, str]] = {}  # Corrected text, by row number and column.
        self._grid = file.document.grid if file else Grid([])
        self._pairing = file.pairing if file else None

        name = sources.name_of(file.path) if file else self.tr("My words")
        self._name = QLineEdit(fitted_name(name))
        self._name.returnPressed.connect(self._submit)
        self._text = TextBox(checks.MAX_BYTES, self)
        self._text.setAccessibleName(self.tr("The list"))
        self._text.setPlaceholderText(
            self.tr("Paste or type one pair a line:\ncat, kedi\ndog, köpek")
        )
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._text.setHidden(file is not None)
        self._text.textChanged.connect(self._read_typed)

        self._model = GridModel(self)
        # Queued, because the model must not be reset while a cell's editor is committing.
        self._model.edited.connect(self._edit_cell, Qt.ConnectionType.QueuedConnection)
        self._table = CellTable(self.tr("The list's cells"))
        self._table.setWordWrap(False)
        self._table.setModel(self._model)
        self._only_left_out = check_box("", False)
        self._only_left_out.toggled.connect(self._show)
        self._summary = Label(role="muted", wrap=True)
        self._error = ErrorLabel()
        self._text.refused.connect(self._error.show_error)
        self._add = Button(self.tr("Add Deck"), self._submit, primary=True)

        choices = Scroller(self._form(), fills=file is not None)
        choices.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        side = column(self._text, choices)
        body = row(side, column(self._table, self._only_left_out), spacing=WIDE)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        footer = row(self._summary, self.cancel_button(), self._add)
        footer.setStretch(0, 1)
        self.set_contents(body, self._error, footer)
        self.fit(QSize(980, 560))
        if file:
            self._table.setFocus()
        else:
            self._text.setFocus()
        self._show()

    def _form(self) -> QFormLayout:
        form = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        form.setContentsMargins(0, 0, 0, 0)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        form.addRow(self.tr("Deck &name"), self._name)
        document = self._file.document if self._file else None
        if document and document.sheets:
            self._sheet = QComboBox()
            self._sheet.addItems(list(document.sheets))
            self._sheet.currentTextChanged.connect(self._choose_sheet)
            form.addRow(self.tr("&Sheet"), self._sheet)
        else:
            self._separator = SeparatorBox()
            self._separator.currentTextChanged.connect(self._choose_separator)
            form.addRow(self.tr("&Separator"), self._separator)
        if document and document.encoding:
            self._encoding = EncodingBox(document.encoding)
            self._choices = Choices(encoding=document.encoding)
            self._encoding.currentIndexChanged.connect(self._choose_encoding)
            form.addRow(self.tr("&Encoding"), self._encoding)
        self._columns = QSpinBox(minimum=1), QSpinBox(minimum=1)
        for label, box in zip(
            (self.tr("&Front column"), self.tr("&Back column")), self._columns, strict=True
        ):
            box.valueChanged.connect(self._choose_columns)
            form.addRow(label, box)
        self._header = check_box(self.tr("The first row is a &header"), False)
        self._header.clicked.connect(self._choose_header)
        form.addRow(self._header)
        return form

    def _choose_sheet(self, name: str) -> None:
        """Read another sheet, off the window's thread because a child process does the work."""
        assert self._file is not None
        data = self._file.data
        suffix = self._file.path.suffix
        choices = self._choices = Choices(sheet=name)
        self._edits = {}
        self._show_nothing()
        job = Job(self, lambda _: formats.read_file(data, suffix, choices).grid)
        job.describe(self.windowTitle(), self.tr("Reading…"))
        job.succeeded.connect(self._use_grid)
        job.refused.connect(self._show_nothing)
        job.start()

    def _choose_separator(self) -> None:
        self._choices = self._choices._replace(separator=self._separator.separator, columns=())
        self._read()

    def _choose_encoding(self) -> None:
        self._choices = self._choices._replace(encoding=self._encoding.currentData())
        self._read()

    def _choose_columns(self) -> None:
        self._choices = self._choices._replace(columns=tuple(b.value() - 1 for b in self._columns))
        self._pair_up()

    def _choose_header(self, has_header: bool) -> None:
        self._choices = self._choices._replace(header=has_header)
        self._pair_up()

    def _edit_cell(self, number: int, column: int, text: str) -> None:
        if pairing := self._pairing:  # One cell must not change how all the others are read.
            self._choices = self._choices._replace(
                columns=pairing.columns, header=pairing.has_header
            )
        self._edits.setdefault(number, {})[column] = text
        self._pair_up()

    def _read_typed(self) -> None:
        """Read the typed list again. An edit moves with its line, and goes if the line changes."""
        edits_by_line = {
            self._lines[number - 1]: cells
            for number, cells in self._edits.items()
            if number <= len(self._lines)
        }
        self._lines = self._text.toPlainText().split("\n")
        numbers = {line: number for number, line in enumerate(self._lines, 1)}
        self._edits = {
            numbers[line]: cells for line, cells in edits_by_line.items() if line in numbers
        }
        self._read()

    def _read(self) -> None:
        try:
            if file := self._file:
                grid = formats.read_file(file.data, file.path.suffix, self._choices).grid
            else:
                grid = formats.read_text(self._text.toPlainText(), self._choices.separator)
        except InputError as error:
            self._show_nothing(error)
        else:
            self._use_grid(grid)

    def _use_grid(self, grid: Grid) -> None:
        self._grid = grid
        self._pair_up()

    def _show_nothing(self, error: InputError | None = None) -> None:
        self._grid = Grid([])
        self._pairing = None
        self._show(error=error)

    def _pair_up(self) -> None:
        self._grid = self._grid.mended(self._edits)
        if any(chosen >= self._grid.width for chosen in self._choices.columns):
            self._choices = self._choices._replace(columns=())
        try:
            self._pairing = pair_up(self._grid, self._choices, self._make_face)
        except InputError as error:
            self._pairing = None
            self._show(error=error)
        else:
            self._show()

    def _show(self, *, error: InputError | None = None) -> None:
        pairing = self._pairing
        self._show_table(pairing)
        self._summary.setText(self._summary_text(pairing) if pairing else "")
        if pairing:
            self._show_choices(pairing)
            has_input = self._file is not None or bool(self._grid.rows)
            error = _why_unplayable(pairing) if has_input else None
        self._error.show_error(error)
        self._add.setEnabled(bool(pairing and pairing.pairs and not error))

    def _show_table(self, pairing: Pairing | None) -> None:
        left_out = len(pairing.left_out) if pairing else 0
        self._only_left_out.setText(self.tr("Show &only the %n row(s) left out", "", left_out))
        self._only_left_out.setVisible(left_out > 0)
        self._model.show_grid(self._grid, pairing, left_out > 0 and self._only_left_out.isChecked())
        modes = QHeaderView.ResizeMode
        self._table.horizontalHeader().setSectionResizeMode(
            modes.Stretch if self._grid.width < _COLUMNS_IN_VIEW else modes.Interactive
        )
        self._table.setColumnHidden(0, not left_out)

    def _show_choices(self, pairing: Pairing) -> None:
        """Set the form to the header and the columns that are in use."""
        self._header.setChecked(pairing.has_header)
        for box, chosen in zip(self._columns, pairing.columns, strict=True):
            with QSignalBlocker(box):
                box.setMaximum(max(1, self._grid.width))
                box.setValue(chosen + 1)

    def _summary_text(self, pairing: Pairing) -> str:
        notes = [fill(self.tr("Read {pairs}."), pairs=count_pairs(len(pairing.pairs)))]
        if pairing.faults:
            notes.append(self.tr("Double-click a cell to mend it."))
        if pairing.unused:
            notes.append(self.tr("%n column(s) not used.", "", len(pairing.unused)))
        return " ".join(notes)

    def _submit(self) -> None:
        self._table.commit()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)  # Apply the queued edit.
        if not (self._pairing and self._add.isEnabled()):
            return
        try:
            name = clean_name(self._name.text())
        except InputError as error:
            self._error.show_error(error)
            return
        deck = MemoryDeck.of("", name, self._pairing.pairs.values())
        self.accept()
        self.source_chosen.emit(sources.Source(deck))


def _why_unplayable(pairing: Pairing) -> InputError | None:
    try:
        checks.check(list(pairing.pairs.values()))
    except InputError as error:
        return error
    return None
