"""Games made to order, without Qt."""

from dataclasses import replace
from zlib import crc32

from suite.cards.card import Card
from suite.cards.deck import Deck
from suite.catalogue import TURN_GAMES
from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.games.record import Record
from suite.games.seats import Seat, with_help
from suite.games.shedding.rules import Game
from suite.players.memory import choose


def seats(*players):
    return tuple(Seat(p.capitalize(), p) if p in RULES.seating.levels else Seat(p) for p in players)


def laid_out(letters, *players, moves=(), first=0, hints=(), helped=(), helps=(), **rules):
    """Memory with a known layout, in one row: "abab" is ace, two, ace, two."""
    cards = tuple(Card(ord(letter) - ord("a") + 1, "hearts") for letter in letters)
    setup = Deal(cards, len(cards), 1, PLAYING_CARDS.name, PLAYING_CARDS.id, **rules)
    return Record(
        "memory",
        with_help(seats(*players), helped),
        setup,
        first,
        moves=tuple(moves),
        hints=tuple(hints),
        helps=helps,
        on_show=not moves,
    )


def dealt(*players, pairs=6, number=1, deck=PLAYING_CARDS, **rules):
    return Record(
        "memory",
        seats(*players),
        replace(Deal.shuffle(deck, pairs, number), **rules),
        seed=crc32(f"{players} {pairs} {number}".encode()),
    )


def played_out(record, level="casual", stop_after=None):
    """`record` played on; people play as `level` would."""
    state, moves = RULES.states(record)[-1], list(record.moves)
    while not state.over and len(moves) != stop_after:
        moves.append(
            choose(record.seats[state.mover].level or level, state.knowledge(), record.seed)
        )
        state = state.play(moves[-1])
    return replace(record, moves=tuple(moves))


def save(store, record):
    """Store a game, finished or not, and give its id."""
    rules = TURN_GAMES[record.game].rules
    result = rules.result(record) if rules.states(record)[-1].over else None
    store.games.save(record, result)
    return latest(store).id


def latest(store):
    """The game that was saved last."""
    ids = store.games.unfinished_ids()[:1] + store.history.game_ids()[:1]
    return max(map(store.games.load, ids), key=lambda saved: saved.played_at)


def shedding(table, first, second):
    return Game(*(Deck(map(Card, values)) for values in (table, first, second)))


def largest_shedding():
    """1000 turns, the first of which grows a deck to almost 2,000 cards."""
    table = [-1, 1] * 499 + [-1, -990]
    return shedding(table, range(3000, 2000, -1), range(1, 1001))
