"""Playing a game quickly, as a program with mistakes would."""

from enum import Enum, auto
from functools import lru_cache
from itertools import zip_longest
from math import inf
from typing import NamedTuple

from suite.marking.numbers import Numbers


class Tested(Enum):
    """Whose deck ends the game by being empty, between two turns."""

    BOTH = auto()
    BOTH_A_TURN_LATE = auto()
    BOTH_EACH_ROUND = auto()  # Only before the first player's turn.
    NEITHER = auto()
    FIRST = auto()
    SECOND = auto()
    LAST_MOVER = auto()
    NEXT_MOVER = auto()


class Refusal(Enum):
    """What becomes of a turn that is not played."""

    SKIPS_TURN = auto()
    ENDS_GAME = auto()


class Habits(NamedTuple):
    """How a program plays. The defaults are the rules."""

    table_reversed: bool = False
    hands_reversed: bool = False
    sixteen_bits: bool = False
    wrong_giver: bool = False
    equal_cards_land: bool = False
    signs_ignored: bool = False
    stale_top: bool = False
    tested: Tested = Tested.BOTH
    short_turn_is_last: bool = False  # The game ends once a giver is asked for more than it has.
    stops_early: bool = False
    repeats_last_turn: bool = False  # The last table card is drawn twice.
    draws_from_empty_table: bool = False
    overdrawn: tuple[int, ...] = ()  # The players who go on giving when they have no cards.
    # What an empty deck's top card reads as; None is a crash. The rules never read it.
    empty_top: float | None = -inf
    at_short_giver: Refusal | None = None
    at_large_card: Refusal | None = None
    large_card: float = inf  # A table card is large if its size is more than this.

    def combined(self, other: "Habits") -> "Habits | None":
        """Return both sets of habits as one, or None if they contradict each other."""
        changes = {}
        for field, mine, theirs, rule in zip(self._fields, self, other, RULES, strict=True):
            if theirs != rule:
                if mine not in (rule, theirs):
                    return None
                changes[field] = theirs
        return self._replace(**changes)  # type: ignore[arg-type]


RULES = Habits()


class Played(NamedTuple):
    """What came of a game."""

    answer: int | None  # None if the program crashes.
    tallest: int  # The most cards that a player's deck or the bin held.
    shortfall: int  # The most cards that a giver lacked on one turn.
    largest_drawn: int  # The greatest size of a table card that was drawn.


@lru_cache(maxsize=1 << 16)
def played(game: Numbers, habits: Habits) -> Played:
    """Play a game with these habits. Results are kept, as each program meets the same games."""
    simulation = _Simulation(game, habits)
    answer = None if simulation.crashed else simulation.bin
    tallest = max(simulation.tallest, simulation.bin)
    return Played(answer, tallest, simulation.shortfall, simulation.largest_drawn)


def departure(game: Numbers, habits: Habits) -> int | None:
    """Return the first step at which a game played with these habits differs from the right one.

    If it differs only by going on for longer, that is the right game's last step.
    """
    right, mistaken = _Simulation(game, RULES).steps, _Simulation(game, habits).steps
    for step, (expected, found) in enumerate(zip_longest(right, mistaken), 1):
        if expected != found:
            return min(step, len(right))
    return None


class _EmptyDeckError(Exception):
    """The simulated program read a card that is not there, and crashed."""


