"""How a class stands in a round: together, by team, and on the podium."""

from collections.abc import Sequence
from typing import NamedTuple

from suite.games.seats import Seat

PODIUM_PLACES = 3


class Score(NamedTuple):
    """How far one pupil has come."""

    seat: Seat
    team: int
    found: int  # Pairs.
    turns: int
    seconds: float


class Progress(NamedTuple):
    """How far some pupils have come together."""

    found: int
    pairs: int  # On all their boards.
    finished: int
    pupils: int

    @property
    def share(self) -> float:
        return self.found / self.pairs if self.pairs else 0


def progress(scores: Sequence[Score], pairs: int) -> Progress:
    """Add up the scores of a round with so many pairs on each board."""
    found = sum(score.found for score in scores)
    finished = sum(score.found == pairs for score in scores)
    return Progress(found, pairs * len(scores), finished, len(scores))


def podium(scores: Sequence[Score]) -> list[Score]:
    """Return the best pupils: by most pairs, then fewest turns, then least time.

    At least two are left off, or else the podium would tell who came last. A class of one or two
    has nobody to hide among, and shows its first alone.
    """
    ranked = sorted(scores, key=lambda score: (-score.found, score.turns, score.seconds))
    places = max(1, min(PODIUM_PLACES, len(ranked) - 2))
    return [score for score in ranked[:places] if score.found]


def winning_teams(scores: Sequence[Score]) -> list[int]:
    """Return the team with the most pairs for each pupil, and then the fewest turns for each.

    Teams that are level in both all win.
    """
    merits = {}
    for team in sorted({score.team for score in scores}):
        members = [score for score in scores if score.team == team]
        found, turns = sum(each.found for each in members), sum(each.turns for each in members)
        if found:
            merits[team] = found / len(members), -turns / len(members)
    return [team for team, merit in merits.items() if merit == max(merits.values())]
