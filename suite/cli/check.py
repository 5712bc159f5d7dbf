"""`cardgame --check` and `--cases`."""

import json
import shlex
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from suite.base.messages import InputError, printable
from suite.cli.console import complain
from suite.marking import building, cases, export, feedback, hand_ins, marks, reporting
from suite.marking.cases import Case
from suite.marking.checking import Program, Report
from suite.marking.marks import Result
from suite.marking.running import SECONDS

# Exit statuses.
ALL_RIGHT = 0
SOME_WRONG = 1
CANNOT_RUN = 2


class Options(NamedTuple):
    """The options that go with `--check`. One that was not given is None."""

    cases: str | None
    seconds: float | None
    build: str | None
    feedback: str | None
    as_json: bool


def write_cases(name: str, folder: str) -> int:
    """Write the standard games and their answers to a folder, and return the exit status."""
    try:
        cases.write(cases.standard(), Path(folder))
    except InputError as error:
        return complain(name, error)
    print(
        f"Wrote {len(cases.standard())} games and {cases.ANSWERS} to {printable(str(Path(folder)))}"
    )
    return 0


def check(name: str, command: list[str], files: Sequence[str], options: Options) -> int:
    """Check one program or mark several, and return the exit status.

    Without `files`, `command` is the program. With them, they hold the hand-ins to mark, and
    `command`, if given, runs each. `name` is this command's own name, for error messages.
    """
    try:
        games = (
            cases.standard() if options.cases is None else cases.from_folder(Path(options.cases))
        )
        if options.feedback is not None:
            feedback.write([], Path(options.feedback))  # A bad folder is refused before the wait.
        if files:
            results = _mark(name, command, files, games, options)
        else:
            results = [_check_one(name, command, games, options)]
        if options.feedback is not None:
            feedback.write(results, Path(options.feedback))
    except InputError as error:
        _clear_progress()
        complain(name, error)
        return CANNOT_RUN
    return max(map(_status, results))


def _check_one(name: str, command: list[str], games: Sequence[Case], options: Options) -> Result:
    """Check one command, and print its report."""
    program = Program(command, options.seconds or SECONDS)
    report = program.with_smallest(program.check(games, _show_progress), _show_progress)
    _clear_progress()
    saved, saved_other = (
        _save(name, trial.case.text) if trial else None
        for trial in (report.smallest, report.smallest_other)
    )
    if options.as_json:
        print(json.dumps(export.as_json(report) | {"saved": saved, "saved_other": saved_other}))
    else:
        _print_report(report, saved, saved_other)
    return Result(Path(command[-1]).name, report, games)


def _mark(
    name: str, command: list[str], files: Sequence[str], games: Sequence[Case], options: Options
) -> list[Result]:
    """Mark the hand-ins in `files`, and print the marks."""
    build = building.HOMEWORK if options.build is None else building.split(options.build)
    if command:
        students = hand_ins.run_by(command, files)
    else:
        found = hand_ins.find(files)
        students = found.hand_ins
        if found.remark:
            complain(name, found.remark)
    results = marks.mark(students, games, _show_share, options.seconds or SECONDS, build)
    _clear_progress()
    if options.as_json:
        for result in results:
            print(json.dumps(export.result_as_json(result)))
    else:
        sys.stdout.write(export.as_csv(results))
    return results


def _status(result: Result) -> int:
    if isinstance(result.outcome, InputError):
        return CANNOT_RUN
    is_right = isinstance(result.outcome, Report) and result.outcome.percent == 100
    return ALL_RIGHT if is_right else SOME_WRONG


def _print_report(report: Report, saved: str | None, saved_other: str | None) -> None:
    print(reporting.headline(report), end="\n\n")
    for group, (right, games) in report.groups.items():
        print(f"  {cases.GROUPS[group]!s:<28}{right:>4} of {games}")
    if smallest := report.smallest:
        print("", *reporting.findings(report), sep="\n")
        print(f"\nThe smallest game found that it fails has {smallest.case.numbers.size} cards.")
        print(reporting.both_answers(smallest))
        _print_how_to_watch(saved)
    if other := reporting.other_example(report):
        print(f"\n{other}")
        _print_how_to_watch(saved_other)


def _print_how_to_watch(saved: str | None) -> None:
    if saved:
        print(f"To watch it: cardsuite watch {shlex.quote(saved)}")


def _save(name: str, text: str) -> str | None:
    """Save a failing game in the working folder, never over another. Returns its path or None."""
    paths = (Path(f"failing-{number}.game") for number in count(1))
    try:
        path = next(
            path for path in paths if not path.exists() or path.read_bytes() == text.encode()
        )
        path.write_bytes(text.encode())
    except OSError as error:
        complain(name, f"cannot save the failing game here: {error.strerror}")
        return None
    return str(path)


def _show_progress(done: int, games: int) -> None:
    _overwrite(f"Checking: {done} of {games}" if games else "Looking for a smaller game")


def _show_share(done: int, steps: int) -> None:
    _overwrite(f"Marking: {100 * done // steps}%")


def _clear_progress() -> None:
    _overwrite("")


def _overwrite(line: str) -> None:
    """Replace the progress line, if standard error is a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:<40}\r", end="", file=sys.stderr, flush=True)
