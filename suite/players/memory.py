"""Memory opponents. They are given what has been shown, never the state, so they cannot cheat."""

from collections.abc import Mapping
from random import Random

from suite.games.memory.state import Knowledge, Sighting, known_pair, known_partner
from suite.players.solver import should_stall

# The chance of forgetting each remembered card after each turn, on a board of 12 pairs.
_FORGETTING = {"beginner": 0.30, "casual": 0.15, "sharp": 0.05}
# Cards wait longer for their partner on a larger board, so the chance shrinks with the size.
# The power keeps the levels as far apart at 24 pairs as at 12; the cap keeps a memory on tiny ones.
_SIZE_POWER = 1.72
_MOST_FORGETFUL = 2.0


def choose(level: str, knowledge: Knowledge, seed: int) -> int:
    """The place of the card to turn next."""
    source = Random(seed * len(knowledge.scores) + knowledge.mover)
    # One draw for each move so far, the same at every call: what is forgotten stays forgotten.
    draws = [source.random() for _ in range(knowledge.moves)]
    remembered = _remembered(level, knowledge, draws)

    def any_of(places: list[int]) -> int:
        return Random(f"{seed} {knowledge.moves}").choice(places)

    if knowledge.up is None:
        if pair := known_pair(remembered):
            return pair[0]
    elif (partner := known_partner(knowledge.up.card, remembered)) is not None:
        return partner
    elif stalls(level, knowledge):
        return any_of(list(remembered))
    forgotten = [place for place in knowledge.seen if place not in remembered]
    return any_of([*knowledge.unseen, *forgotten])


def stalls(level: str, knowledge: Knowledge) -> bool:
    """Whether the next card is a known one, turned on purpose so as to show nothing new."""
    if level != "master" or len(knowledge.scores) != 2 or knowledge.up is None:
        return False
    if known_partner(knowledge.up.card, knowledge.seen) is not None or known_pair(knowledge.seen):
        return False
    lead = knowledge.scores[knowledge.mover] - knowledge.scores[1 - knowledge.mover]
    return should_stall(knowledge.size - sum(knowledge.scores), len(knowledge.seen), lead)


def _remembered(level: str, knowledge: Knowledge, draws: list[float]) -> Mapping[int, Sighting]:
    if level not in _FORGETTING:
        return knowledge.seen
    keeps = (1 - _FORGETTING[level]) ** min((12 / knowledge.size) ** _SIZE_POWER, _MOST_FORGETFUL)
    turn = knowledge.moves // 2
    return {
        place: sighting
        for place, sighting in knowledge.seen.items()
        if draws[sighting.move] < keeps ** (turn - sighting.move // 2)
    }