class _Simulation:
    """One game, played to its end as it is made."""

    def __init__(self, game: Numbers, habits: Habits) -> None:
        self._habits = habits
        self._table, *self._hands = map(list, _as_read(game, habits))
        self.bin = self.tallest = self.shortfall = self.largest_drawn = 0
        self.steps: list[tuple[object, ...]] = []  # One for each card that is drawn or moved.
        self.crashed = False
        try:
            self._play()
        except _EmptyDeckError:
            self.crashed = True
            self.steps.append(("crash",))

    def _play(self) -> None:
        habits = self._habits
        mover = 0
        was_over = not all(self._hands)
        while not (was_over if habits.tested is Tested.BOTH_A_TURN_LATE else self._is_over(mover)):
            was_over = not all(self._hands)
            if not self._table:
                if habits.draws_from_empty_table:
                    self._draw_from_empty_table(mover)
                return
            if not self._take_turn(mover, self._table.pop()):
                return
            mover = 1 - mover

    def _is_over(self, mover: int) -> bool:
        match self._habits.tested:
            case Tested.NEITHER:
                return False
            case Tested.BOTH_EACH_ROUND:
                return mover == 0 and not all(self._hands)
            case Tested.FIRST:
                return not self._hands[0]
            case Tested.SECOND:
                return not self._hands[1]
            case Tested.LAST_MOVER:
                return not self._hands[1 - mover]
            case Tested.NEXT_MOVER:
                return not self._hands[mover]
        return not all(self._hands)

    def _draw_from_empty_table(self, mover: int) -> None:
        if self._habits.empty_top is None:
            raise _EmptyDeckError
        self._take_turn(mover, -1)  # What a homework's pop() usually returns for "nothing".

    def _take_turn(self, mover: int, drawn: float) -> bool:
        """Play one table card, and return whether the game may go on."""
        habits = self._habits
        giver = 1 - mover if (drawn > 0) != habits.wrong_giver else mover
        self.steps.append(("draw", drawn, giver))
        wanted = int(abs(drawn))
        lacking = max(0, wanted - len(self._hands[giver]))
        self.shortfall = max(self.shortfall, lacking)
        self.largest_drawn = max(self.largest_drawn, wanted)
        refusal = habits.at_short_giver if lacking else None
        if wanted > habits.large_card:
            refusal = habits.at_large_card
        if refusal:
            return refusal is Refusal.SKIPS_TURN
        if wanted > lacking:
            self._give(giver, wanted - lacking)
        if lacking and giver in habits.overdrawn:
            self._give_missing_cards(giver, lacking)
        return not (lacking and habits.short_turn_is_last)

    def _give(self, giver: int, count: int) -> None:
        habits = self._habits
        giving, receiving = self._hands[giver], self._hands[1 - giver]
        top = self._top(receiving)
        for _ in range(count):
            card = giving.pop()
            lands = abs(card) > abs(top) if habits.signs_ignored else card > top
            if habits.equal_cards_land and not lands:
                lands = abs(card) == abs(top) if habits.signs_ignored else card == top
            if lands:
                receiving.append(card)
                if not habits.stale_top:
                    top = card
            else:
                self.bin += 1
            self.steps.append(("move", card, lands))
        self.tallest = max(self.tallest, len(receiving))

    def _give_missing_cards(self, giver: int, count: int) -> None:
        """Give `count` cards from an empty deck. They are all equal, so only the first can land."""
        card, receiving = self._empty_top(), self._hands[1 - giver]
        lands = card > self._top(receiving)
        if lands:
            receiving.append(card)
        self.bin += count - lands
        self.steps.append(("move", card, lands))

    def _top(self, hand: list[float]) -> float:
        return hand[-1] if hand else self._empty_top()

    def _empty_top(self) -> float:
        if self._habits.empty_top is None:
            raise _EmptyDeckError
        return self._habits.empty_top


def _as_read(game: Numbers, habits: Habits) -> tuple[tuple[float, ...], ...]:
    """Return the three decks as a program with these habits sees them."""
    table, first, second = game
    if habits.sixteen_bits:
        table, first, second = (tuple(map(_as_int16, deck)) for deck in game)
    if habits.table_reversed:
        table = table[::-1]
    if habits.hands_reversed:
        first, second = first[::-1], second[::-1]
    if habits.stops_early:
        table = table[1:]
    if habits.repeats_last_turn:
        table = table[:1] + table
    return table, first, second


def _as_int16(value: int) -> int:
    """Return `value` as it overflows a signed 16-bit integer."""
    return (value + 0x8000) % 0x10000 - 0x8000
