"""Presenting checks to other programs: as JSON, and as a table of marks."""

import csv
import io
from collections.abc import Sequence

from suite.base.messages import InputError
from suite.base.spreadsheets import as_text
from suite.marking.building import BuildFailure
from suite.marking.checking import Report, Trial
from suite.marking.marks import Result
from suite.marking.reporting import FAULTS, diagnosis
from suite.marking.running import Verdict


def as_json(report: Report) -> dict[str, object]:
    cause = diagnosis(report)
    failures = (trial for trial in report.trials if trial.outcome.verdict is not Verdict.RIGHT)
    return {
        "games": len(report.cases),
        "right": report.right,
        "groups": {
            name: {"right": right, "games": games} for name, (right, games) in report.groups.items()
        },
        "failures": [{"game": trial.case.name} | _failure(trial) for trial in failures],
        "explanation": str(cause) if cause else None,
        "smallest": _example(report.smallest),
        "smallest_other": _example(report.smallest_other),
    }


def result_as_json(result: Result) -> dict[str, object]:
    """Return a student's report with their name, or the error that kept them from being marked."""
    fields: dict[str, object] = {"program": result.name}
    if isinstance(result.outcome, InputError):
        fields["error"] = str(result.outcome)
    else:
        fields |= as_json(_scored(result))
    if isinstance(result.outcome, BuildFailure):
        fields |= {"explanation": _did_not_compile(result, result.outcome)}
        fields |= {"compiler": result.outcome.output}
    return fields | {"notes": [str(note) for note in result.notes]}


def as_csv(results: Sequence[Result]) -> str:
    """Return a CSV row for each student. One who could not be marked has the reason as the note."""
    marked = [result for result in results if not isinstance(result.outcome, InputError)]
    groups = _scored(marked[0]).groups if marked else {}
    fields = ["program", "right", "games", "percent", *FAULTS, *groups, "note"]
    text = io.StringIO()
    table = csv.DictWriter(text, fields, lineterminator="\n")
    table.writeheader()
    for result in results:
        row = {"program": as_text(result.name), "note": as_text(_note(result))}
        if not isinstance(result.outcome, InputError):
            report = _scored(result)
            row |= {"right": report.right, "games": len(report.cases), "percent": report.percent}
            row |= {verdict: report.verdicts[verdict] for verdict in FAULTS}
            row |= {group: right for group, (right, _) in report.groups.items()}
        table.writerow(row)
    return text.getvalue()


def _scored(result: Result) -> Report:
    """Return a result's report. A program that did not compile has answered no game."""
    return result.outcome if isinstance(result.outcome, Report) else Report([], result.cases)


def _note(result: Result) -> str:
    """Return all that there is to say about a result, on one line."""
    outcome = result.outcome
    cause: object = outcome
    if isinstance(outcome, Report):
        cause = diagnosis(outcome)
    elif isinstance(outcome, BuildFailure):
        cause = _did_not_compile(result, outcome)
    return " ".join(str(part) for part in (cause, *result.notes) if part)


def _did_not_compile(result: Result, failure: BuildFailure) -> str:
    return f"{result.headline}: {failure.first_error or failure.cause}"


def _failure(trial: Trial) -> dict[str, object]:
    run = trial.outcome
    return {"verdict": run.verdict, "expected": trial.case.answer, "output": run.output}


def _example(trial: Trial | None) -> dict[str, object] | None:
    return _failure(trial) | {"text": trial.case.text} if trial else None
