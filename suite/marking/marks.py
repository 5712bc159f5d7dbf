"""Marking several students' hand-ins. Each stands alone: no failure of one stops another."""

import tempfile
from collections.abc import Sequence
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from suite.base.messages import InputError, Message
from suite.marking import building, reporting, running
from suite.marking.building import BuildFailure
from suite.marking.cases import Case
from suite.marking.checking import Program, Progress, Report
from suite.marking.hand_ins import HandIn
from suite.marking.pool import side_by_side
from suite.marking.sources import Sources

Outcome = Report | BuildFailure | InputError

_STAGES = 3  # Building, checking and shrinking.


class Result(NamedTuple):
    """What came of one hand-in."""

    name: str
    outcome: Outcome
    cases: Sequence[Case]
    notes: tuple[Message, ...] = ()  # They take no marks away.

    @property
    def headline(self) -> Message:
        if isinstance(self.outcome, Report):
            return reporting.headline(self.outcome)
        if isinstance(self.outcome, BuildFailure):
            return Message("Did not compile")
        #: A mark is a student's grade.
        return Message("Not marked")


def mark(
    hand_ins: Sequence[HandIn],
    cases: Sequence[Case],
    progress: Progress,
    seconds: float = running.SECONDS,
    build: Sequence[str] = building.HOMEWORK,
) -> list[Result]:
    """Build each hand-in, check it, and find its smallest failing game.

    Raises InputError if a compiler is needed and missing. `progress` is called on this thread.
    """
    if any(isinstance(each.work, Sources) and each.work.needs_building for each in hand_ins):
        building.compiler(build)
    count = len(hand_ins)

    def advance(stage: int, done: int, *_: int) -> None:
        progress(stage * count + done, _STAGES * count)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        builds = [
            partial(_program, hand_in, build, Path(folder, str(number)), seconds)
            for number, hand_in in enumerate(hand_ins)
        ]
        programs = side_by_side(builds, partial(advance, 0))
        # One at a time, because a check fills the cores, and a crowded program could be timed out.
        checked = [
            _check(program, cases, partial(advance, 1, done))
            for done, program in enumerate(programs)
        ]
        searches = [partial(_shrunk, *pair) for pair in zip(programs, checked, strict=True)]
        outcomes = side_by_side(searches, partial(advance, 2))
    return [
        Result(hand_in.name, outcome, cases, _notes(hand_in))
        for hand_in, outcome in zip(hand_ins, outcomes, strict=True)
    ]


def _program(
    hand_in: HandIn, build: Sequence[str], folder: Path, seconds: float, stop: Event
) -> Program | BuildFailure | InputError:
    work = hand_in.work
    try:
        command = building.build(work, build, folder, stop) if isinstance(work, Sources) else work
    except InputError as error:
        return error
    return Program(command, seconds) if isinstance(command, list) else command


def _check(
    program: Program | BuildFailure | InputError, cases: Sequence[Case], progress: Progress
) -> Outcome:
    try:
        return program.check(cases, progress) if isinstance(program, Program) else program
    except InputError as error:
        return error


def _shrunk(program: Program | BuildFailure | InputError, outcome: Outcome, stop: Event) -> Outcome:
    """Add the smallest failing game to an outcome that is a report."""

    def heed_stop(done: int, total: int) -> None:
        if stop.is_set():
            raise CancelledError

    if isinstance(program, Program) and isinstance(outcome, Report):
        try:
            return program.with_smallest(outcome, heed_stop)
        except InputError as error:
            return error
    return outcome


def _notes(hand_in: HandIn) -> tuple[Message, ...]:
    return hand_in.notes + (hand_in.work.notes if isinstance(hand_in.work, Sources) else ())
