"""Asks how a deck is to be printed, and writes the PDF a page at a time."""

from collections.abc import Generator
from math import ceil

from PySide6.QtCore import QIODevice, QSaveFile, QTimer
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QComboBox, QFormLayout, QProgressBar, QWidget

from suite.decks.pairs import MemoryDeck
from suite.ui.pages.decks import TOPIC
from suite.ui.pages.decks.printing import CARDS_A_PAGE, PrintJob, write_pdf
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.language import deck_name
from suite.ui.style.region import usual_paper
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import STRETCH, Button, Label, check_box, row

_PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}


class PrintDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, context: Context, deck: MemoryDeck) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Print to PDF"))
        self._context = context
        self._deck = deck
        self._sheets = ceil(2 * len(deck.pairs) / CARDS_A_PAGE)
        self._pages: Generator[None, None, None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._print_page)

        self._paper = QComboBox()
        self._paper.addItems(list(_PAPERS))
        if usual_paper() == QPageSize.PageSizeId.Letter:
            self._paper.setCurrentText("Letter")
        first_card, _ = deck.pairs[0]
        halves_differ = first_card.side != 0
        #: The patterned side of a card.
        self._backs = check_box(self.tr("&Backs, for printing on both sides"), False)
        #: The patterned side of a card.
        self._plain = check_box(self.tr("P&lain backs, to save ink"), False)
        self._plain.setEnabled(False)
        self._backs.toggled.connect(self._plain.setEnabled)
        self._answers = check_box(self.tr("A list of the &answers"), halves_differ)
        form = QFormLayout()
        form.addRow(self.tr("&Paper"), self._paper)
        form.addRow(self._backs)
        form.addRow(self._plain)
        form.addRow(self._answers)
        #: Sheets of paper.
        about = self.tr(
            "The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper "
            "over its long edge.",
            "",
            self._sheets,
        )
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(self.windowTitle())
        self._progress.hide()
        self._save = Button(self.tr("Save PDF…"), self._choose_file, primary=True)
        buttons = row(STRETCH, self.cancel_button(), self._save)
        self.set_contents(form, Label(about, "muted", wrap=True), self._progress, buttons)

    def done(self, result: int) -> None:
        self._timer.stop()
        if self._pages:
            self._pages.close()
        super().done(result)

    def _choose_file(self) -> None:
        name = file_dialogs.file_name(deck_name(self._deck), ".pdf")
        file_dialogs.choose_destination(self, self.windowTitle(), name, self._start)

    def _start(self, path: str) -> None:
        paper = _PAPERS[self._paper.currentText()]
        job = PrintJob(
            self._deck,
            paper,
            self._backs.isChecked(),
            self._answers.isChecked(),
            self._plain.isChecked(),
        )
        self._pages = self._write(path, job)
        card_pages = 2 * self._sheets if job.backs else self._sheets
        self._progress.setMaximum(card_pages + 1)  # The answers count as one page.
        self._progress.show()
        self._save.setEnabled(False)
        self._timer.start()

    def _write(self, path: str, job: PrintJob) -> Generator[None, None, None]:
        """Write the PDF whole or not at all, yielding between pages, and post how it went."""
        context = self._context
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            yield from write_pdf(file, job, context.look.art.style, context.store.decks.picture)
            if file.commit():
                context.notices.post(fill(self.tr("Saved {path}"), path=path), TOPIC, brief=True)
                return
        context.notices.post(file_dialogs.not_saved(file), TOPIC)

    def _print_page(self) -> None:
        assert self._pages is not None
        try:
            next(self._pages)
        except StopIteration:
            self.accept()
        else:
            self._progress.setValue(self._progress.value() + 1)
