"""The mistakes that programs often make, and the forms that each takes."""

from enum import Enum
from typing import NamedTuple

from suite.base.messages import Message
from suite.marking.simulation import Habits, Refusal, Tested


class Mistake(Enum):
    EQUAL_CARDS_LAND = Message("equal cards land")
    SIGNS_IGNORED = Message("cards are compared by size, without their signs")
    #: A deck here is a player's or the table's pile in the shedding game.
    DECKS_REVERSED = Message("every deck is read from top to bottom")
    TABLE_REVERSED = Message("the table deck is read from top to bottom")
    HANDS_REVERSED = Message("the players' decks are read from top to bottom")
    # These two give the same answer to every game.
    WRONG_GIVER = Message("the second player starts, or a card's sign is read the other way")
    STALE_TOP = Message("the receiver's top card is not read again after a card lands")
    SHORT_GIVES_NONE = Message("a giver with too few cards gives none")
    SHORT_ENDS_GAME = Message("play stops at a giver with too few cards, before any are given")
    #: The bin is the discard pile, not a rubbish bin.
    SHORT_BINS_MORE = Message("a giver with too few cards bins the cards that it lacks")
    SHORT_CRASHES = Message("the giver has too few cards, and its empty deck is read")
    PLAY_GOES_ON = Message("play goes on after a deck is empty")
    PLAY_GOES_ON_BINNING = Message("play goes on after a deck is empty, and nothing lands on it")
    PLAY_GOES_ON_FROM_0 = Message("play goes on after a deck is empty, with 0 as its top card")
    EMPTY_DECK_UNNOTICED = Message(
        "play goes on after a deck is empty, until it is asked for a card"
    )
    WRONG_DECK_ENDS_GAME = Message("only one player's deck is tested for empty after a turn")
    WRONG_DECK_ENDS_TURN = Message("the wrong deck is tested for empty while one player gives")
    TURN_AFTER_EMPTY_DECK = Message("one turn too many is played after a player's deck is empty")
    TURN_AFTER_EMPTY_TABLE = Message("one turn too many is played after the table deck is empty")
    STOPS_EARLY = Message("the last table card is never played")
    STOPS_AT_LARGE_CARD = Message("counting stops at a large table card")
    SIXTEEN_BITS = Message("a card is held in 16 bits")


class Form(NamedTuple):
    """One way of making a mistake."""

    mistake: Mistake
    habits: Habits


_INT_MIN, _INT_MAX = -(2**31), 2**31 - 1
# What programs take an empty deck's top card to be. With None, reading it is a crash.
_EMPTY_TOPS = (_INT_MIN, _INT_MAX, 0, None)
_LARGE_CARDS = (100, 1000, 10_000)
_LATE_TESTS = (
    (Tested.BOTH_A_TURN_LATE, False),
    (Tested.BOTH_EACH_ROUND, False),
    (Tested.BOTH_EACH_ROUND, True),
)
_ONE_DECK = (Tested.FIRST, Tested.SECOND, Tested.LAST_MOVER, Tested.NEXT_MOVER)

_HABITS = {
    Mistake.EQUAL_CARDS_LAND: [Habits(equal_cards_land=True)],
    Mistake.SIGNS_IGNORED: [Habits(signs_ignored=True)],
    Mistake.DECKS_REVERSED: [Habits(table_reversed=True, hands_reversed=True)],
    Mistake.TABLE_REVERSED: [Habits(table_reversed=True)],
    Mistake.HANDS_REVERSED: [Habits(hands_reversed=True)],
    Mistake.WRONG_GIVER: [Habits(wrong_giver=True)],
    Mistake.STALE_TOP: [Habits(stale_top=True)],
    Mistake.SHORT_GIVES_NONE: [Habits(at_short_giver=Refusal.SKIPS_TURN)],
    Mistake.SHORT_ENDS_GAME: [Habits(at_short_giver=Refusal.ENDS_GAME)],
    Mistake.SHORT_BINS_MORE: [Habits(overdrawn=(0, 1), empty_top=top) for top in (_INT_MIN, 0)],
    Mistake.SHORT_CRASHES: [Habits(overdrawn=(0, 1), empty_top=None)],
    Mistake.PLAY_GOES_ON: [
        Habits(tested=Tested.NEITHER, empty_top=top) for top in (_INT_MIN, None)
    ],
    Mistake.PLAY_GOES_ON_BINNING: [Habits(tested=Tested.NEITHER, empty_top=_INT_MAX)],
    Mistake.PLAY_GOES_ON_FROM_0: [Habits(tested=Tested.NEITHER, empty_top=0)],
    Mistake.EMPTY_DECK_UNNOTICED: [
        Habits(tested=Tested.NEITHER, short_turn_is_last=True, empty_top=top) for top in _EMPTY_TOPS
    ],
    Mistake.WRONG_DECK_ENDS_GAME: [
        Habits(tested=deck, empty_top=top) for deck in _ONE_DECK for top in _EMPTY_TOPS
    ],
    Mistake.WRONG_DECK_ENDS_TURN: [
        Habits(overdrawn=(player,), empty_top=top)
        for player in (0, 1)
        for top in (_INT_MIN, 0, None)
    ],
    Mistake.TURN_AFTER_EMPTY_DECK: [
        Habits(tested=tested, short_turn_is_last=is_last, empty_top=top)
        for tested, is_last in _LATE_TESTS
        for top in _EMPTY_TOPS
    ],
    Mistake.TURN_AFTER_EMPTY_TABLE: [
        Habits(repeats_last_turn=True),
        Habits(draws_from_empty_table=True),
        Habits(draws_from_empty_table=True, empty_top=None),
    ],
    Mistake.STOPS_EARLY: [Habits(stops_early=True)],
    Mistake.STOPS_AT_LARGE_CARD: [
        Habits(at_large_card=refusal, large_card=size)
        for refusal in Refusal
        for size in _LARGE_CARDS
    ],
    Mistake.SIXTEEN_BITS: [Habits(sixteen_bits=True)],
}
FORMS = [Form(mistake, habits) for mistake in Mistake for habits in _HABITS[mistake]]
