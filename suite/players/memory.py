"""Memory opponents. They are given a View, never the table, so they cannot cheat."""

from collections.abc import Mapping
from random import Random

from suite.games.memory.table import Sighting, View, known_pair, known_partner
from suite.players.solver import should_stall

# The chance of forgetting each remembered card after each turn, on a board of 12 pairs.
_FORGETTING = {"beginner": 0.30, "casual": 0.15, "sharp": 0.05}
# Cards wait longer for their partner on a larger board, so the chance shrinks with the size.
# The power keeps the levels as far apart at 24 pairs as at 12; the cap keeps a memory on tiny ones.
_SIZE_POWER = 1.72
_MOST_FORGETFUL = 2.0


def choose(level: str, view: View, seed: int) -> int:
    """The place of the card to turn next."""
    source = Random(seed * len(view.scores) + view.mover)
    # One draw for each move so far, the same at every call: what is forgotten stays forgotten.
    draws = [source.random() for _ in range(view.moves)]
    remembered = _remembered(level, view, draws)

    def any_of(places: list[int]) -> int:
        return Random(f"{seed} {view.moves}").choice(places)

    if view.up is None:
        if pair := known_pair(remembered):
            return pair[0]
    elif (partner := known_partner(view.up.card, remembered)) is not None:
        return partner
    elif stalls(level, view):
        return any_of(list(remembered))
    forgotten = [place for place in view.seen if place not in remembered]
    return any_of([*view.unseen, *forgotten])


def stalls(level: str, view: View) -> bool:
    """Whether the next card is a known one, turned on purpose so as to show nothing new."""
    if level != "master" or len(view.scores) != 2 or view.up is None:
        return False
    if known_partner(view.up.card, view.seen) is not None or known_pair(view.seen):
        return False
    lead = view.scores[view.mover] - view.scores[1 - view.mover]
    return should_stall(view.size - sum(view.scores), len(view.seen), lead)


def _remembered(level: str, view: View, draws: list[float]) -> Mapping[int, Sighting]:
    if level not in _FORGETTING:
        return view.seen
    keeps = (1 - _FORGETTING[level]) ** min((12 / view.size) ** _SIZE_POWER, _MOST_FORGETFUL)
    turn = view.moves // 2
    return {
        place: sighting
        for place, sighting in view.seen.items()
        if draws[sighting.move] < keeps ** (turn - sighting.move // 2)
    }
