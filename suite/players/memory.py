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
_REFERENCE_PAIRS = 12
# With the cards face up there is nothing to forget. This is the chance of knowing a pair on a turn.
_KNOWING = {"beginner": 0.3, "casual": 0.55, "sharp": 0.8}

# These shape Buddy's chance of remembering. They were fitted in the tournament benchmark.
_PRIOR_PAIRS = 0.6  # A rival is taken to have found this many pairs already,
_PRIOR_TURNS = 2  # in this many turns, so that the first turns do not swing the estimate.
_SUCCESS_WEIGHT = 2.45
_LEAD_WEIGHT = 0.6
_ATTENTION_OFFSET = 0.25


def choose(level: str, knowledge: Knowledge, seed: int) -> int:
    """Return the place of the card that a computer of this level turns next."""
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
    """Tell whether the computer turns a known card next, so as to show nothing new."""
    if level != "master" or len(knowledge.scores) != 2 or knowledge.up is None:
        return False
    if knowledge.one_pair_a_turn:  # The solved table is for the classic rules.
        return False
    if known_partner(knowledge.up.card, knowledge.seen) is not None or known_pair(knowledge.seen):
        return False
    lead = knowledge.scores[knowledge.mover] - knowledge.scores[1 - knowledge.mover]
    pairs_left = knowledge.size - sum(knowledge.scores)
    return should_stall(pairs_left, len(knowledge.seen), lead)


def _remembered(level: str, knowledge: Knowledge, seed: int) -> Mapping[int, Sighting]:
    """Return the cards that this level still remembers, of all that have been shown."""
    turn = knowledge.moves // 2
    if level == "buddy":  # On each turn it remembers either everything or nothing.
        attends = Random(f"{seed} turn {turn}").random() < _attention(knowledge)
        return knowledge.seen if attends else {}
    if level not in _FORGETTING:
        return knowledge.seen
    if knowledge.face_up:
        knows = Random(f"{seed} turn {turn}").random() < _KNOWING[level]
        return knowledge.seen if knows else {}
    return _not_forgotten(_FORGETTING[level], knowledge, seed)


def _not_forgotten(forgetting: float, knowledge: Knowledge, seed: int) -> dict[int, Sighting]:
    """Return the seen cards that have survived a chance of being forgotten on every turn since."""
    size_factor = min((_REFERENCE_PAIRS / knowledge.size) ** _SIZE_POWER, _MOST_FORGETFUL)
    keep_chance: float = (1 - forgetting) ** size_factor
    # Each showing has one random number, the same at every call, so what is forgotten stays so.
    source = Random(seed * len(knowledge.scores) + knowledge.mover)
    rolls = [source.random() for _ in range(knowledge.moves)]

    def roll(place: int, move: int) -> float:
        if move == PEEK:
            return Random(f"{seed} {knowledge.mover} {place}").random()
        return rolls[move]

    def is_kept(place: int, move: int) -> bool:
        turns_since = knowledge.moves // 2 - move // 2
        return roll(place, move) < keep_chance**turns_since

    return {
        place: sighting
        for place, sighting in knowledge.seen.items()
        if is_kept(place, sighting.move)
    }


def _attention(knowledge: Knowledge) -> float:
    """Return Buddy's chance of remembering, which grows with its best rival's success and lead."""
    scores = knowledge.scores
    own = knowledge.mover
    rivals = [seat for seat in range(len(scores)) if seat != own]
    rival = max(rivals, key=lambda seat: scores[seat], default=own)
    rival_turns = sum(turn.seat == rival for turn in knowledge.turns)
    success = (scores[rival] + _PRIOR_PAIRS) / (rival_turns + _PRIOR_TURNS)
    lead = scores[rival] - scores[own]
    return success * (_SUCCESS_WEIGHT + _LEAD_WEIGHT * lead) - _ATTENTION_OFFSET
