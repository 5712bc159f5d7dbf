"""The games that a checked program fails, as the viewer shows them."""

from typing import NamedTuple

from suite.base.messages import printable
from suite.games.shedding.rules import Game
from suite.marking import reporting
from suite.marking.checking import Report
from suite.ui.pages.shedding.marking import Marking
from suite.ui.style.direction import fill
from suite.ui.style.language import said, translate


class Failure(NamedTuple):
    """A game that a program fails."""

    game: Game
    step: int | None  # At which a known mistake first shows.
    remark: str
    student: str  # Empty outside a class.

    @property
    def caption(self) -> str:
        """The remark, with the student's name: at the last step, the result hides the title."""
        return fill("{}: {}", self.student, self.remark) if self.student else self.remark

    def title(self) -> str:
        if self.student:
            return fill(translate("SheddingPage", "{name}: a failing game"), name=self.student)
        return translate("SheddingPage", "A game that your program fails")


def failures_of(marking: Marking) -> list[Failure]:
    """Return the smallest failing games of the current report, the main fault's first."""
    report = marking.current.outcome
    if not isinstance(report, Report) or report.smallest is None:
        return []
    student = printable(marking.current.name) if marking.is_class else ""
    remark = said(reporting.both_answers(report.smallest))
    step = reporting.departure(report)
    if report.mistake and step is not None:
        where = translate(
            "CheckDialog", "It leaves the rules at the step marked ►: in its game, {mistake}."
        )
        remark += " " + fill(where, mistake=said(report.mistake.value))
    failures = [Failure(report.smallest.case.numbers.game, step, remark, student)]
    if other := report.smallest_other:
        remark = said(reporting.both_answers(other))
        failures.append(Failure(other.case.numbers.game, None, remark, student))
    return failures
