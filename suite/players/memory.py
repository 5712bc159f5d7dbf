"""Memory opponents. They are given what has been shown, never the state, so they cannot cheat."""

from collections.abc import Mapping
from math import sqrt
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

# These shape Buddy's play. They were fitted to the children in the tournament benchmark.
_FORM_WEIGHT = 2.0
_FORM_WEIGHT_ONE_PAIR_A_TURN = 1.1  # Lower, since no rival can clear the board in one run.
_SCORE_WEIGHT = 1.5
_SLIP_REFERENCE_PAIRS = 18  # On a board of this size, one slip cancels one pair found.
_LET_GO_CHANCE = 0.8  # Below 1, or a game between two Buddies might never end.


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
    unknown = [*knowledge.unseen, *forgotten]
    if level == "buddy" and knowledge.up is not None and _lets_pair_go(knowledge, seed):
        partner = known_partner(knowledge.up.card, knowledge.seen)
        return any_of([place for place in unknown if place != partner] or unknown)
    return any_of(unknown)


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
        attends = Random(f"{seed} turn {turn}").random() < _attention(knowledge, seed)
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


def _attention(knowledge: Knowledge, seed: int) -> float:
    """Return Buddy's chance of remembering on this turn. It may lie outside 0 to 1.

    It follows the leading rival's form, and the score, which counts for more as the cards run out.
    """
    form_weight = _FORM_WEIGHT_ONE_PAIR_A_TURN if knowledge.one_pair_a_turn else _FORM_WEIGHT
    form = _form(knowledge, _leading_rival(knowledge))
    pairs_left = knowledge.size - sum(knowledge.scores)
    return form_weight * form + _SCORE_WEIGHT * _shortfall(knowledge, seed) / pairs_left


def _lets_pair_go(knowledge: Knowledge, seed: int) -> bool:
    """Tell whether Buddy, on a turn when it does not remember, also avoids a lucky match.

    Forgetting alone would never make it weaker than a child who clicks at random.
    """
    roll = Random(f"{seed} let go {knowledge.moves}").random()
    return _shortfall(knowledge, seed) < 0 and roll < _LET_GO_CHANCE


def _shortfall(knowledge: Knowledge, seed: int) -> float:
    """Return the pairs by which Buddy is short of the lead that it aims for in this game.

    The aim is a few pairs ahead or behind. Always aiming to be level would draw most games.
    """
    aim = Random(f"{seed} aim {knowledge.mover}").uniform(-1, 1) * sqrt(knowledge.size)
    lead = knowledge.scores[knowledge.mover] - knowledge.scores[_leading_rival(knowledge)]
    return aim - lead


def _leading_rival(knowledge: Knowledge) -> int:
    """Return the other seat with the most pairs, or the mover's own if it plays alone."""
    rivals = [seat for seat in range(len(knowledge.scores)) if seat != knowledge.mover]
    return max(rivals, key=lambda seat: knowledge.scores[seat], default=knowledge.mover)


def _form(knowledge: Knowledge, seat: int) -> float:
    """Return how well a seat is playing: 1 until it slips, and near 0 if it clicks at random.

    A slip is a miss with a card that an earlier turn had shown. It counts less on a larger board.
    """
    shown: set[int] = set()
    slips = 0
    for turn in knowledge.turns:
        if turn.seat == seat and not turn.matched and (turn.first in shown or turn.second in shown):
            slips += 1
        shown.update((turn.first, turn.second))
    found = knowledge.scores[seat] + 1  # Everyone starts with the benefit of the doubt.
    return found / (found + slips * _SLIP_REFERENCE_PAIRS / knowledge.size)
