"""Presenting checks to other programs: as JSON, and as a table of marks."""

import csv
import io
from collections.abc import Mapping

from suite.base.messages import InputError
from suite.base.spreadsheets import as_text
from suite.marking.checking import Report, Trial
from suite.marking.reporting import FAULTS, diagnosis
from suite.marking.running import Verdict


def as_json(report: Report) -> dict[str, object]:
    def failure(trial: Trial) -> dict[str, object]:
        run = trial.outcome
        return {"verdict": run.verdict, "expected": trial.case.answer, "output": run.output}

    cause = diagnosis(report)
    smallest = None
    if report.smallest:
        smallest = failure(report.smallest) | {"text": report.smallest.case.text}
    failures = (trial for trial in report.trials if trial.outcome.verdict is not Verdict.RIGHT)
    return {
        "games": len(report.cases),
        "right": report.right,
        "groups": {
            name: {"right": right, "games": games} for name, (right, games) in report.groups.items()
        },
        "failures": [{"game": trial.case.name} | failure(trial) for trial in failures],
        "explanation": str(cause) if cause else None,
        "smallest": smallest,
    }


def as_csv(reports: Mapping[str, Report | InputError]) -> str:
    """Return a CSV row for each program. One that could not be run has its error as the note."""
    groups = next((list(r.groups) for r in reports.values() if isinstance(r, Report)), [])
    fields = ["program", "right", "games", "percent", *FAULTS, *groups, "note"]
    text = io.StringIO()
    table = csv.DictWriter(text, fields, lineterminator="\n")
    table.writeheader()
    for name, report in reports.items():
        row: dict[str, object] = {"program": as_text(name)}
        if isinstance(report, Report):
            row |= {"right": report.right, "games": len(report.cases), "percent": report.percent}
            row |= {verdict: report.verdicts[verdict] for verdict in FAULTS}
            row |= {group: right for group, (right, _) in report.groups.items()}
            row["note"] = diagnosis(report)
        else:
            row["note"] = report
        table.writerow(row)
    return text.getvalue()
