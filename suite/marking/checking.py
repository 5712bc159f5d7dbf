"""Trying a program on every game, and finding out where and why it goes wrong."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.marking import mistakes, running
from suite.marking.cases import Case
from suite.marking.mistakes import WEAK_SPOTS, Mistake
from suite.marking.numbers import Numbers
from suite.marking.running import RunResult, Verdict
from suite.marking.shrinking import shrink

Progress = Callable[[int, int], object]  # The games done, and all. It may raise, to stop.

GIVE_UP_AFTER = 6  # Hangs, if those are all that there has been.
SHRINK_SECONDS = 10


class Trial(NamedTuple):
    case: Case
    outcome: RunResult


class Report(NamedTuple):
    trials: list[Trial]
    cases: Sequence[Case]  # More than the trials, if the program never answered.
    mistake: Mistake | None
    weak_spot: Message | None
    smallest: Trial | None = None

    @property
    def verdicts(self) -> Counter[Verdict]:
        return Counter(trial.outcome.verdict for trial in self.trials)

    @property
    def right(self) -> int:
        return self.verdicts[Verdict.RIGHT]

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means all."""
        return 100 * self.right // len(self.cases)

    @property
    def groups(self) -> dict[str, tuple[int, int]]:
        """How many of each group are right, and how many it has."""
        right = Counter(t.case.group for t in self.trials if t.outcome.verdict is Verdict.RIGHT)
        return {g: (right[g], count) for g, count in Counter(c.group for c in self.cases).items()}


class Program(NamedTuple):
    command: Sequence[str]
    seconds: float = running.SECONDS

    def check(self, cases: Sequence[Case], progress: Progress) -> Report:
        """Raises InputError if it cannot be run."""
        first, rest = cases[:GIVE_UP_AFTER], cases[GIVE_UP_AFTER:]
        trials = self._try(first, lambda done: progress(done, len(cases)))
        if rest and all(trial.outcome.verdict is Verdict.HANG for trial in trials):
            return Report(trials, cases, None, None)
        trials += self._try(rest, lambda done: progress(len(first) + done, len(cases)))
        mistake = _mistake(trials)
        return Report(trials, cases, mistake, None if mistake else _weak_spot(trials))

    def with_smallest(self, report: Report, progress: Progress) -> Report:
        failures = [trial for trial in report.trials if trial.outcome.verdict is not Verdict.RIGHT]
        if not failures:
            return report
        # A game with turns shows more than one without, and a wrong number more than words do.
        best = min(
            failures,
            key=lambda t: (
                t.outcome.verdict is Verdict.WORDS,
                not all(t.case.numbers),
                t.case.numbers.size,
            ),
        )
        deadline = time.monotonic() + SHRINK_SECONDS

        def still_fails(numbers: Numbers) -> bool:
            nonlocal best
            if time.monotonic() > deadline:
                return False
            case = Case.of(best.case.name, numbers)
            if report.mistake and mistakes.answer(numbers, report.mistake) == case.answer:
                return False
            (trial,) = self._try([case], lambda _: progress(0, 0))
            if fails := trial.outcome.verdict is best.outcome.verdict:
                best = trial
            return fails

        shrink(best.case.numbers, still_fails)
        return report._replace(smallest=best)

    def _try(self, cases: Sequence[Case], progress: Callable[[int], object]) -> list[Trial]:
        stop = Event()

        def one(number: int, case: Case) -> Trial:
            path = Path(folder, f"{number}.game")
            path.write_bytes(case.text.encode())
            return Trial(
                case, running.run([*self.command, str(path)], case.answer, self.seconds, stop)
            )

        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
            try:
                runs = [pool.submit(one, *numbered) for numbered in enumerate(cases)]
                while waiting := wait(runs, timeout=0.1).not_done:
                    progress(len(runs) - len(waiting))
                progress(len(runs))
                return [run.result() for run in runs]
            finally:
                stop.set()
                pool.shutdown(cancel_futures=True)


def mark(
    programs: Mapping[str, Program], cases: Sequence[Case], progress: Progress
) -> dict[str, Report | InputError]:
    """One that cannot be run does not stop the rest."""

    def overall(before: int, done: int, _: int) -> None:
        progress(before * len(cases) + done, len(programs) * len(cases))

    reports: dict[str, Report | InputError] = {}
    for name, program in programs.items():
        try:
            with textfile.naming(name):
                os.stat(name)  # Or Python would start, and a slip in the name be marked as a crash.
            reports[name] = program.check(cases, partial(overall, len(reports)))
        except InputError as error:
            reports[name] = error
    return reports


def _mistake(trials: Sequence[Trial]) -> Mistake | None:
    """The one mistake that gives this program's answer to every game, right or wrong."""
    if not any(trial.outcome.verdict is Verdict.WRONG for trial in trials):
        return None
    fitting = [
        mistake
        for mistake in Mistake
        if all(mistakes.answer(case.numbers, mistake) == outcome.number for case, outcome in trials)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _weak_spot(trials: Sequence[Trial]) -> Message | None:
    """Something rare that all the failures have in common."""
    failed = [case.numbers.game for case, outcome in trials if outcome.number != case.answer]
    if not 1 < len(failed) < len(trials):
        return None
    return next((spot for spot, shows in WEAK_SPOTS.items() if all(map(shows, failed))), None)
