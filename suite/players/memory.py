"""Memory opponents. They are given what has been shown, never the state, so they cannot cheat."""

from collections.abc import Mapping
from random import Random

from suite.games.memory.state import PEEK, Knowledge, Sighting, known_pair, known_partner
from suite.players.solver import should_stall

# The chance of forgetting each remembered card after each turn, on a board of 12 pairs.
_FORGETTING = {"beginner": 0.30, "casual": 0.15, "sharp": 0.05}
# Cards wait longer for their partner on a larger board, so the chance shrinks with the size.
# The power keeps the levels as far apart at 24 pairs as at 12; the cap keeps a memory on tiny ones.
_SIZE_POWER = 1.72
_MOST_FORGETFUL = 2.0


def choose(level: str, knowledge: Knowledge, seed: int) -> int:
    """The place of the card to turn next."""
    remembered = _remembered(level, knowledge, seed)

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
    if knowledge.one_pair_a_turn:  # The solved table is for the classic rules.
        return False
    if known_partner(knowledge.up.card, knowledge.seen) is not None or known_pair(knowledge.seen):
        return False
    lead = knowledge.scores[knowledge.mover] - knowledge.scores[1 - knowledge.mover]
    return should_stall(knowledge.size - sum(knowledge.scores), len(knowledge.seen), lead)


def _remembered(level: str, knowledge: Knowledge, seed: int) -> Mapping[int, Sighting]:
    turn = knowledge.moves // 2
    if level == "buddy":  # It attends to a whole turn, or to none of it.
        attends = Random(f"{seed} turn {turn}").random() < _attention(knowledge)
        return knowledge.seen if attends else {}
    if level not in _FORGETTING:
        return knowledge.seen
    keeps = (1 - _FORGETTING[level]) ** min((12 / knowledge.size) ** _SIZE_POWER, _MOST_FORGETFUL)
    # One draw for each showing, the same at every call: what is forgotten stays forgotten.
    source = Random(seed * len(knowledge.scores) + knowledge.mover)
    draws = [source.random() for _ in range(knowledge.moves)]

    def draw(place: int, move: int) -> float:
        return Random(f"{seed} {knowledge.mover} {place}").random() if move == PEEK else draws[move]

    return {
        place: sighting
        for place, sighting in knowledge.seen.items()
        if draw(place, sighting.move) < keeps ** (turn - sighting.move // 2)
    }


def _attention(knowledge: Knowledge) -> float:
    """Buddy's chance of remembering. It follows how often the leading rival finds a pair.

    The figures were fitted in the tournament benchmark.
    """
    scores, own = knowledge.scores, knowledge.mover
    rival = max(range(len(scores)), key=lambda seat: (seat != own, scores[seat]))
    turns = sum(turn.seat == rival for turn in knowledge.turns)
    success = (scores[rival] + 0.6) / (turns + 2)
    return success * (2.45 + 0.6 * (scores[rival] - scores[own])) - 0.25
