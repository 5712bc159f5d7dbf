"""`cardgame --check` and `--cases`."""

import json
import shlex
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from suite.base.messages import InputError, printable
from suite.cli.console import complain
from suite.marking import cases, checking, reporting
from suite.marking.checking import Program, Report
from suite.marking.running import SECONDS, command_for

CANNOT_RUN = 2


def write_cases(name: str, folder: str) -> int:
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
    """With `files`, each is a program, which `command` runs if there is one."""
    seconds = seconds or SECONDS
    try:
        games = cases.standard() if folder is None else cases.from_folder(Path(folder))
        if files:
            programs = {
                f: Program([*command, f] if command else command_for(f), seconds) for f in files
            }
            return _print_marks(checking.mark(programs, games, _show_progress), as_json)
        program = Program(command, seconds)
        report = program.with_smallest(program.check(games, _show_progress), _show_progress)
    except InputError as error:
        _clear_progress()
        complain(name, error)
        return CANNOT_RUN
    _clear_progress()
    saved = _save(name, report.smallest.case.text) if report.smallest else None
    if as_json:
        print(json.dumps(reporting.as_json(report) | {"saved": saved}))
    else:
        _print_report(report, saved)
    return int(report.right < len(games))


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
            found = (
                reporting.as_json(report) if isinstance(report, Report) else {"error": str(report)}
            )
            print(json.dumps({"program": file} | found))
    else:
        sys.stdout.write(reporting.as_csv(reports))
    ran = [report for report in reports.values() if isinstance(report, Report)]
    if len(ran) < len(reports):
        return CANNOT_RUN
    return int(any(report.percent < 100 for report in ran))


def _save(name: str, text: str) -> str | None:
    """In the working folder, and never over another game."""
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
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:<40}\r", end="", file=sys.stderr, flush=True)
