"""One program's report: its mark, what went wrong, and how it did on each kind of game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from suite.base.messages import printable
from suite.marking import cases, reporting
from suite.marking.building import BuildFailure
from suite.marking.checking import Report
from suite.marking.marks import Result
from suite.ui.style.direction import fill
from suite.ui.style.language import said, sentence
from suite.ui.widgets.controls import STRETCH, Label, column, unmirrored
from suite.ui.widgets.sheet import Scroller


class ReportView(QWidget):
    """Shows a result in words, with the compiler's lines if it did not compile."""

    def __init__(self) -> None:
        super().__init__()
        self._headline = Label(role="heading", wrap=True)
        self._findings = Label(wrap=True)
        self._findings.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._groups = Label(role="muted", wrap=True)
        self._words = Scroller(
            column(self._headline, self._findings, self._groups, STRETCH), fills=True
        )
        self._words.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that keys can scroll it.
        self._words.setAccessibleName(self.tr("Report"))
        self._compiler = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._compiler.setAccessibleName(self.tr("What the compiler said"))
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self._compiler.setStyleSheet(f'font-family: "{fixed.family()}"')
        unmirrored(self._compiler)
        layout = column(self._words, self._compiler)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    @property
    def text(self) -> str:
        return self._words.accessibleDescription()

    def show_result(self, result: Result) -> None:
        outcome = result.outcome
        groups = compiler = ""
        if isinstance(outcome, Report):
            paragraphs = self._findings_of(outcome)
            groups = "\n".join(self._group_line(*group) for group in outcome.groups.items())
        elif isinstance(outcome, BuildFailure):
            paragraphs, compiler = [sentence(outcome.cause)], outcome.output
        else:
            paragraphs = [sentence(outcome)]
        paragraphs += map(sentence, result.notes)
        headline = fill("{}: {}", printable(result.name), said(result.headline))
        self._show(headline, "\n\n".join(filter(None, paragraphs)), groups, compiler)

    def show_text(self, text: str) -> None:
        self._show("", text, "", "")

    def _show(self, headline: str, findings: str, groups: str, compiler: str) -> None:
        labels = {self._headline: headline, self._findings: findings, self._groups: groups}
        for label, text in labels.items():
            label.setText(text)
            label.setVisible(bool(text))
        self._compiler.setPlainText(compiler)
        self._compiler.setVisible(bool(compiler))
        self._words.verticalScrollBar().setValue(0)
        self._words.setAccessibleDescription("\n".join(filter(None, (headline, findings))))

    def _findings_of(self, report: Report) -> list[str]:
        paragraphs = ["\n".join(map(said, reporting.findings(report)))]
        if smallest := report.smallest:
            size = self.tr(
                "The smallest failing game that was found has %n card(s).",
                "",
                smallest.case.numbers.size,
            )
            paragraphs.append(f"{size} {said(reporting.both_answers(smallest))}")
        if other := reporting.other_example(report):
            paragraphs.append(said(other))
        return paragraphs

    def _group_line(self, group: str, score: tuple[int, int]) -> str:
        right, games = score
        text = self.tr("{group}: {right} of {games}")
        return fill(text, group=said(cases.GROUPS[group]), right=right, games=games)
