"""`cardgame --check` and `--cases`."""

import json
import shlex
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from suite.base.messages import InputError, printable
from suite.cli.console import complain
from suite.marking import cases, export, marks, reporting
from suite.marking.checking import Program, Report
from suite.marking.running import SECONDS, command_for

# Exit statuses.
ALL_RIGHT = 0
SOME_WRONG = 1
CANNOT_RUN = 2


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


def check(
    name: str,
    command: list[str],
    files: Sequence[str],
    folder: str | None,
    seconds: float | None,
    as_json: bool,
) -> int:
    """Check one program or mark several, and return the exit status.

    Without `files`, `command` is the program. With them, each file is a program to mark, and
    `command`, if given, runs it. `name` is this command's own name, for error messages.
    """
    seconds = seconds or SECONDS
    try:
        games = cases.standard() if folder is None else cases.from_folder(Path(folder))
        if files:
            programs = {
                file: Program([*command, file] if command else command_for(file), seconds)
                for file in files
            }
            return _print_marks(marks.mark(programs, games, _show_progress), as_json)
        program = Program(command, seconds)
        report = program.check(games, _show_progress)
        report = program.with_smallest(report, _show_progress)
    except InputError as error:
        _clear_progress()
        complain(name, error)
        return CANNOT_RUN
    _clear_progress()
    saved = _save(name, report.smallest.case.text) if report.smallest else None
    if as_json:
        print(json.dumps(export.as_json(report) | {"saved": saved}))
    else:
        _print_report(report, saved)
    return SOME_WRONG if report.right < len(games) else ALL_RIGHT


def _print_report(report: Report, saved: str | None) -> None:
    print(reporting.headline(report), end="\n\n")
    for group, (right, games) in report.groups.items():
        print(f"  {cases.GROUPS[group]!s:<28}{right:>4} of {games}")
    if smallest := report.smallest:
        print("", *reporting.findings(report), sep="\n")
        print(f"\nThe smallest game found that it fails has {smallest.case.numbers.size} cards.")
        print(reporting.both_answers(smallest))
        if saved:
            print(f"To watch it: cardsuite watch {shlex.quote(saved)}")


def _print_marks(reports: dict[str, Report | InputError], as_json: bool) -> int:
    _clear_progress()
    if as_json:
        for file, report in reports.items():
            found = export.as_json(report) if isinstance(report, Report) else {"error": str(report)}
            print(json.dumps({"program": file} | found))
    else:
        sys.stdout.write(export.as_csv(reports))
    ran = [report for report in reports.values() if isinstance(report, Report)]
    if len(ran) < len(reports):
        return CANNOT_RUN
    return SOME_WRONG if any(report.percent < 100 for report in ran) else ALL_RIGHT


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


def _clear_progress() -> None:
    _overwrite("")


def _overwrite(line: str) -> None:
    """Replace the progress line, if standard error is a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:<40}\r", end="", file=sys.stderr, flush=True)
