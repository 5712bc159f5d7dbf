"""The mistakes that programs often make, and a simulation of a game played with each."""

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

from suite.base.messages import Message
from suite.games.shedding.rules import Game, play
from suite.games.shedding.values import MAX_COUNT
from suite.marking.numbers import Numbers


class Mistake(Enum):
    EQUAL_CARDS_LAND = Message("equal cards land")
    SIGNS_IGNORED = Message("cards are compared by size, without their signs")
    DECKS_REVERSED = Message("every deck is read from top to bottom")
    TABLE_REVERSED = Message("the table deck is read from top to bottom")
    HANDS_REVERSED = Message("the players' decks are read from top to bottom")
    # These two give the same answer to every game.
    WRONG_GIVER = Message("the second player starts, or a card's sign is read the other way")
    STALE_TOP = Message("the receiver's top card is not read again after a card lands")
    SHORT_GIVES_NONE = Message("a giver with too few cards gives none")
    SHORT_ENDS_GAME = Message("play stops at a giver with too few cards, before any are given")
    SHORT_BINS_MORE = Message("a giver with too few cards bins the cards that it lacks")
    PLAY_GOES_ON = Message("play goes on after a deck is empty")
    PLAY_GOES_ON_BINNING = Message("play goes on after a deck is empty, and nothing lands on it")
    PLAY_GOES_ON_FROM_0 = Message("play goes on after a deck is empty, with 0 as its top card")
    STOPS_EARLY = Message("the last table card is never played")
    SIXTEEN_BITS = Message("a card is held in 16 bits")


class _Event(NamedTuple):
    """One step after the start: a card is drawn, or moved."""

    card: int
    giver: int
    binned: int | None = None  # None for a draw.


# For the mistakes that play on after a deck is empty: what they take its top card to be.
_EMPTY_TOP = {
    Mistake.PLAY_GOES_ON: float("-inf"),
    Mistake.PLAY_GOES_ON_BINNING: float("inf"),
    Mistake.PLAY_GOES_ON_FROM_0: 0.0,
}


def answer(game: Numbers, mistake: Mistake | None) -> int:
    """Return the number of cards in the bin, according to a program with this mistake."""
    return sum(event.binned or 0 for event in _events(game, mistake))


def departure(game: Numbers, mistake: Mistake) -> int | None:
    """Return the first step at which the mistaken game differs from the right one.

    If it differs only by going on for longer, that is the right game's last step.
    """
    right = list(_events(game, None))
    for step, (expected, found) in enumerate(zip_longest(right, _events(game, mistake)), 1):
        if expected != found:
            return min(step, len(right))
    return None


def _as_int16(value: int) -> int:
    """Return `value` as it overflows a signed 16-bit integer."""
    return (value + 0x8000) % 0x10000 - 0x8000


def _as_read(game: Numbers, mistake: Mistake | None) -> Numbers:
    """Return the decks as a program with this mistake sees them."""
    if mistake is Mistake.SIXTEEN_BITS:
        return Numbers(*(tuple(map(_as_int16, deck)) for deck in game))
    if mistake in (Mistake.DECKS_REVERSED, Mistake.TABLE_REVERSED):
        game = game._replace(table=game.table[::-1])
    if mistake in (Mistake.DECKS_REVERSED, Mistake.HANDS_REVERSED):
        game = game._replace(first=game.first[::-1], second=game.second[::-1])
    return game._replace(table=game.table[1:]) if mistake is Mistake.STOPS_EARLY else game


def _events(game: Numbers, mistake: Mistake | None) -> Iterator[_Event]:
    """Play a game with this mistake, or by the rules for None, and yield its steps."""
    table, *hands = map(list, _as_read(game, mistake))
    for turn, drawn in enumerate(reversed(table)):
        if not all(hands) and mistake not in _EMPTY_TOP:
            return
        mover = turn % 2
        giver = 1 - mover if drawn > 0 else mover
        if mistake is Mistake.WRONG_GIVER:
            giver = 1 - giver
        giving, receiving = hands[giver], hands[1 - giver]
        yield _Event(drawn, giver)
        lacking = max(0, abs(drawn) - len(giving))
        if lacking and mistake is Mistake.SHORT_ENDS_GAME:
            return
        if lacking and mistake is Mistake.SHORT_GIVES_NONE:
            continue
        top = receiving[-1] if receiving else _EMPTY_TOP[mistake or Mistake.PLAY_GOES_ON]
        for _ in range(abs(drawn) - lacking):
            card = giving.pop()
            lands = _lands(card, top, mistake)
            if lands:
                receiving.append(card)
                if mistake is not Mistake.STALE_TOP:
                    top = card
            yield _Event(card, giver, binned=0 if lands else 1)
        if lacking and mistake is Mistake.SHORT_BINS_MORE:
            yield _Event(0, giver, lacking)


def _lands(card: int, top: float, mistake: Mistake | None) -> bool:
    if mistake is Mistake.SIGNS_IGNORED:
        return abs(card) > abs(top)
    if mistake is Mistake.EQUAL_CARDS_LAND:
        return card >= top
    return card > top


def _largest_shortfall(game: Game) -> int:
    """Return the most cards that a giver lacks on any turn, or 0 if none ever lacks any."""
    largest = 0
    for step in play(game):
        if step.drawn and not step.move:
            largest = max(largest, abs(step.drawn.value) - len(step.hands[step.giver]))
    return largest


# Kinds of game that often make a program crash or hang, each with its test. The rarest is first.
WEAK_SPOTS: dict[Message, Callable[[Game], bool]] = {
    Message("there are no turns to play"): lambda game: not (game.table and game.first),
    Message("a deck grows past 1,000 cards"): lambda game: any(
        len(hand) > MAX_COUNT for step in play(game) for hand in step.hands
    ),
    Message("a table card asks for far more cards than there are"): lambda game: (
        _largest_shortfall(game) > 10_000
    ),
    Message("the giver has too few cards"): lambda game: _largest_shortfall(game) > 0,
}
