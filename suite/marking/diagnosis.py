"""Finding the known mistakes and weak spots that explain a program's failures."""

from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from suite.marking import weak_spots
from suite.marking.cases import Case
from suite.marking.mistakes import FORMS, Form
from suite.marking.numbers import Numbers
from suite.marking.running import RunResult, Verdict
from suite.marking.simulation import RULES, Habits, played
from suite.marking.weak_spots import WeakSpot

Trials = Sequence[tuple[Case, RunResult]]
_Runs = Sequence[tuple[Numbers, RunResult]]

# Pairs of mistakes are too many to play every game with, so samples of small games sift them.
_FIRST_SAMPLE = 6
_SECOND_SAMPLE = 20
_FINALISTS = 12
_SMALL_GAME = 100  # Cards.


class Threshold(NamedTuple):
    """The evidence that a mistake needs. `tests.benchmarks.diagnosis` chooses and measures it."""

    games: int = 3  # It must explain this many failures,
    share: float = 0.75  # and this share of the answers that it would change.


THRESHOLD = Threshold()


class Suspect(NamedTuple):
    """One mistake or two, and how a program that makes them plays."""

    forms: tuple[Form, ...] = ()
    habits: Habits = RULES


class Diagnosis(NamedTuple):
    """Why a program fails. Each set holds indexes of its trials."""

    failed: frozenset[int]  # The games for which it did not give the right number.
    suspect: Suspect  # With the main mistake first. It has no forms if none is named.
    explained: frozenset[int]  # The failures that those mistakes give.
    weak_spots: dict[WeakSpot, frozenset[int]]  # Where the other failures lie, the largest first.

    @property
    def unexplained(self) -> frozenset[int]:
        """The failures that neither a mistake nor a weak spot accounts for."""
        return self.failed.difference(self.explained, *self.weak_spots.values())

    def in_view_of(self, examples: Trials) -> "Diagnosis":
        """Return this without its weak spots, if shrinking found a failure outside them."""
        habits = self.suspect.habits
        strays = [
            case.numbers
            for case, run in examples
            if not behaves_as(habits, case.numbers, run)
            and not any(spot.applies_to(case.numbers, habits) for spot in self.weak_spots)
        ]
        is_refuted = bool(strays) and not self.unexplained
        return self._replace(weak_spots={}) if is_refuted else self


def diagnose(trials: Trials, threshold: Threshold = THRESHOLD) -> Diagnosis | None:
    """Explain as many failures as the evidence allows. Returns None if that is none."""
    failed = frozenset(i for i, (case, run) in enumerate(trials) if run.number != case.answer)
    if not failed:
        return None
    suspect = _Evidence(trials, threshold).best_suspect()
    explained = frozenset(
        i for i in failed if behaves_as(suspect.habits, trials[i][0].numbers, trials[i][1])
    )
    games = {i: case.numbers for i, (case, _) in enumerate(trials)}
    rest = failed - explained
    broken = {i for i in rest if trials[i][1].number is None}
    spots = weak_spots.covering(rest, games, suspect.habits)
    spots = spots or weak_spots.covering(broken, games, suspect.habits)
    return Diagnosis(failed, suspect, explained, spots) if explained or spots else None


def behaves_as(habits: Habits, game: Numbers, run: RunResult) -> bool:
    """Return whether a program did with this game what one with these habits does."""
    answer = played(game, habits).answer
    return run.verdict is Verdict.CRASH if answer is None else run.number == answer


