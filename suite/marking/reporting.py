"""Presenting a check: in words, as JSON, and as a table of marks."""

import csv
import io
from collections.abc import Mapping

from suite.base.messages import InputError, Message
from suite.base.spreadsheets import as_text
from suite.marking import mistakes
from suite.marking.checking import Report, Trial
from suite.marking.running import Verdict

_FAULTS = {
    Verdict.WRONG: Message("Wrong answers"),
    Verdict.WORDS: Message("Words around the right number"),
    Verdict.CRASH: Message("Crashes"),
    Verdict.HANG: Message("No answer in time"),
    Verdict.FLOOD: Message("Too much output"),
}


def headline(report: Report) -> Message:
    return Message(
        "{right} of {games} right ({percent}%)",
        right=report.right,
        games=len(report.cases),
        percent=report.percent,
    )


def findings(report: Report) -> list[Message]:
    """Return a line for each kind of failure, followed by any advice."""
    counts = report.verdicts
    lines = [
        Message("{kind}: {count}", kind=kind, count=counts[verdict])
        for verdict, kind in _FAULTS.items()
        if counts[verdict]
    ]
    if untried := len(report.cases) - len(report.trials):
        lines.append(Message("Not tried, because it never answered: {count}", count=untried))
    if counts[Verdict.WORDS]:
        lines.append(Message("Print the number alone."))
    if cause := diagnosis(report):
        lines.append(cause)
    return lines


def diagnosis(report: Report) -> Message | None:
    """Name the mistake or the weak spot, if one was found."""
    if report.mistake:
        return Message(
            "Your answers are those of a game in which {mistake}.", mistake=report.mistake.value
        )
    if report.weak_spot:
        return Message("It goes wrong only in games in which {case}.", case=report.weak_spot)
    return None


def both_answers(trial: Trial) -> Message:
    """Say what the right answer is, and what the program did instead."""
    outcome = trial.outcome
    if outcome.verdict is Verdict.CRASH:
        how = Message("status {status}", status=outcome.status)
        if outcome.status < 0:
            how = Message("signal {signal}", signal=-outcome.status)
        said = f": {outcome.output}" if outcome.output else ""
        did = Message("crashed ({how}{said})", how=how, said=said)
    elif outcome.verdict is Verdict.HANG:
        did = Message("did not finish in time")
    elif outcome.verdict is Verdict.FLOOD:
        did = Message("printed too much")
    elif outcome.output:
        did = Message('printed "{output}"', output=outcome.output)
    else:
        did = Message("printed nothing")
    return Message(
        "The answer is {answer}, and your program {did}.", answer=trial.case.answer, did=did
    )


def departure(report: Report) -> int | None:
    """Return the step of the smallest failing game at which the known mistake first shows."""
    if report.smallest and report.mistake:
        return mistakes.departure(report.smallest.case.numbers, report.mistake)
    return None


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
    fields = ["program", "right", "games", "percent", *_FAULTS, *groups, "note"]
    text = io.StringIO()
    table = csv.DictWriter(text, fields, lineterminator="\n")
    table.writeheader()
    for name, report in reports.items():
        row: dict[str, object] = {"program": as_text(name)}
        if isinstance(report, Report):
            row |= {"right": report.right, "games": len(report.cases), "percent": report.percent}
            row |= {verdict: report.verdicts[verdict] for verdict in _FAULTS}
            row |= {group: right for group, (right, _) in report.groups.items()}
            row["note"] = diagnosis(report)
        else:
            row["note"] = report
        table.writerow(row)
    return text.getvalue()
