"""Marking several students' programs."""

import os
from collections.abc import Mapping, Sequence
from functools import partial

from suite.base import textfile
from suite.base.messages import InputError
from suite.marking.cases import Case
from suite.marking.checking import Program, Progress, Report


def mark(
    programs: Mapping[str, Program], cases: Sequence[Case], progress: Progress
) -> dict[str, Report | InputError]:
    """Check several programs, by file name. One that cannot be run gets its error instead."""

    def overall(programs_done: int, games_done: int, _: int) -> None:
        progress(programs_done * len(cases) + games_done, len(programs) * len(cases))

    reports: dict[str, Report | InputError] = {}
    for name, program in programs.items():
        try:
            with textfile.naming(name):
                # Otherwise the interpreter would start, and a mistyped name be marked as a crash.
                os.stat(name)
            reports[name] = program.check(cases, partial(overall, len(reports)))
        except InputError as error:
            reports[name] = error
    return reports
