"""The teacher's report on a class: a round's pairs and pupils, and each pupil's term."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QMenu, QTabWidget, QWidget

from suite.games.memory.class_report import RoundReport, round_report
from suite.games.memory.lesson import RoundSummary, SchoolClass
from suite.ui.pages.page import Context
from suite.ui.pages.school.report_pdf import as_pdf
from suite.ui.pages.school.report_tables import as_csv, pairs_table, pupils_table, round_title
from suite.ui.pages.school.report_term import Term, TermTab
from suite.ui.style.direction import fill
from suite.ui.style.region import list_separator, usual_paper
from suite.ui.style.theme import GAP
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import (
    Button,
    ElidedLabel,
    Label,
    announce,
    boxed,
    column,
    label_for,
    row,
)
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.listing import Listing

_SIZE = QSize(980, 720)
_CARD_WIDTH = 46
_LOW_LINES = 18  # In line heights.


class ReportDialog(dialogs.Dialog):
    """Opens on the round with `round_id`, or on the latest."""

    class_renamed = Signal(object)  # The SchoolClass, with its new name.
    class_deleted = Signal()

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        school_class: SchoolClass,
        round_id: int | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Class Report"))
        self._classes = context.store.classes
        self._picture = context.store.decks.picture
        self._art = context.look.art
        self._class = school_class
        self._rounds = self._classes.rounds(school_class.id)
        self._report = RoundReport()
        self._heading = ElidedLabel(school_class.name, "title")
        self._saved = Label(role="muted", wrap=True)
        self._saved.hide()
        self._error = dialogs.ErrorLabel()

        self.round_choice = QComboBox()
        # Without this, Qt measures the title of every round.
        self.round_choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for round_ in reversed(self._rounds):
            self.round_choice.addItem(round_title(round_))
            if round_.id == round_id:
                self.round_choice.setCurrentIndex(self.round_choice.count() - 1)
        self.round_choice.currentIndexChanged.connect(self._show_round)
        #: A round is one game that a whole class plays at once, not a turn.
        choice = row(label_for(self.round_choice, self.tr("&Round")), self.round_choice)
        choice.setStretch(1, 1)

        self.tabs = self._make_tabs()
        self.tabs.currentChanged.connect(self._show_tab)
        rename = Button(self.tr("Rename…"), self._ask_for_name)
        delete = Button(self.tr("Delete Class…"), self._confirm_deletion)
        save_csv = Button(self.tr("Save as CSV"))
        save_csv.setMenu(self._csv_menu(save_csv))
        save_pdf = Button(self.tr("Save as PDF…"), self._choose_pdf)
        for widget in (self.round_choice, save_csv, save_pdf):
            widget.setEnabled(bool(self._rounds))
        footer = row(Flow(save_csv, save_pdf), self.close_button())
        footer.setStretch(0, 1)
        self.set_contents(
            row(self._heading, rename, delete),
            choice,
            self.tabs,
            self._saved,
            self._error,
            footer,
            stretched=self.tabs,
        )
        if self._rounds:
            self._show_round()
        self.tabs.setFocus()
        self.fit(_SIZE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low dialog, give the explanation's room to the table, whose tool tip has it too."""
        self._explanation.setHidden(self.height() < _LOW_LINES * self.fontMetrics().height())

    def _make_tabs(self) -> QTabWidget:
        empty = self.tr("Play a round with this class, and its report will show here.")
        self.pairs = Listing(
            #: Pairs of matching cards, not couples.
            self.tr("Pairs"),
            pairs_table(self._report).headings,
            wide=(0, 3),
            when_empty=empty,
        )
        self.pairs.row_changed.connect(self._show_pair)
        self._cards = Label()
        self._mix_ups = Label(wrap=True)
        self.pupils = Listing(
            self.tr("Pupils"),
            pupils_table(self._report).headings,
            wide=(4,),
            samples={0: "n" * 16},
            when_empty=empty,
        )
        self.pupils.row_changed.connect(self._show_missed)
        self._missed = Label(wrap=True)
        self._explanation = Label(role="muted", wrap=True)
        details = row(self._cards, column(self._mix_ups, self._explanation))
        details.setStretch(1, 1)
        self.term_tab = TermTab()
        for listing in (self.pairs, self.pupils, self.term_tab.listing):
            listing.allow_narrow()
        tabs = QTabWidget()
        for tab, title in (
            (boxed(column(self.pairs, details)), self.tr("Pairs")),
            (boxed(column(self.pupils, self._missed)), self.tr("Pupils")),
            (self.term_tab, self.tr("Progress")),
        ):
            tab.setContentsMargins(0, GAP, 0, 0)
            tabs.addTab(tab, title)
        return tabs

    def _csv_menu(self, button: Button) -> QMenu:
        menu = QMenu(button)
        menu.addAction(self.tr("This &Round…"), self._choose_round_csv)
        menu.addAction(self.tr("&All Rounds…"), self._choose_term_csv)
        return menu

    @property
    def _round(self) -> RoundSummary:
        return self._rounds[-1 - self.round_choice.currentIndex()]

    @cached_property
    def _term(self) -> Term:
        """It is read when first needed, since it takes every game of the class."""
        return Term(self._rounds, self._classes.pupil_rounds(self._class.id))

    def _show_round(self) -> None:
        self._report = round_report(self._classes.games(self._round.id).values())
        self._pair_rows = pairs_table(self._report).rows
        self.pairs.set_rows(self._pair_rows)
        self._cards.clear()
        self._mix_ups.hide()
        self.pairs.go_to_row(0)
        self._pupil_rows = pupils_table(self._report).rows
        self.pupils.set_rows(self._pupil_rows)
        self._missed.hide()
        face_up = self.tr(
            "The figures are numbers of pupils. A wrong choice counts against both cards' pairs."
        )
        face_down = self.tr(
            "The figures are numbers of pupils. "
            "A pair is missed only if its other card had been seen."
        )
        self._explanation.setText(face_up if self._round.face_up else face_down)
        self.pairs.horizontalHeader().setToolTip(self._explanation.text())

    def _show_pair(self, index: int) -> None:
        """Show a pair's cards, since a photo's name may say nothing, and all its mix-ups."""
        ratio = self.devicePixelRatioF()
        icon, size = self._art.icon(self._report.pairs[index].pair, _CARD_WIDTH, ratio)
        self._cards.setPixmap(icon.pixmap(size, ratio))
        *_, mix_ups = self._pair_rows[index]
        self._mix_ups.setText(str(mix_ups))
        self._mix_ups.setVisible(bool(mix_ups))

    def _show_missed(self, index: int) -> None:
        """Show all of a pupil's missed pairs, which their row may be too short for."""
        *_, missed = self._pupil_rows[index]
        self._missed.setText(str(missed))
        self._missed.setVisible(bool(self._report.pupils[index].missed))

    def _show_tab(self) -> None:
        shows_term = self.tabs.currentWidget() is self.term_tab
        if shows_term and not self.term_tab.pupil.count():
            self.term_tab.show_term(self._term)

    # Saving.

    def _choose_round_csv(self) -> None:
        tables = pairs_table(self._report), pupils_table(self._report)
        self._choose_file(self._round_file_name(".csv"), partial(as_csv, tables, list_separator()))

    def _choose_term_csv(self) -> None:
        name = file_dialogs.file_name(self._class.name, ".csv")
        self._choose_file(name, self._term_csv)

    def _term_csv(self) -> bytes:
        return as_csv([self._term.table()], list_separator())

    def _choose_pdf(self) -> None:
        subtitle = round_title(self._round)
        make = partial(
            as_pdf, self._class.name, subtitle, self._report, usual_paper(), self._picture
        )
        self._choose_file(self._round_file_name(".pdf"), make)

    def _round_file_name(self, suffix: str) -> str:
        day = date.fromtimestamp(self._round.started_at)
        return file_dialogs.file_name(f"{self._class.name} {day}", suffix)

    def _choose_file(self, name: str, make: Callable[[], bytes]) -> None:
        file_dialogs.choose_destination(self, self.windowTitle(), name, partial(self._save, make))

    def _save(self, make: Callable[[], bytes], path: str) -> None:
        self._error.show_text("")
        is_saved = file_dialogs.save_file(path, make(), self._error.show_text)
        self._saved.setVisible(is_saved)
        if is_saved:
            self._saved.setText(fill(self.tr("Saved {path}"), path=path))
            announce(self, self._saved.text())

    # The class itself.

    def _ask_for_name(self) -> None:
        title, about = self.tr("Rename Class"), self.tr("Its rounds are kept under the new name.")
        dialogs.NameDialog(self, title, about, self._class.name, self._rename).open()

    def _rename(self, name: str) -> None:
        self._classes.rename(self._class.id, name)
        self._class = next(each for each in self._classes.all() if each.id == self._class.id)
        self._heading.setText(self._class.name)
        self.class_renamed.emit(self._class)

    def _confirm_deletion(self) -> None:
        question = self.tr(
            "Delete {name}, with all its rounds and its pupils' games? This cannot be undone."
        )
        question = fill(question, name=self._class.name)
        dialogs.Confirmation(self, question, self.tr("Delete Class"), self._delete).open()

    def _delete(self) -> None:
        self._classes.delete(self._class.id)
        self.class_deleted.emit()
        self.accept()
