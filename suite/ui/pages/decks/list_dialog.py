"""Shows a list's cells, so that a wrong guess or a bad row can be put right."""

from functools import partial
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
from suite.decks.reading import Choices, formats, readings
from suite.decks.reading.grid import Document, Grid
from suite.decks.reading.media import MediaFinder
from suite.decks.reading.pairing import Pairing
from suite.decks.reading.readings import Reading
from suite.ui.pages.decks.boxes import EncodingBox, SeparatorBox
from suite.ui.pages.decks.grid_model import GridModel
from suite.ui.pages.decks.reading_picker import ReadingPicker
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    check_box,
    column,
    row,
    stack_when_upright,
)
from suite.ui.widgets.dialogs import Dialog, ErrorLabel
from suite.ui.widgets.job import Job
from suite.ui.widgets.listing import CellTable
from suite.ui.widgets.sheet import Scroller
from suite.ui.widgets.text_box import TextBox

_LEAST_LINES = 24  # In line heights.
_COLUMNS_IN_VIEW = 5


class ListFile(NamedTuple):
    """A list file's bytes, with our first guess at its cells and its pairs."""

    path: Path
    data: bytes
    document: Document
    reading: Reading

    @classmethod
    def read(cls, path: Path) -> "ListFile":
        """Read a list. Raises InputError. Any thread may call it."""
        with textfile.naming(path):
            data = formats.load(path)
            document = formats.read_file(data, path.suffix, Choices())
            reading = readings.best(document, Choices(), MediaFinder(path.parent, document.files))
        return cls(path, data, document, reading)


