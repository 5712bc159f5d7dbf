"""Checking a program, or marking a class, from the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMenu, QWidget

from suite.base.messages import InputError, printable
from suite.marking import export, feedback
from suite.marking.checking import Report
from suite.marking.marks import Result
from suite.storage.settings import Settings
from suite.ui.pages.shedding.check_form import CheckForm
from suite.ui.pages.shedding.failures import failures_of
from suite.ui.pages.shedding.marking import Marking
from suite.ui.pages.shedding.report_view import ReportView
from suite.ui.style import translations
from suite.ui.style.direction import fill
from suite.ui.style.language import said, sentence
from suite.ui.style.theme import WIDE
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import Button, Label, announce, local_paths, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.job import Job, Progress
from suite.ui.widgets.listing import Listing

_SIZE_IN_LINES = QSize(72, 44)


class CheckDialog(dialogs.Dialog):
    """Shows the form with one program's report, or a class's table with the chosen student's."""

    marked = Signal(object)  # The Marking.
    failed = Signal(object)  # A Failure, to lay out on the table.

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Check a Program"))
        self.setAcceptDrops(True)
        self._marking = Marking([])
        self._form = CheckForm(settings)
        self._form.submitted.connect(self._check)
        self._error = dialogs.ErrorLabel()
        self._status = Label(role="strong", wrap=True)
        self._report = ReportView()
        self._students = Listing(
            #: A mark is a student's grade.
            self.tr("Marks"),
            (
                self.tr("Student"),
                #: A mark is a student's grade.
                self.tr("Mark"),
            ),
            wide=(0, 1),
            samples={1: "0000 of 0000"},
        )
        self._students.row_changed.connect(self._show_student)
        # Some desktops activate a row with one click, which would leave no time to read.
        self._students.setStyleSheet("QTableView { activate-on-singleclick: 0 }")
        self._students.activated.connect(self._watch_first)

        #: A button: test the program.
        self._start_button = Button(self.tr("Check"), self._check, primary=True)
        self._options = Button(self.tr("More Options"))
        self._options.setCheckable(True)
        self._options.setChecked(self._form.has_options)
        self._options.toggled.connect(self._form.show_options)
        self._form.show_options(self._form.has_options)
        self._watch_buttons = (
            Button(self.tr("Watch It"), self._watch_first),
            Button(self.tr("Second Game"), self._watch_second),
        )
        self._save = Button(self.tr("Save…"))
        menu = QMenu(self._save)
        menu.addAction(self.tr("The &Marks, for a Spreadsheet…"), self._choose_marks_file)
        menu.addAction(self.tr("A &Feedback Page for Each Student…"), self._choose_feedback_folder)
        self._save.setMenu(menu)
        self._again = Button(self.tr("New Check"), self._show_form)
        buttons = Flow(
            self._start_button,
            self._options,
            *self._watch_buttons,
            self._save,
            self._again,
            self.close_button(),
            centred=True,
        )

        body = row(self._students, self._report, spacing=WIDE)
        body.setStretch(0, 4)
        body.setStretch(1, 5)
        self.set_contents(self._form, self._error, self._status, body, buttons, stretched=body)
        self._show_form()
        self.fit(_SIZE_IN_LINES * self.fontMetrics().height())

    def offer(self, paths: Sequence[str]) -> None:
        """Put hand-ins in the form. They run only once Check is pressed."""
        self._show_form()
        self._form.offer(paths)

    def show_marking(self, marking: Marking) -> None:
        self._marking = marking
        self._lay_out(as_table=marking.is_class)
        self._save.show()
        self._show_status(sentence(marking.remark) if marking.remark else "")
        if marking.is_class:
            self._students.set_rows([self._row_of(result) for result in marking.results])
            self._students.go_to_row(marking.row)
        else:
            self._show_student(0)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.offer(local_paths(event.mimeData()))

    def _show_form(self) -> None:
        self._lay_out(as_table=False)
        for button in (*self._watch_buttons, self._save):
            button.hide()
        self._report.show_text(
            self.tr(
                "Choose or drop a source file, or a class's folder or zip. Or type the command "
                "that runs a program, such as python3 homework.py.\n\n"
                "A program is given each game's file name, and must print the number of cards in "
                "the bin. It can do whatever you can, so check only programs that you trust."
            )
        )

    def _lay_out(self, as_table: bool) -> None:
        self._clear_messages()
        for widget in (self._form, self._start_button, self._options):
            widget.setVisible(not as_table)
        self._students.setVisible(as_table)
        self._again.setVisible(as_table)
        (self._students if as_table else self._form).setFocus()

    def _clear_messages(self) -> None:
        self._error.show_error(None)
        self._status.hide()

    def _show_status(self, text: str) -> None:
        self._status.setText(text)
        self._status.setVisible(bool(text))
        if text:
            announce(self, text)

    def _check(self) -> None:
        try:
            order = self._form.order()
        except InputError as error:
            self._error.show_error(error)
        else:
            self._start(order.carry_out, self.tr("Running the games…"), self._take_marking)

    def _start(
        self, work: Callable[[Progress], object], doing: str, then: Callable[..., None]
    ) -> None:
        self._clear_messages()
        job = Job(self, work)
        job.describe(self.windowTitle(), doing)
        job.refused.connect(self._error.show_error)
        job.succeeded.connect(then)
        job.start()

    def _take_marking(self, marking: Marking) -> None:
        self.show_marking(marking)
        self.marked.emit(marking)
        if not marking.is_class and (failures := failures_of(marking)):
            self.failed.emit(failures[0])

    def _row_of(self, result: Result) -> tuple[str, str]:
        outcome = result.outcome
        if isinstance(outcome, Report):
            text = self.tr("{right} of {games}")
            mark = fill(text, right=outcome.right, games=len(outcome.cases))
        else:
            mark = said(result.headline)
        return printable(result.name), mark

    def _show_student(self, index: int) -> None:
        self._marking.row = index
        self._report.show_result(self._marking.current)
        failures = failures_of(self._marking)
        for which, button in enumerate(self._watch_buttons):
            button.setVisible(which < len(failures))
        announce(self, self._report.text)

    def _watch_first(self) -> None:
        self._watch(0)

    def _watch_second(self) -> None:
        self._watch(1)

    def _watch(self, which: int) -> None:
        """Close, and have the page show one of the current report's failing games, if it has it."""
        failures = failures_of(self._marking)
        if which < len(failures):
            self.failed.emit(failures[which])
            self.accept()

    def _choose_marks_file(self) -> None:
        title = self.tr("Save the Marks")
        file_dialogs.choose_destination(self, title, "marks.csv", self._save_marks)

    def _save_marks(self, path: str) -> None:
        self._clear_messages()
        table = export.as_csv(self._marking.results).encode("utf-8-sig", "replace")
        if file_dialogs.save_file(path, table, self._error.show_text):
            self._marking.is_saved = True
            self._show_status(self.tr("The marks are saved."))

    def _choose_feedback_folder(self) -> None:
        title = self.tr("Choose a Folder for the Feedback")
        file_dialogs.choose_folder(self, title, self._save_feedback)

    def _save_feedback(self, folder: str) -> None:
        write = partial(
            feedback.write,
            self._marking.results,
            Path(folder),
            say=said,
            language=translations.in_use(),
            right_to_left=self.isRightToLeft(),
        )
        self._start(lambda _: write(), self.tr("Writing the pages…"), self._report_pages)

    def _report_pages(self, pages: Sequence[Path]) -> None:
        self._marking.is_saved = True
        self._show_status(self.tr("Saved %n feedback page(s).", "", len(pages)))
