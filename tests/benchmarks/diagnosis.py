"""How often a mistake is named, rightly and by chance.

python -m tests.benchmarks.diagnosis [threshold] [chance] [real]
"""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from random import Random

from suite.marking import cases, weak_spots
from suite.marking.checking import Program
from suite.marking.diagnosis import THRESHOLD, Threshold, diagnose
from suite.marking.mistakes import Mistake
from suite.marking.running import RunResult, Verdict
from tests.benchmarks import unknown_faults
from tests.benchmarks.common import report, rounds

STACKS = ("LIST", "CAREFUL_LIST", "ARRAY", "INLINE_ARRAY")
# Each fault's flags in student.c, with what a right diagnosis names.
FAULTS = {
    "the wrong deck tested for empty": {
        "TESTS_FIRST_TWICE": Mistake.WRONG_DECK_ENDS_GAME,
        "TESTS_MOVER": Mistake.WRONG_DECK_ENDS_GAME,
        "TESTS_FIRST_WHILE_GIVING": Mistake.WRONG_DECK_ENDS_TURN,
    },
    "one turn too many": {
        "NOTICES_LATE": Mistake.TURN_AFTER_EMPTY_DECK,
        "LOOPS_ONCE_MORE": Mistake.TURN_AFTER_EMPTY_TABLE,
        "REPEATS_LAST_CARD": Mistake.TURN_AFTER_EMPTY_TABLE,
    },
    "a deck that holds only 1,000": dict.fromkeys(
        ("HOLDS_1000", "HOLDS_1000_CHECKED", "HOLDS_1000_EXITS"), weak_spots.TALL_DECK
    ),
    "counting stops at a large table card": {
        "STOPS_AT_LARGE": Mistake.STOPS_AT_LARGE_CARD,
        "STOPS_AT_LARGE_TAKE": Mistake.STOPS_AT_LARGE_CARD,
        "SKIPS_LARGE": Mistake.STOPS_AT_LARGE_CARD,
    },
    "a crash on an empty table": dict.fromkeys(
        ("PEEKS_AT_TABLE", "REFUSES_EMPTY_TABLE"), weak_spots.EMPTY_TABLE
    ),
}
CAUSE_OF = {flag: cause for flags in FAULTS.values() for flag, cause in flags.items()}
FAULT_OF = {flag: fault for fault, flags in FAULTS.items() for flag in flags}


def trials_of(program, games=None):
    """Return a simulated program's trials, by default on the standard games."""

    def result(case):
        number = program(case.numbers)
        if number is None:
            return RunResult(Verdict.CRASH)
        return RunResult(
            Verdict.RIGHT if number == case.answer else Verdict.WRONG, number, str(number)
        )

    return [(case, result(case)) for case in games or cases.standard()]


def named(diagnosis):
    """Return the causes that a diagnosis names: mistakes, and weak spots that suggest one."""
    if not diagnosis:
        return set()
    mistakes = {form.mistake for form in diagnosis.suspect.forms}
    return mistakes | {spot for spot in diagnosis.weak_spots if spot.usual_cause}


def distinct_failing(family):
    """Return each kind and its trials, without right programs and those that answer alike."""
    found = {}
    for kind, program in family:
        trials = trials_of(program)
        if any(run.verdict is not Verdict.RIGHT for _, run in trials):
            found.setdefault(tuple(run.number for _, run in trials), (kind, trials))
    return list(found.values())


def share(count, total):
    return f"{count} of {total} ({count / total:.1%})"


def threshold():
    programs = [trials for _, trials in distinct_failing(unknown_faults.tuning(rounds(600)))]
    loosest = Threshold(3, 0.6)
    at_risk = [trials for trials in programs if named(diagnose(trials, loosest))]
    for choice in map(Threshold._make, product((3, 4), (0.6, 0.75, 0.9))):
        count = sum(bool(named(diagnose(trials, choice))) for trials in at_risk)
        mark = " (in use)" if choice == THRESHOLD else ""
        report(f"named by chance, {choice}{mark}", share(count, len(programs)))


def chance():
    programs = distinct_failing(unknown_faults.held_out(rounds(1500)))
    started = time.process_time()
    by_chance = Counter(kind for kind, trials in programs if named(diagnose(trials)))
    took = (time.process_time() - started) / len(programs)
    for kind, total in sorted(Counter(kind for kind, _ in programs).items()):
        report(f"named by chance: {kind}", share(by_chance[kind], total))
    report("named by chance: all", share(by_chance.total(), len(programs)))
    report("processor time for one diagnosis", f"{1000 * took:.0f} ms")


def checked(folder, stack, *flags):
    program, source = Path(folder, "student"), Path(__file__).with_name("student.c")
    defines = [f"-D{name}" for name in (stack, *flags)]
    subprocess.run(["cc", "-w", *defines, "-o", program, source], check=True)
    return Program([str(program)], seconds=0.5).check(cases.standard(), lambda *_: None)


def real():
    """Check C programs with each fault, and with two. The main one fails more games by itself."""
    with tempfile.TemporaryDirectory() as folder:
        reports = {each: checked(folder, *each) for each in product(STACKS, CAUSE_OF)}
        # With some stacks a fault does no harm.
        reports = {each: marks for each, marks in reports.items() if marks.percent < 100}
        pairs = [
            (stack, *sorted((one, other), key=lambda flag: reports[stack, flag].right))
            for stack, (one, other) in product(STACKS, combinations(CAUSE_OF, 2))
            if FAULT_OF[one] != FAULT_OF[other] and {(stack, one), (stack, other)} <= set(reports)
        ]
        reports |= {each: checked(folder, *each) for each in Random(1).sample(pairs, rounds(60))}
    found, totals, wrongly = Counter(), Counter(), 0
    for (stack, *flags), marks in reports.items():
        causes = named(marks.diagnosis)
        group = "two faults" if flags[1:] else FAULT_OF[flags[0]]
        totals[group] += 1
        found[group] += CAUSE_OF[flags[0]] in causes
        is_wrong = bool(causes - {CAUSE_OF[flag] for flag in flags})
        wrongly += is_wrong
        if is_wrong or CAUSE_OF[flags[0]] not in causes:
            print("wrongly named:" if is_wrong else "not named:", stack, *flags)
    for group, total in totals.items():
        report(f"main fault named: {group}", share(found[group], total))
    report("main fault named: all", share(found.total(), totals.total()))
    report("a fault named that is not there", share(wrongly, totals.total()))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (threshold, chance, real)}
    for name in sys.argv[1:] or parts:
        parts[name]()
