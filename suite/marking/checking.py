"""Trying a program on every game, and finding out where and why it goes wrong."""

import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from suite.marking import running
from suite.marking.cases import Case
from suite.marking.diagnosis import Diagnosis, behaves_as, diagnose
from suite.marking.mistakes import Form, Mistake
from suite.marking.numbers import Numbers
from suite.marking.pool import side_by_side
from suite.marking.running import RunResult, Verdict
from suite.marking.shrinking import shrink
from suite.marking.simulation import RULES, played

# Called with the number of games done and their total. It may raise, to stop the check.
Progress = Callable[[int, int], object]

GIVE_UP_AFTER = 6  # A program that runs away on all of this many first games gets no more.
SHRINK_SECONDS = 4  # For each of a report's two examples.
SHRINK_RUNS = 150


class Trial(NamedTuple):
    """One game, and what the program did with it."""

    case: Case
    outcome: RunResult


class Report(NamedTuple):
    """The result of checking one program."""

    trials: list[Trial]
    cases: Sequence[Case]  # More than the trials, if the program never answered.
    diagnosis: Diagnosis | None = None
    smallest: Trial | None = None  # The smallest failing game found. It shows the main cause.
    smallest_other: Trial | None = None  # The smallest that fails for another cause.

    @property
    def mistake(self) -> Mistake | None:
        """The main mistake, if one is named."""
        forms = self.diagnosis.suspect.forms if self.diagnosis else ()
        return forms[0].mistake if forms else None

    @property
    def verdicts(self) -> Counter[Verdict]:
        return Counter(trial.outcome.verdict for trial in self.trials)

    @property
    def right(self) -> int:
        return self.verdicts[Verdict.RIGHT]

    @property
    def percent(self) -> int:
        """The share of right answers, rounded down so that 100 means all."""
        return 100 * self.right // len(self.cases)

    @property
    def groups(self) -> dict[str, tuple[int, int]]:
        """How many of each group are right, and how many it has."""
        right = Counter(case.group for case, run in self.trials if run.verdict is Verdict.RIGHT)
        totals = Counter(case.group for case in self.cases)
        return {group: (right[group], total) for group, total in totals.items()}


class Program(NamedTuple):
    """A program to check: its command, and its time limit for each game."""

    command: Sequence[str]
    seconds: float = running.SECONDS

    def check(self, cases: Sequence[Case], progress: Progress) -> Report:
        """Try the program on every case. Raises InputError if it cannot be run."""
        first, rest = cases[:GIVE_UP_AFTER], cases[GIVE_UP_AFTER:]
        trials = self._try(first, lambda done: progress(done, len(cases)))
        if rest and all(trial.outcome.ran_away for trial in trials):
            return Report(trials, cases)
        trials += self._try(rest, lambda done: progress(len(first) + done, len(cases)))
        return Report(trials, cases, diagnose(trials))

    def with_smallest(self, report: Report, progress: Progress) -> Report:
        """Return `report` with the smallest failing games that can be found in a few seconds."""
        examples = [self._shrunk(fault, progress) for fault in _faults(report)[:2]]
        smallest, smallest_other = [*examples, None, None][:2]
        diagnosis = report.diagnosis and report.diagnosis.in_view_of(examples)
        return report._replace(
            diagnosis=diagnosis, smallest=smallest, smallest_other=smallest_other
        )

    def _shrunk(self, fault: "_Fault", progress: Progress) -> Trial:
        """Return the smallest game found in which the program fails by this fault."""
        best = min(fault.failures, key=lambda trial: (not fault.shows(trial), _example_rank(trial)))
        deadline = time.monotonic() + SHRINK_SECONDS
        runs = 0

        def still_fails(numbers: Numbers) -> bool:
            nonlocal best, runs
            if runs >= SHRINK_RUNS or time.monotonic() > deadline or not fault.may_show(numbers):
                return False
            runs += 1
            (trial,) = self._try([Case.of(best.case.name, numbers)], lambda _: progress(0, 0))
            fails_the_same_way = trial.outcome.verdict is best.outcome.verdict and fault.shows(
                trial
            )
            if fails_the_same_way:
                best = trial
            return fails_the_same_way

        shrink(best.case.numbers, still_fails)
        return best

    def _try(self, cases: Sequence[Case], progress: Callable[[int], object]) -> list[Trial]:
        """Run the program on these cases, several at a time. Returns the trials in order."""

        def run_case(number: int, case: Case, stop: Event) -> Trial:
            # Each run has its own folder, so that a program that tidies up spoils no other.
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                path = Path(folder, f"{number}.game")
                path.write_bytes(case.text.encode())
                command = [*self.command, str(path)]
                return Trial(case, running.run(command, case.answer, self.seconds, stop))

        return side_by_side([partial(run_case, *each) for each in enumerate(cases)], progress)


class _Fault(NamedTuple):
    """One cause of failures, to find an example of."""

    failures: list[Trial]
    shows: Callable[[Trial], bool] = lambda _: True  # Whether a failure has this cause.
    may_show: Callable[[Numbers], bool] = lambda _: True  # If not, the game is not worth a run.


def _faults(report: Report) -> list[_Fault]:
    """Sort a report's failures by cause: the main mistake, the unexplained, a second mistake."""
    diagnosis = report.diagnosis
    if not diagnosis:
        failures = [trial for trial in report.trials if trial.outcome.verdict is not Verdict.RIGHT]
        return [_Fault(failures)] if failures else []

    def trials(indexes: frozenset[int]) -> list[Trial]:
        return [report.trials[index] for index in sorted(indexes)]

    def is_unexplained(trial: Trial) -> bool:
        return not behaves_as(diagnosis.suspect.habits, trial.case.numbers, trial.outcome)

    named = [_fault_of(form, trials(diagnosis.explained)) for form in diagnosis.suspect.forms]
    groups = [*diagnosis.weak_spots.values(), diagnosis.unexplained]
    unnamed = [_Fault(trials(group), is_unexplained) for group in groups if group]
    return [*named[:1], *unnamed, *named[1:]]


def _fault_of(form: Form, failures: list[Trial]) -> _Fault:
    def changes_answer(game: Numbers) -> bool:
        return played(game, form.habits).answer != played(game, RULES).answer

    def shows(trial: Trial) -> bool:
        game = trial.case.numbers
        return changes_answer(game) and behaves_as(form.habits, game, trial.outcome)

    return _Fault(failures, shows, changes_answer)


def _example_rank(trial: Trial) -> tuple[bool, bool, int]:
    """Sort failures by how much they show: a wrong answer, in a game with turns, that is small."""
    only_has_extra_words = trial.outcome.verdict is Verdict.WORDS
    has_no_turns = not all(trial.case.numbers)
    return only_has_extra_words, has_no_turns, trial.case.numbers.size