class ListDialog(Dialog):
    """Previews the list in a file. Without one, it takes a typed list for the deck editor."""

    source_chosen = Signal(object)

    def __init__(self, parent: QWidget, look: Look, file: ListFile | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add a Word List"))
        self._file = file
        self._finder = MediaFinder(file.path.parent, file.document.files) if file else MediaFinder()
        self._choices = Choices()
        self._lines: list[str] = []  # Of a pasted list.
        self._edits: dict[int, dict[int, str]] = {}  # Corrected text, by row number and column.
        self._document = file.document if file else Document(Grid([]))
        self._reading = file.reading if file else None

        self._name = QLineEdit(fitted_name(sources.name_of(file.path)) if file else "", self)
        self._name.setHidden(file is None)
        self._name.returnPressed.connect(self._submit)
        self._text = TextBox(checks.MAX_BYTES, self)
        self._text.setAccessibleName(self.tr("The list"))
        self._text.setPlaceholderText(
            self.tr("Paste or type one pair a line:\ncat, kedi\ndog, köpek")
        )
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._text.setHidden(file is not None)
        self._text.textChanged.connect(self._read_typed)

        self._picker = ReadingPicker(look)
        self._picker.picked.connect(self._pick)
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
        self._add = Button(
            self.tr("Add Deck") if file else self.tr("Add Pairs"), self._submit, primary=True
        )

        choices = Scroller(self._form(), fills=file is not None)
        choices.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        side = column(self._text, choices)
        body = row(side, self._table, spacing=WIDE)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        footer = row(self._summary, self.cancel_button(), self._add)
        footer.setStretch(0, 1)
        preview = column(body, row(STRETCH, self._only_left_out))
        self.set_contents(self._picker, preview, self._error, footer, stretched=preview)
        stack_when_upright(body, self.screen().availableSize())
        self.fit(QSize(980, 640).expandedTo(QSize(0, _LEAST_LINES * self.fontMetrics().height())))
        if file:
            self._table.setFocus()
        else:
            self._text.setFocus()
        self._show()
        self._ask()

    def set_text(self, text: str) -> None:
        self._text.setPlainText(text)

    def _form(self) -> QFormLayout:
        form = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        form.setContentsMargins(0, 0, 0, 0)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        if self._file:
            form.addRow(self.tr("Deck &name"), self._name)
        document = self._file.document if self._file else None
        self._sheet = QComboBox(self)
        self._separator = SeparatorBox()
        self._separator.setParent(self)
        if document and document.sheets:
            self._sheet.addItems(list(document.sheets))
            self._sheet.currentTextChanged.connect(self._choose_sheet)
            #: A sheet of a spreadsheet.
            form.addRow(self.tr("&Sheet"), self._sheet)
        else:
            self._sheet.hide()
        if document is None or document.grid.separator:
            self._separator.currentTextChanged.connect(self._choose_separator)
            form.addRow(self.tr("&Separator"), self._separator)
        else:
            self._separator.hide()
        if document and document.encoding:
            self._encoding = EncodingBox(document.encoding)
            self._choices = Choices(encoding=document.encoding)
            self._encoding.currentIndexChanged.connect(self._choose_encoding)
            form.addRow(self.tr("&Encoding"), self._encoding)
        self._columns = QSpinBox(minimum=1), QSpinBox(minimum=1)
        for label, box in zip(
            (
                #: The first card of a pair, as on a flash card.
                self.tr("&Front column"),
                #: The second card of a pair, not the patterned side or a way back.
                self.tr("&Back column"),
            ),
            self._columns,
            strict=True,
        ):
            box.valueChanged.connect(self._choose_columns)
            form.addRow(label, box)
        self._header = check_box(self.tr("The first row is a &header"), False)
        self._header.clicked.connect(self._choose_header)
        form.addRow(self._header)
        return form

    def _pick(self, choices: Choices) -> None:
        """Take a sample's choices. The samples stay, so that another can be tried."""
        before, self._choices = self._choices, choices
        with QSignalBlocker(self._separator), QSignalBlocker(self._sheet):
            self._separator.setCurrentText(SeparatorBox.name_of(choices.separator))
            self._sheet.setCurrentIndex(max(0, self._sheet.findText(choices.sheet)))
        if (choices.separator, choices.sheet) == (before.separator, before.sheet):
            self._pair_up(ask=False)
        else:
            self._edits = {}
            self._read(ask=False)

    def _choose_sheet(self, name: str) -> None:
        self._choices = Choices(sheet=name)
        self._edits = {}
        self._read()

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
        if self._reading:  # One cell must not change how all the others are read.
            pairing = self._reading.pairing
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

    def _read(self, ask: bool = True) -> None:
        file, choices = self._file, self._choices
        if file and not file.document.encoding:  # Not text, so a child process does the work.
            self._show_nothing()
            job = Job(self, lambda _: formats.read_file(file.data, file.path.suffix, choices))
            job.describe(self.windowTitle(), self.tr("Reading…"))
            job.succeeded.connect(partial(self._use_document, ask=ask))
            job.refused.connect(self._show_nothing)
            job.start()
            return
        try:
            if file:
                document = formats.read_file(file.data, file.path.suffix, choices)
            else:
                document = formats.read_text(self._text.toPlainText(), choices.separator)
        except InputError as error:
            self._show_nothing(error)
        else:
            self._use_document(document, ask)

    def _use_document(self, document: Document, ask: bool) -> None:
        self._document = document
        if any(chosen >= document.grid.width for chosen in self._choices.columns):
            self._choices = self._choices._replace(columns=())
        self._pair_up(ask)

    def _show_nothing(self, error: InputError | None = None) -> None:
        self._document = Document(Grid([]))
        self._reading = None
        self._show(error=error)
        if error:
            self._ask()

    def _pair_up(self, ask: bool = True) -> None:
        try:
            self._reading = readings.best(self._document, self._choices, self._finder, self._edits)
        except InputError as error:
            self._reading = None
            self._show(error=error)
        else:
            self._show()
        if ask:
            self._ask()

    def _ask(self) -> None:
        """Offer the other likely readings, if the one on show is in doubt."""
        reading = self._reading
        if reading is None or not reading.doubts:
            self._picker.ask([], [])
            return
        samples = readings.samples(self._document, self._choices, self._finder, reading)
        self._picker.ask([doubt.cause for doubt in reading.doubts], samples)

    @property
    def _grid(self) -> Grid:
        return self._reading.grid if self._reading else self._document.grid

    def _show(self, *, error: InputError | None = None) -> None:
        pairing = self._reading.pairing if self._reading else None
        self._show_table(pairing)
        self._summary.setText(self._summary_text(pairing) if pairing else "")
        if pairing:
            self._show_choices(pairing)
            error = _why_unplayable(pairing) if self._file else None  # The editor checks its own.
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
            notes.append(self.tr("Double-click a cell to correct it."))
        if pairing.unused:
            notes.append(self.tr("%n column(s) not used.", "", len(pairing.unused)))
        return " ".join(notes)

    def _submit(self) -> None:
        self._table.commit()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)  # Apply the queued edit.
        if not (self._reading and self._add.isEnabled()):
            return
        try:
            name = clean_name(self._name.text())
        except InputError as error:
            self._error.show_error(error)
            return
        source = sources.from_pairing(name, self._reading.pairing, self._document.files)
        self.accept()
        self.source_chosen.emit(source)


def _why_unplayable(pairing: Pairing) -> InputError | None:
    try:
        checks.check(list(pairing.pairs.values()))
    except InputError as error:
        return error
    return None
