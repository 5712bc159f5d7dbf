"""Trying a program on every game, and finding out where and why it goes wrong."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event
from typing import NamedTuple

from suite.base.messages import Message
from suite.marking import mistakes, running
from suite.marking.cases import Case
from suite.marking.mistakes import WEAK_SPOTS, Mistake
from suite.marking.numbers import Numbers
from suite.marking.running import RunResult, Verdict
from suite.marking.shrinking import shrink

# Called with the number of games done and their total. It may raise, to stop the check.
Progress = Callable[[int, int], object]

GIVE_UP_AFTER = 6  # A program that hangs on all of this many first games gets no more.
SHRINK_SECONDS = 10
_MAX_WORKERS = 4
_PROGRESS_SECONDS = 0.1


class Trial(NamedTuple):
    """One game, and what the program did with it."""

    case: Case
    outcome: RunResult


class Report(NamedTuple):
    """The result of checking one program."""

    trials: list[Trial]
    cases: Sequence[Case]  # More than the trials, if the program never answered.
    mistake: Mistake | None  # The known mistake that explains every answer.
    weak_spot: Message | None  # Otherwise, what all the failed games have in common.
    smallest: Trial | None = None  # The smallest failing game found.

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
        if rest and all(trial.outcome.verdict is Verdict.HANG for trial in trials):
            return Report(trials, cases, mistake=None, weak_spot=None)
        trials += self._try(rest, lambda done: progress(len(first) + done, len(cases)))
        mistake = _mistake(trials)
        return Report(trials, cases, mistake, None if mistake else _weak_spot(trials))

    def with_smallest(self, report: Report, progress: Progress) -> Report:
        """Return `report` with the smallest failing game that can be found in a few seconds."""
        failures = [trial for trial in report.trials if trial.outcome.verdict is not Verdict.RIGHT]
        if not failures:
            return report
        best = min(failures, key=_example_rank)
        deadline = time.monotonic() + SHRINK_SECONDS

        def still_fails(numbers: Numbers) -> bool:
            nonlocal best
            if time.monotonic() > deadline:
                return False
            case = Case.of(best.case.name, numbers)
            if report.mistake and mistakes.answer(numbers, report.mistake) == case.answer:
                return False
            (trial,) = self._try([case], lambda _: progress(0, 0))
            fails_the_same_way = trial.outcome.verdict is best.outcome.verdict
            if fails_the_same_way:
                best = trial
            return fails_the_same_way

        shrink(best.case.numbers, still_fails)
        return report._replace(smallest=best)

    def _try(self, cases: Sequence[Case], progress: Callable[[int], object]) -> list[Trial]:
        """Run the program on these cases, several at a time. Returns the trials in order."""
        stop = Event()

        def run_case(number: int, case: Case) -> Trial:
            path = Path(folder, f"{number}.game")
            path.write_bytes(case.text.encode())
            return Trial(
                case, running.run([*self.command, str(path)], case.answer, self.seconds, stop)
            )

        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_WORKERS))
            try:
                runs = [pool.submit(run_case, number, case) for number, case in enumerate(cases)]
                while waiting := wait(runs, timeout=_PROGRESS_SECONDS).not_done:
                    progress(len(runs) - len(waiting))
                progress(len(runs))
                return [run.result() for run in runs]
            finally:
                stop.set()
                pool.shutdown(cancel_futures=True)


def _example_rank(trial: Trial) -> tuple[bool, bool, int]:
    """Sort failures by how much they show: a wrong answer, in a game with turns, that is small."""
    only_has_extra_words = trial.outcome.verdict is Verdict.WORDS
    has_no_turns = not all(trial.case.numbers)
    return only_has_extra_words, has_no_turns, trial.case.numbers.size


def _mistake(trials: Sequence[Trial]) -> Mistake | None:
    """Return the known mistake that gives all of this program's answers, if just one does."""
    if not any(trial.outcome.verdict is Verdict.WRONG for trial in trials):
        return None
    fitting = [
        mistake
        for mistake in Mistake
        if all(mistakes.answer(case.numbers, mistake) == outcome.number for case, outcome in trials)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _weak_spot(trials: Sequence[Trial]) -> Message | None:
    """Describe something rare that all the failed games have in common, if there is any."""
    failed = [case.numbers.game for case, outcome in trials if outcome.number != case.answer]
    if not 1 < len(failed) < len(trials):
        return None
    for description, applies_to in WEAK_SPOTS.items():
        if all(applies_to(game) for game in failed):
            return description
    return None