class _Evidence:
    """A program's answers, weighed against those of each suspect."""

    def __init__(self, trials: Trials, threshold: Threshold) -> None:
        self._trials = [(case.numbers, run) for case, run in trials]
        self._threshold = threshold
        self._fits: dict[Habits, frozenset[int]] = {}

    def best_suspect(self) -> Suspect:
        """Return the suspect that fits most games, if the evidence is enough and tells it apart."""
        singles = [Suspect((form,), form.habits) for form in FORMS]
        closest = max(singles, key=lambda suspect: len(self._fitting(suspect.habits)))
        for suspects in (self._likely_pairs(closest), singles):
            if best := self._best_of(suspects):
                return best
        return Suspect()

    def _best_of(self, suspects: Sequence[Suspect]) -> Suspect | None:
        most = max((len(self._fitting(suspect.habits)) for suspect in suspects), default=0)
        leaders = [suspect for suspect in suspects if len(self._fitting(suspect.habits)) == most]
        proven = [suspect for suspect in leaders if self._is_proven(suspect)]
        names = {frozenset(form.mistake for form in suspect.forms) for suspect in proven}
        if len(names) != 1:
            return None
        main_first = sorted(proven[0].forms, key=lambda form: -len(self._fitting(form.habits)))
        return proven[0]._replace(forms=tuple(main_first))

    def _likely_pairs(self, closest: Suspect) -> list[Suspect]:
        """Return the pairs of mistakes that may explain what the closest single one does not."""
        fitting = self._fitting(closest.habits)
        left = [trial for i, trial in enumerate(self._trials) if i not in fitting]
        if len(left) < self._threshold.games:
            return []
        if len(_small(left)) >= 2 * _FIRST_SAMPLE:
            left, pairs = _small(left), _pairs()
        else:
            pairs = [pair for pair in _pairs() if closest.forms[0] in pair.forms]
        first = _sample(left, _FIRST_SAMPLE)
        pairs = [pair for pair in pairs if 2 * _hits(pair, first) >= len(first)]
        second = [*_sample(left, _SECOND_SAMPLE), *_sample(_small(self._trials), _SECOND_SAMPLE)]
        hits = {pair: _hits(pair, second) for pair in pairs}
        pairs = [pair for pair in pairs if 3 * hits[pair] >= 2 * len(second)]
        finalists = nlargest(_FINALISTS, pairs, key=lambda pair: hits[pair])
        return [pair for pair in finalists if len(self._fitting(pair.habits)) > len(fitting)]

    def _is_proven(self, suspect: Suspect) -> bool:
        """Return whether each of the suspect's mistakes has enough evidence of its own."""
        without_one = [form.habits for form in suspect.forms] if suspect.forms[1:] else [RULES]
        return all(self._improves_on(simpler, suspect.habits) for simpler in without_one)

    def _improves_on(self, simpler: Habits, habits: Habits) -> bool:
        """Return whether the program clearly plays with `habits` rather than `simpler` ones."""
        everything = frozenset(range(len(self._trials)))
        answered = {i for i, (_, run) in enumerate(self._trials) if run.number is not None}
        changed = {
            i
            for i, (game, _) in enumerate(self._trials)
            if played(game, habits).answer != played(game, simpler).answer
        }
        fitting = self._fitting(habits)
        hits = changed & fitting
        # A crash where the mistake gives a number is another fault's work, and no evidence.
        misses = (changed - fitting) & answered
        unexplained = everything - fitting
        if hits <= answered:
            unexplained &= answered
        unchanged = everything - changed
        return (
            len(hits) >= self._threshold.games
            and len(hits) >= self._threshold.share * (len(hits) + len(misses))
            # Among many other failures, a few would fit by chance.
            and len(hits) >= len(unexplained)
            and 2 * len(unchanged & unexplained) <= len(unchanged)
            # A program that nearly always crashes fits any mistakes that do.
            and 10 * len(fitting & answered) >= len(everything)
        )

    def _fitting(self, habits: Habits) -> frozenset[int]:
        """Return the indexes of the trials in which the program behaved as these habits do."""
        if habits not in self._fits:
            self._fits[habits] = frozenset(
                i for i, (game, run) in enumerate(self._trials) if behaves_as(habits, game, run)
            )
        return self._fits[habits]


def _small(runs: _Runs) -> list[tuple[Numbers, RunResult]]:
    return [(game, run) for game, run in runs if game.size <= _SMALL_GAME]


def _sample(runs: _Runs, count: int) -> _Runs:
    """Return up to `count` of the runs, evenly spread."""
    return runs[:: max(1, len(runs) // count)][:count]


def _hits(suspect: Suspect, runs: _Runs) -> int:
    return sum(behaves_as(suspect.habits, game, run) for game, run in runs)


@cache
def _pairs() -> list[Suspect]:
    """Return every two mistakes that one program can make, unless together they are a third."""
    singles = {form.habits for form in FORMS}
    return [
        Suspect((one, other), habits)
        for one, other in combinations(FORMS, 2)
        if one.mistake is not other.mistake
        and (habits := one.habits.combined(other.habits))
        and habits not in singles
    ]
