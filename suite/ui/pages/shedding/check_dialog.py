"""Checking a program, or marking several, from the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QProcess, QSize, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from suite.base.messages import InputError
from suite.marking import cases, export, marks, reporting
from suite.marking.checking import Program, Report
from suite.marking.running import command_for
from suite.storage.settings import Settings
from suite.ui.style.direction import fill
from suite.ui.style.language import said
from suite.ui.style.theme import GAP
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    announce,
    column,
    label_for,
    row,
    unmirrored,
)
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.job import Job, Progress
from suite.ui.widgets.listing import Listing
from suite.ui.widgets.sheet import Scroller

_COMMAND_SETTING = "shedding.command"


class CheckDialog(dialogs.Dialog):
    """Runs a student's program on test games and reports on it, or marks several programs."""

    failed = Signal(object, object, str)  # The smallest game, the step to mark in it, and why.

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Check a Program"))
        self._settings = settings
        self._marks_csv = ""
        self._command = QLineEdit(
            settings.get(_COMMAND_SETTING, ""), placeholderText="python3 homework.py"
        )
        self._command.returnPressed.connect(self._check)
        self._folder = QLineEdit(placeholderText=self.tr("about 200 that try every rule"))
        unmirrored(self._command, self._folder)
        form = self._form()
        self._headline = Label(role="heading", wrap=True)
        self._findings = Label(
            self.tr(
                "The command is run with each game's file name after it, and must print the number "
                "of cards in the bin. It can do whatever you can, "
                "so check only programs that you trust."
            ),
            wrap=True,
        )
        self._scores = Listing(
            self.tr("Marks"), (self.tr("Tried"), self.tr("Right")), samples={1: "0000 of 0000"}
        )
        self._error = dialogs.ErrorLabel()
        self._watch = Button(self.tr("Watch It"), self.accept)
        self._save = Button(self.tr("Save Marks…"), self._choose_destination)
        for widget in (self._headline, self._scores, self._watch, self._save):
            widget.hide()
        words = Scroller(column(self._headline, self._findings, STRETCH), fills=True)
        buttons = Flow(
            Button(self.tr("Check"), self._check, primary=True),
            self._watch,
            Button(self.tr("Mark Several…"), self._choose_programs),
            self._save,
            self.close_button(),
            centred=True,
        )
        body = row(words, self._scores)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.set_contents(form, self._error, body, buttons, stretched=body)
        self.fit(QSize(880, 560))

    def _form(self) -> QGridLayout:
        form = QGridLayout()
        form.setSpacing(GAP)
        rows = (
            (self.tr("&Command"), self._command, Button(self.tr("Program…"), self._choose_program)),
            (self.tr("&Games"), self._folder, Button(self.tr("Folder…"), self._choose_folder)),
        )
        for index, (label, field, button) in enumerate(rows):
            form.addWidget(label_for(field, label), index, 0)
            form.addWidget(field, index, 1)
            form.addWidget(button, index, 2)
        return form

    def _choose_program(self) -> None:
        file_dialogs.choose_file(self, self.tr("Choose a Program"), "", self._use_program)

    def _use_program(self, path: str) -> None:
        # Three quotes stand for one, as `splitCommand` reads them.
        words = (word.replace('"', '"' * 3) for word in command_for(path))
        self._command.setText(" ".join(f'"{word}"' if " " in word else word for word in words))

    def _choose_folder(self) -> None:
        file_dialogs.choose_folder(self, self.tr("Choose a Folder of Games"), self._folder.setText)

    def _choose_programs(self) -> None:
        file_dialogs.choose_files(self, self.tr("Choose the Programs"), self._mark)

    def _check(self) -> None:
        if command := QProcess.splitCommand(self._command.text()):
            self._settings.set(_COMMAND_SETTING, self._command.text())
            job = self._start(partial(_check, Program(command), self._folder.text()))
            job.succeeded.connect(self._show_report)
        else:
            self._error.show_error(InputError("choose a program, or type the command that runs it"))

    def _mark(self, paths: list[str]) -> None:
        job = self._start(partial(_mark, paths, self._folder.text()))
        job.succeeded.connect(self._show_marks)

    def _start(self, work: Callable[[Progress], object]) -> Job:
        self._error.show_error(None)
        job = Job(self, work)
        job.describe(self.windowTitle(), self.tr("Running the games…"))
        job.refused.connect(self._error.show_error)
        job.start()
        return job

    def _show_report(self, report: Report) -> None:
        lines = reporting.findings(report)
        text = "\n".join(said(line) for line in lines)
        if smallest := report.smallest:
            size = self.tr(
                "The smallest game found that it fails has %n card(s).",
                "",
                smallest.case.numbers.size,
            )
            remark = said(reporting.both_answers(smallest))
            text += f"\n\n{size} {remark}"
            if report.mistake:
                where = self.tr("It leaves the rules at the step marked ►: in its game, {mistake}.")
                remark += " " + fill(where, mistake=said(report.mistake.value))
            self.failed.emit(smallest.case.numbers.game, reporting.departure(report), remark)
        scores = [
            (said(cases.GROUPS[group]), self._score(*score))
            for group, score in report.groups.items()
        ]
        self._show(said(reporting.headline(report)), text, scores)
        self._watch.setVisible(smallest is not None)

    def _show_marks(self, reports: dict[str, Report | InputError]) -> None:
        self._marks_csv = export.as_csv(reports)
        scores = []
        errors = []
        for path, report in reports.items():
            if isinstance(report, Report):
                score = self._score(report.right, len(report.cases))
            else:
                score = "–"
                errors.append(said(report))
            scores.append((Path(path).name, score))
        self._show(self.tr("Marked %n program(s)", "", len(reports)), "\n".join(errors), scores)
        self._save.show()

    def _score(self, right: int, games: int) -> str:
        return fill(self.tr("{right} of {games}"), right=right, games=games)

    def _show(self, headline: str, findings: str, scores: Sequence[tuple[str, str]]) -> None:
        self._headline.setText(headline)
        self._findings.setText(findings)
        self._scores.set_rows(scores)
        self._headline.show()
        self._scores.show()
        self._watch.hide()
        self._save.hide()
        announce(self, f"{headline}. {findings}")

    def _choose_destination(self) -> None:
        file_dialogs.choose_destination(
            self, self.tr("Save the Marks"), "marks.csv", self._save_marks
        )

    def _save_marks(self, path: str) -> None:
        file_dialogs.save_file(
            path, self._marks_csv.encode("utf-8-sig", "replace"), self._findings.setText
        )


def _games(folder: str) -> Sequence[cases.Case]:
    return cases.from_folder(Path(folder)) if folder.strip() else cases.standard()


def _check(program: Program, folder: str, progress: Progress) -> Report:
    return program.with_smallest(program.check(_games(folder), progress), progress)


def _mark(paths: list[str], folder: str, progress: Progress) -> dict[str, Report | InputError]:
    return marks.mark(
        {path: Program(command_for(path)) for path in paths}, _games(folder), progress
    )
