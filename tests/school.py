"""Classes made to order, without Qt."""

from dataclasses import replace
from random import Random
from zlib import crc32

from suite.games.memory.lesson import Lesson, Round, RoundChoices
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat
from tests.games import laid_out

# Two games on "abcabc". In the second, the pupil has seen the first a and then fails to find it.
PERFECT = (0, 3, 1, 4, 2, 5)
MISSES_A = (0, 1, 3, 1, *PERFECT)


def store_round(store, name, games, deal=None, day=0):
    """Store a round of the named class, from each pupil's moves. Return the class and the round."""
    classes = store.classes
    school_class = classes.named(name)
    deal = deal or laid_out("abcabc").setup
    round_ = Round(deal, ended=True, started_at=1_790_000_000 + day * 86_400)
    with classes.batch():
        classes.save_lesson(Lesson(school_class, RoundChoices(deal.options)))
        classes.save_round(school_class.id, round_)
        for pupil, moves in games.items():
            seed = crc32(f"{name} {day} {pupil}".encode())
            record = Record("memory", (Seat(pupil, guest=True),), deal, seed=seed)
            record = replace(record, moves=tuple(moves), seconds=5.0 * len(moves))
            is_over = RULES.states(record)[-1].over
            classes.save_game(round_.id, record, RULES.result(record) if is_over else None)
    return school_class, round_


def guesses(deal, seed, turns):
    """The moves of a pupil who picks cards at random, and never a pair."""
    chance, moves = Random(seed), []
    while len(moves) < 2 * turns:
        first, second = chance.sample(range(len(deal.cards)), 2)
        if not deal.cards[first].matches(deal.cards[second]):
            moves += first, second
    return moves
