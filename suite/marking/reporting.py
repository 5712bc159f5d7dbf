"""Presenting a check: in words."""

from suite.base.messages import Message
from suite.marking import mistakes
from suite.marking.checking import Report, Trial
from suite.marking.running import Verdict

FAULTS = {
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
        for verdict, kind in FAULTS.items()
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
