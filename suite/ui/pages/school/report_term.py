"""Each pupil's rounds over the term, beside what the class did in the same rounds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox, QWidget

from suite.base.names import fold
from suite.games.memory.lesson import RoundSummary
from suite.storage.classes import PupilRound
from suite.ui.pages.school.report_tables import Duration, Table, round_subject
from suite.ui.style.direction import isolated
from suite.ui.style.language import date, translate
from suite.ui.widgets.controls import STRETCH, column, label_for, row
from suite.ui.widgets.listing import Listing

_LONG_DATE = 1_790_600_000  # Late in September, whose name is among the longest.


class Term:
    """A class's results by pupil. Turns for each pair found let rounds of any size be compared."""

    def __init__(self, rounds: Sequence[RoundSummary], results: Sequence[PupilRound]) -> None:
        self._rounds = {round_.id: round_ for round_ in rounds}
        self._class_turns: Counter[int] = Counter()
        self._class_found: Counter[int] = Counter()
        by_round = defaultdict(list)
        for result in results:
            if result.turns:  # Or else the pupil was absent.
                by_round[result.round_id].append(result)
                self._class_turns[result.round_id] += result.turns
                self._class_found[result.round_id] += result.found
        by_pupil = defaultdict(list)
        for round_ in rounds:
            for result in by_round[round_.id]:
                by_pupil[result.key].append(result)
        # For each pupil by name, their results from the oldest on.
        self.pupils = sorted(by_pupil.values(), key=lambda own: fold(own[-1].name))

    @staticmethod
    def headings() -> tuple[str, ...]:
        return (
            translate("Report", "Date"),
            #: A round is one game that a whole class plays at once, not a turn.
            translate("Report", "Round"),
            translate("Report", "Pairs"),
            translate("Report", "Turns"),
            translate("Report", "Time"),
            #: A turn is one player's go, not a round of a class.
            translate("Report", "Turns per pair"),
            translate("Report", "Class average"),
        )

    def row(self, result: PupilRound) -> tuple[object, ...]:
        round_ = self._rounds[result.round_id]
        return (
            date(round_.started_at),
            round_subject(round_),
            result.found,
            result.turns,
            Duration(result.seconds),
            _turns_a_pair(result.turns, result.found),
            _turns_a_pair(self._class_turns[round_.id], self._class_found[round_.id]),
        )

    def table(self) -> Table:
        """Return every pupil's rounds, for a spreadsheet."""
        rows = [(own[-1].name, *self.row(result)) for own in self.pupils for result in own]
        return Table((translate("Report", "Pupil"), *self.headings()), rows)


class TermTab(QWidget):
    """Shows the rounds of the chosen pupil, the latest first."""

    def __init__(self) -> None:
        super().__init__()
        self._term = Term((), ())
        self.pupil = QComboBox()
        self.pupil.currentIndexChanged.connect(self._show_pupil)
        self.listing = Listing(
            #: A round is one game that a whole class plays at once, not a turn.
            self.tr("Rounds"),
            Term.headings(),
            wide=(1,),
            samples={0: f"{date(_LONG_DATE)}  "},
            when_empty=self.tr("Play a round with this class, and its report will show here."),
        )
        choice = row(label_for(self.pupil, self.tr("P&upil")), self.pupil, STRETCH)
        self.pupil.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setLayout(column(choice, self.listing))

    def show_term(self, term: Term) -> None:
        self.pupil.clear()
        self._term = term
        self.pupil.addItems([isolated(own[-1].name) for own in term.pupils])

    def _show_pupil(self, index: int) -> None:
        term = self._term
        results = term.pupils[index][::-1] if index >= 0 else []
        self.listing.set_lazy_rows(len(results), lambda number: term.row(results[number]))


def _turns_a_pair(turns: int, found: int) -> str:
    # The system's decimal sign, which a spreadsheet needs to see a number.
    point = QLocale.system().decimalPoint()
    return f"{turns / found:.1f}".replace(".", point) if found else ""
