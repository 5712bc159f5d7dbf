"""Presenting a check: in words."""

from collections.abc import Iterator
from functools import reduce

from suite.base.messages import Message
from suite.marking import simulation
from suite.marking.checking import Report, Trial
from suite.marking.diagnosis import Diagnosis
from suite.marking.running import OUT_OF_MEMORY, Verdict
from suite.marking.weak_spots import WeakSpot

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
    return [*lines, *_causes(report)]


def diagnosis(report: Report) -> Message | None:
    """Name the mistakes and the weak spots that were found, in one paragraph."""
    sentences = list(_causes(report))
    return reduce(_followed_by, sentences) if sentences else None


def _causes(report: Report) -> Iterator[Message]:
    found = report.diagnosis
    if not found:
        return
    if found.explained:
        yield _mistake_sentence(report, found)
    for spot, failures in found.weak_spots.items():
        yield _weak_spot_sentence(spot, len(failures), len(found.failed))
        if spot.usual_cause:
            yield spot.usual_cause


def _mistake_sentence(report: Report, found: Diagnosis) -> Message:
    mistake, *others = (form.mistake.value for form in found.suspect.forms)
    for other in others:
        mistake = Message("{one}, and {other}", one=mistake, other=other)
    counts = {"count": len(found.explained), "total": len(found.failed)}
    if any(report.trials[index].outcome.verdict is not Verdict.WRONG for index in found.failed):
        return Message(
            "{count} of your {total} failures are those of a game in which {mistake}.",
            mistake=mistake,
            **counts,
        )
    if found.explained != found.failed:
        return Message(
            "{count} of your {total} wrong answers are those of a game in which {mistake}.",
            mistake=mistake,
            **counts,
        )
    return Message("Your answers are those of a game in which {mistake}.", mistake=mistake)


def _weak_spot_sentence(spot: WeakSpot, count: int, total: int) -> Message:
    if count == total:
        return Message("It goes wrong only in games in which {case}.", case=spot.description)
    return Message(
        "{count} of your {total} failures are in games in which {case}.",
        count=count,
        total=total,
        case=spot.description,
    )


def _followed_by(first: Message, second: Message) -> Message:
    return Message("{sentence} {next}", sentence=first, next=second)


def other_example(report: Report) -> Message | None:
    """Describe the smallest game that fails for another cause than `report.smallest` does."""
    if not (other := report.smallest_other):
        return None
    size = Message(
        "Another fault shows in a second game. Cards in it: {count}.", count=other.case.numbers.size
    )
    return _followed_by(size, both_answers(other))


def both_answers(trial: Trial) -> Message:
    """Say what the right answer is, and what the program did instead."""
    outcome = trial.outcome
    if outcome.out_of_memory:
        did = OUT_OF_MEMORY
    elif outcome.verdict is Verdict.CRASH:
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
    if report.smallest and report.diagnosis and (forms := report.diagnosis.suspect.forms):
        return simulation.departure(report.smallest.case.numbers, forms[0].habits)
    return None
